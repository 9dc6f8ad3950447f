import ShapeBaking
import ShapeCodecs
import ShapeGeometry
import ShapeScene

extension PagePainter {
    /// Makes it the paint of fills and strokes. A shading has no alpha, so a second one masks it.
    mutating func setGradient(_ gradient: Gradient, of shape: ShapeNode, bounds: Rect, on content: inout Content)
        throws(LimitError)
    {
        let stops: ArraySlice<GradientStop> = scene.stops[gradient.stops]
        let alpha: Double = stops.first?.color.alpha ?? 0
        let isEven: Bool = stops.allSatisfy { $0.color.alpha == alpha }
        setOpacity(shape.opacity * (isEven ? alpha : 1), on: &content)
        if !isEven {
            var mask: Content = Content()
            try setPattern(gradient, of: shape, bounds: bounds, on: &mask) { [$0.alpha, $0.alpha, $0.alpha] }
            fillCanvas(on: &mask)
            try setMask(mask, byLuminance: true, bounds: bounds, at: shape.origin, on: &content)
        }
        try setPattern(gradient, of: shape, bounds: bounds, on: &content) { [$0.red, $0.green, $0.blue] }
    }

    private mutating func setPattern(
        _ gradient: Gradient, of shape: ShapeNode, bounds: Rect, on content: inout Content,
        _ channels: (Color) -> [Double]
    )
        throws(LimitError)
    {
        var placing: Transform = shape.transform * gradient.transform
        let shading: String
        switch gradient.geometry {
        case .linear(let from, let to):
            shading =
                "<</ShadingType 2/Coords\([from.x, from.y, to.x, to.y].array)\(try ramp(of: gradient, at: shape.origin, channels))>>"
        case .radial(let center, let radius, let focus):
            let start: Point = focus ?? center
            shading =
                "<</ShadingType 3/Coords\([start.x, start.y, 0, center.x, center.y, radius].array)\(try ramp(of: gradient, at: shape.origin, channels))>>"
        case .angular:
            guard let wheel = gradient.wheel, let seen = (shape.transform * wheel.placing).inverse?.apply(bounds) else {
                return
            }
            let radius: Double = 1.1 * Point(max(-seen.minX, seen.maxX), max(-seen.minY, seen.maxY)).length
            placing = shape.transform * wheel.placing * .scale(radius, radius)
            shading = "\(try fan(of: gradient, wheel.sweep, at: shape.origin, channels)) 0 R"
        }
        let pattern: Int = document.objects.share(
            "<</PatternType 2/Matrix\(placing.numbers.array)/Shading \(shading)>>")
        let name: String = content.name(pattern, as: .pattern)
        content.operators.add("/Pattern cs \(name) scn /Pattern CS \(name) SCN")
    }

    private mutating func ramp(of gradient: Gradient, at origin: SourceMark, _ channels: (Color) -> [Double])
        throws(LimitError) -> String
    {
        let stops: [GradientStop] = StraightStops.of(gradient, in: scene)
        try meter.spend(Cost.stop * stops.count, at: origin)
        let pieces: [String] = zip(stops, stops.dropFirst()).map {
            "<</FunctionType 2/Domain[0 1]/N 1/C0\(channels($0.color).array)/C1\(channels($1.color).array)>>"
        }
        // The bounds must rise, so stops that share a place are moved a little apart.
        let gap: Double = min(1e-5, 0.1 / Double(stops.count))
        let bounds: [Double] = stops.indices.dropFirst().dropLast().map {
            stops[$0].location * (1 - gap * Double(stops.count - 1)) + gap * Double($0)
        }
        let function: Int = document.objects.share(
            "<</FunctionType 3/Domain[0 1]/Bounds\(bounds.array)/Encode\(pieces.flatMap { _ in [0.0, 1] }.array)/Functions[\(pieces.joined())]>>"
        )
        return "/ColorSpace/DeviceRGB/Extend[true true]/Function \(function) 0 R"
    }

    /// A mesh of triangles around the origin, within the unit circle.
    private mutating func fan(
        of gradient: Gradient, _ sweep: AngularSweep, at origin: SourceMark, _ channels: (Color) -> [Double]
    ) throws(LimitError) -> Int {
        try meter.spend(Cost.stop * 64 * gradient.stops.count, at: origin)
        var mesh: [UInt8] = []
        for slice in sweep.slices(of: scene.stops[gradient.stops], in: gradient.space, step: 2.0 / 255, fewest: 16) {
            let corners: [(Point, Color)] = [
                (.zero, slice.colors.middle), (.polar(1, slice.from), slice.colors.from),
                (.polar(1, slice.to), slice.colors.to),
            ]
            for (point, color) in corners {
                mesh.append(0)
                for number in [point.x, point.y] {
                    mesh.appendBigEndian(UInt16(Color.clamped((number + 1) / 2) * 65_535 + 0.5))
                }
                mesh += channels(color).map { UInt8(Color.level($0)) }
            }
        }
        return document.objects.addStream(
            "/ShadingType 4/ColorSpace/DeviceRGB/BitsPerFlag 8/BitsPerCoordinate 16/BitsPerComponent 8/Decode[-1 1 -1 1 0 1 0 1 0 1]",
            mesh)
    }
}
