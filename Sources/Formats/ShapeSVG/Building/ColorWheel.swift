import ShapeBaking
import ShapeGeometry
import ShapeScene

/// An angular gradient, wherever it lies and however it is turned. SVG has none, so it is drawn as slices.
struct ColorWheel: Hashable {
    struct Slice {
        /// Clockwise from the seam.
        var angle: Double
        var color: Color
    }

    /// The wheel covers a disc of this radius. It is large so that whole numbers are precise enough.
    static let radius: Double = 4000

    let stops: ArraySlice<GradientStop>
    let space: ColorSpace
    let sweep: Double

    var seam: Double { AngularSweep(sweep).seam }

    /// Half a turn, cut at each stop and wherever the colour has changed by a few levels.
    func slices(from start: Double) -> [Slice] {
        func color(between a: Double, _ b: Double) -> Color {
            Color(at: ((a + b) / 2 + seam) / sweep, in: stops, space: space)
        }
        var cuts: [(angle: Double, isFixed: Bool)] = (1...360).map { (step: Int) in
            let angle: Double = start + Double.pi * Double(step) / 360
            return (angle, step.isMultiple(of: 120))
        }
        cuts += stops.map { ($0.location * sweep - seam, true) }.filter { $0.0 > start && $0.0 < start + .pi }
        cuts.sort { $0.angle < $1.angle }
        var slices: [Slice] = []
        var opening: Slice?
        var previous: Double = start
        for cut in cuts {
            let here: Color = color(between: previous, cut.angle)
            let first: Slice = opening ?? Slice(angle: previous, color: here)
            let closes: Bool = cut.isFixed || first.color.distance(to: here) > 2.0 / 255
            if closes, cut.angle > first.angle + 1e-9 {
                slices.append(Slice(angle: first.angle, color: color(between: first.angle, cut.angle)))
            }
            opening = closes ? nil : first
            previous = cut.angle
        }
        return slices
    }
}

extension SVGBuilder {
    /// Nil unless the gradient is angular, and its centre near enough for viewers.
    func wheel(of gradient: Gradient, covering region: Rect, origin: SourceMark) throws(LimitError) -> SVGElement? {
        switch gradient.geometry {
        case .linear, .radial: nil
        case .angular(let center, let from, let to):
            try wheel(of: gradient, center: center, from: from, to: to, covering: region, origin: origin)
        }
    }

    private func wheel(
        of gradient: Gradient, center: Point, from: Double, to: Double, covering region: Rect, origin: SourceMark
    ) throws(LimitError) -> SVGElement? {
        guard let inverse = gradient.transform.inverse,
            let reach = region.corners.map({ (inverse.apply($0) - center).length }).max(),
            reach < 10 * canvas.inside(gradient.transform).farthest
        else { return nil }
        let wheel: ColorWheel = ColorWheel(
            stops: scene.stops[gradient.stops], space: gradient.space, sweep: min(abs(to - from), 1e300))
        let scale: Double = reach / ColorWheel.radius
        let placing: Transform =
            gradient.transform * .translation(center) * .rotation(from) * .scale(scale, to < from ? -scale : scale)
            * .rotation(wheel.seam)
        let id: Int = try define(wheel, for: origin)
        return SVGElement(
            .use,
            [
                .href: .link(id), .transform: canvas.transform(placing, extent: ColorWheel.radius),
                .opacity: .oneLayer,
            ])
    }

    /// Slices that only touch would show seams, so they overlap. That takes opaque ones, with the alpha in a mask.
    private func define(_ wheel: ColorWheel, for origin: SourceMark) throws(LimitError) -> Int {
        try meter.spend(Cost.readStop * wheel.stops.count, at: origin)
        if let id = wheels[wheel] { return id }
        try meter.spend(Cost.wheel + Cost.wheelStop * wheel.stops.count, at: origin)
        let halves: [[ColorWheel.Slice]] = [wheel.slices(from: 0), wheel.slices(from: .pi)]
        let whole: Precision = Precision(pixelsPerUnit: 0)
        let square: Rect = Rect(center: .zero, size: Size(2 * ColorWheel.radius, 2 * ColorWheel.radius))
        var upper: Rect = square
        upper.maxY = 0
        let upperHalf: SVGValue = try mask([rectangle(upper, whole)], region: square, origin: origin)
        // Each slice lies over the one before. The second half ends where it must by a mask, which has a clean edge.
        func disc(_ paint: (Color) -> SVGValue) -> [SVGElement] {
            let layers: [[SVGElement]] = halves.map { (slices: [ColorWheel.Slice]) in
                slices.enumerated().map { (index: Int, slice: ColorWheel.Slice) in
                    let edge: Point = Point.polar(1.5 * ColorWheel.radius, slice.angle)
                    let corners: [Point] = index == 0 ? square.corners : [.zero, edge, Point(-edge.y, edge.x)]
                    return SVGElement(.polygon, [.points: .points(corners, decimals: 0), .fill: paint(slice.color)])
                }
            }
            meter.bytes += Cost.sliceBytes * (layers[0].count + layers[1].count)
            var second: SVGElement = SVGElement(.g, [.mask: upperHalf], children: layers[1])
            second.flattenUnderMask()
            return layers[0] + [second]
        }
        var group: SVGElement = SVGElement(.g, children: disc(SVGValue.color(of:)))
        let alpha: Double = wheel.stops.first?.color.alpha ?? 1
        if wheel.stops.allSatisfy({ $0.color.alpha == alpha }) {
            group.add([.opacity: .opacity(alpha)])
        } else {
            let greys: [SVGElement] = disc { .color(Color.level($0.alpha) * 0x010101) }
            group.add([.mask: try mask(greys, byAlpha: false, region: square, origin: origin)])
            group.flattenUnderMask()
        }
        let id: Int = try define(group, for: origin)
        wheels[wheel] = id
        return id
    }
}
