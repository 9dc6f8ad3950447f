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

    /// The script works out the pixels now, and they are painted as an image.
    @inline(never) mutating func add(_ cover: Cover, shadedBy source: any PixelShader, on shape: ShapeNode)
        throws(LimitError)
    {
        guard let inverse = shape.transform.inverse else { return }
        let box: PixelBox = cover.box
        try images.reserve(bytes: 5 * box.area, limits: meter.limits, at: shape.origin)
        let level: Bitmap.Level
        do {
            let map: Transform = inverse.translated(by: box.rect.origin + Point(0.5, 0.5))
            level = try source.pixels(width: box.width, height: box.height, map: map, threads: threads, &meter)
        } catch {
            throw error as? LimitError ?? LimitError(error, at: shape.origin)
        }
        var shader: Shader = Shader()
        shader.kind = .image
        shader.color = Color.level(Color.clamped(shape.opacity)) << 24
        (shader.width, shader.height) = (Int32(box.width), Int32(box.height))
        shader.place(.translation(-box.rect.origin - Point(0.5, 0.5)), at: box)
        var pattern: PaintPattern = PaintPattern(shader: shader, data: .image(images.add(level)))
        level.pixels.withUnsafeBytes { pattern.stamp.add(bytes: $0) }
        try add(cover, pattern: pattern, pixelsPerStep: Cost.pixels(of: shader), at: shape.origin)
    }

    /// Gives the pixels touched.
    @inline(never) mutating func add(_ image: ImageNode, of scene: borrowing Scene, to target: Target)
        throws(LimitError) -> PixelBox
    {
        try meter.spend(Cost.image, at: image.origin)
        let bitmap: Bitmap = scene.bitmaps[image.bitmap]
        let crop: Rect = image.crop.intersection(Rect(size: Size(Double(bitmap.width), Double(bitmap.height))))
        let toPixels: Transform = target.view * image.transform
        guard image.opacity > 0, crop.hasArea, let inverse = toPixels.inverse else { return .empty }
        let frame: ShapeNode = ShapeNode(
            outline: .rectangle(crop.size, corner: 0), transform: toPixels.translated(by: crop.center),
            paint: .color(.black), origin: image.origin)
        guard let cover = try cover(frame, of: scene, in: target) else { return .empty }

        // The finest level at which a pixel spans under two of the image's one way, and at most eight the other.
        let across: Double = Point(inverse.a, inverse.b).length
        let down: Double = Point(inverse.c, inverse.d).length
        let span: Double = max(min(across, down), max(across, down) / 4)
        // An axis of the image that is squeezed less than that keeps its detail.
        let reduction: Bitmap.Reduction = Bitmap.Reduction(
            across: bitmap.halvings(for: min(span, Point(inverse.a, inverse.c).length)),
            down: bitmap.halvings(for: min(span, Point(inverse.b, inverse.d).length)))
        let level: Int = try images.index(of: reduction, of: bitmap, limits: meter.limits, at: image.origin)
        var shader: Shader = Shader()
        shader.kind = .image
        shader.isSharp = !bitmap.isSmooth
        shader.color = Color.level(Color.clamped(image.opacity)) << 24
        shader.width = Int32(images.levels[level].width)
        shader.height = Int32(images.levels[level].height)
        // The price is that of the even reduction, which released scripts count on.
        shader.place(Bitmap.Reduction(bitmap.halvings(for: span)).transform * inverse, at: cover.box)
        let pixelsPerStep: Int = Cost.pixels(of: shader)
        shader.place(reduction.transform * inverse, at: cover.box)
        var pattern: PaintPattern = PaintPattern(shader: shader, data: .image(level))
        pattern.stamp.add(bitmap.key, reduction.across << 8 | reduction.down)
        try add(cover, pattern: pattern, pixelsPerStep: pixelsPerStep, at: image.origin)
        return cover.box
    }
}

extension Bitmap {
    /// For a pixel that spans so many of the image's.
    fileprivate func halvings(for span: Double) -> Int {
        let generous: Double = span * 1.000_001
        return generous >= 2 ? min(generous.exponent, mostHalvings) : 0
    }
}

extension Bitmap.Reduction {
    /// From the whole image to the level, with the centres of its pixels at whole numbers.
    fileprivate var transform: Transform { Transform(1 / Double(1 << across), 0, 0, 1 / Double(1 << down), -0.5, -0.5) }
}

extension Shader {
    /// Sets the map from pixels. It counts from the box's corner, where single precision is enough.
    mutating func place(_ transform: Transform, at box: PixelBox) {
        originX = box.left
        originY = box.top
        let start: Point = transform.apply(Point(Double(box.left) + 0.5, Double(box.top) + 0.5))
        map = PixelMap(
            ux: Float(transform.a), uy: Float(transform.c), u0: Float(start.x),
            vx: Float(transform.b), vy: Float(transform.d), v0: Float(start.y))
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
