internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension Planner {
    /// The shape's transform leads to pixels, of which those in `box` are painted.
    @inline(never) mutating func pattern(
        for gradient: Gradient, on shape: ShapeNode, of scene: borrowing Scene, box: PixelBox
    )
        throws(LimitError) -> PaintPattern
    {
        let stops: ArraySlice<GradientStop> = scene.stops[gradient.stops]
        var shader: Shader = Shader()
        shader.color = stops.last?.color.opacity(shape.opacity).pixel ?? 0
        let (kind, frame): (ShaderKind, Transform) = gradient.geometry.frame
        let toPixels: Transform = shape.transform * gradient.transform * frame
        guard let first = stops.first, stops.count > 1, let inverse = toPixels.inverse else {
            return PaintPattern(shader: shader)
        }
        shader.place(inverse, at: box)
        let isPlain: Bool = stops.count == 2 && first.location == 0 && stops.last?.location == 1
        if kind == .linear && isPlain && gradient.space == .srgb && !dithers,
            let ramp = FixedRamp(shader.map, over: box)
        {
            shader.ramp = ramp
            shader.kind = .twoColors
            shader.lastColor = shader.color
            shader.color = first.color.opacity(shape.opacity).pixel
            return PaintPattern(shader: shader)
        }
        shader.kind = kind
        var length: Double = toPixels.largestScale
        switch gradient.geometry {
        case .linear: break
        case .radial:
            shader.lean = Float(gradient.geometry.lean)
            length /= max(1 - gradient.geometry.lean, 0.01)
        case .angular(_, let from, let to):
            shader.sweep = Float(abs(to - from) / (2 * .pi))
            length = Double(box.width + box.height) * 2 * max(Double(shader.sweep), 1)
        }
        let recipe: RampMaker.Recipe = RampMaker.Recipe(
            stops: gradient.stops, space: gradient.space, opacity: shape.opacity, length: length, dithers: dithers)
        shader.dithers = dithers
        shader.width = Int32(recipe.count)
        let (offset, steps, stamp): (Int, Int, Stamp) = ramps.ramp(recipe, stops: scene.stops, in: &plan.ramps)
        try meter.spend(steps, at: shape.origin)
        // Where stops share the start, the table begins with the last of them.
        let startsHard: Bool = stops[stops.startIndex + 1].location <= 0
        shader.color = startsHard ? first.color.opacity(shape.opacity).pixel : plan.ramps[offset]
        return PaintPattern(shader: shader, data: .ramp(offset), stamp: stamp)
    }
}

extension FixedRamp {
    /// Nil if u would not fit somewhere in the box. Half a step is added, since the kernel rounds down.
    fileprivate init?(_ map: PixelMap, over box: PixelBox) {
        guard abs(map.u0) + abs(map.ux) * Float(box.width) + abs(map.uy) * Float(box.height) < 100 else { return nil }
        func fixed(_ value: Float) -> UInt32 { UInt32(bitPattern: Int32((value * 0x1p24).rounded())) }
        self.init(across: fixed(map.ux), down: fixed(map.uy), start: fixed(map.u0) &+ 1 << 15)
    }
}

extension Gradient.Geometry {
    /// How far the focus lies from the centre, in radii.
    fileprivate var lean: Double {
        if case .radial(let center, let radius, let focus?) = self { (center - focus).length / radius } else { 0 }
    }

    /// The kind of shader, and the map from its (u, v). The map collapses if the gradient has no extent.
    fileprivate var frame: (ShaderKind, Transform) {
        switch self {
        case .linear(let from, let to):
            let along: Point = to - from
            return (.linear, Transform(along.x, along.y, -along.y, along.x, from.x, from.y))
        case .radial(let center, let radius, let focus):
            guard let focus, radius > 0 else { return (.radial, Transform(radius, 0, 0, radius, center.x, center.y)) }
            // With these axes, the location is the length of (u, v) less `lean` times u.
            let narrowing: Double = 1 - lean * lean
            return (
                .focal,
                .translation(focus) * .rotation((center - focus).angle)
                    * .scale(radius * narrowing, radius * narrowing.squareRoot())
            )
        case .angular(let center, let from, let to):
            let way: Double = to > from ? 1 : to < from ? -1 : 0
            return (.angular, .translation(center) * .rotation(from) * .scale(1, way))
        }
    }
}
