import ShapeGeometry
import ShapeScene

extension SVGBuilder {
    /// The one colour of a gradient that has no extent.
    func plainColor(of shape: ShapeNode) -> Color? {
        let gradient: Gradient
        switch shape.paint {
        case .color, .shader: return nil
        case .gradient(let index): gradient = scene.gradients[index]
        }
        let hasExtent: Bool =
            switch gradient.geometry {
            case .linear(let from, let to): from != to
            case .radial(_, let radius, _): radius > 0
            case .angular(_, let from, let to): from != to
            }
        let varies: Bool =
            hasExtent && gradient.stops.count > 1 && (shape.transform * gradient.transform).inverse != nil
        return varies ? nil : scene.stops[gradient.stops].last?.color ?? .clear
    }

    /// An element that covers a region with a gradient, whose transform leads to the canvas.
    func sheet(of gradient: Gradient, covering region: Rect, origin: SourceMark) throws(LimitError) -> SVGElement {
        if let wheel = try wheel(of: gradient, covering: region, origin: origin) { return wheel }
        var element: SVGElement = rectangle(region, canvas)
        element.add([.fill: try server(for: gradient, toCanvas: .identity, region: region, origin: origin)])
        return element
    }

    /// The paint for an element. The gradient's transform leads to the element's coordinates.
    func server(for gradient: Gradient, toCanvas: Transform, region: Rect, origin: SourceMark) throws(LimitError)
        -> SVGValue
    {
        let outer: Precision = canvas.inside(toCanvas)
        let inner: Precision = outer.inside(gradient.transform)
        let seen: Rect = (toCanvas * gradient.transform).inverse?.apply(region) ?? region
        var span: (from: Double, to: Double) = (0, 1)
        var element: SVGElement
        switch gradient.geometry {
        case .radial(let center, let radius, let focus) where (center - seen.center).length < 50 * inner.farthest:
            let reach: Double = seen.corners.map { ($0 - center).length }.max() ?? radius
            if radius > inner.farthest, focus == nil { span.to = min(1, reach / radius) }
            let extent: Double = max(abs(center.x), abs(center.y)) + radius * span.to
            element = SVGElement(
                .radialGradient,
                [
                    .cx: inner.number(center.x), .cy: inner.number(center.y),
                    .fx: focus.map { inner.number($0.x) }, .fy: focus.map { inner.number($0.y) },
                    .r: inner.number(max(radius * span.to, 0.03 / inner.pixelsPerUnit)),
                    .gradientTransform: outer.transform(gradient.transform, extent: extent),
                ])
        case .linear, .radial, .angular:
            let visible: Rect = toCanvas.inverse?.apply(region) ?? region
            guard let ramp = Ramp(gradient, near: seen.center) else {
                return .color(of: scene.stops[gradient.stops].last?.color ?? .clear)
            }
            var ends: (from: Point, to: Point) = (ramp.point(at: 0), ramp.point(at: 1))
            if !(max(ends.from.length, ends.to.length) < outer.farthest + visible.extent) {
                let locations: [Double] = visible.corners.map(ramp.location)
                span = (locations.min() ?? 0, locations.max() ?? 1)
                let half: Point = ramp.step * ((span.to - span.from) / 2)
                ends = (visible.center - half, visible.center + half)
            }
            let extra: Int = ramp.step.length * outer.pixelsPerUnit < 1 ? 3 : 0
            element = SVGElement(
                .linearGradient,
                [
                    .x1: outer.number(ends.from.x, extra: extra), .y1: outer.number(ends.from.y, extra: extra),
                    .x2: outer.number(ends.to.x, extra: extra), .y2: outer.number(ends.to.y, extra: extra),
                ])
        }
        let stops: [GradientStop] = StraightStops(scene.stops[gradient.stops], in: gradient.space, over: span).stops
        try meter.spend(Cost.writtenStop * stops.count + Cost.readStop * gradient.stops.count, at: origin)
        element.add([.gradientUnits: .userSpace])
        element.children = stops.map { (stop: GradientStop) in
            SVGElement(
                .stop,
                [
                    .offset: .number(stop.location, decimals: 5), .stopColor: .color(of: stop.color),
                    .stopOpacity: .opacity(stop.color.alpha),
                ])
        }
        return .url(try define(element, for: origin))
    }
}

/// A linear gradient with its transform worked in. Seen from far enough, the other kinds are linear too.
private struct Ramp {
    private let anchor: Point
    private let anchorLocation: Double
    /// From location 0 to location 1, square to the lines of equal colour.
    let step: Point

    /// `place` is in the coordinates of the gradient's geometry.
    init?(_ gradient: Gradient, near place: Point) {
        var start: Point = place
        let slope: Point
        switch gradient.geometry {
        case .linear(let from, let to):
            start = from
            anchorLocation = 0
            slope = Ramp.reciprocal(to - from)
        case .radial(let center, let radius, _):
            anchorLocation = (place - center).length / radius
            slope = (place - center) / (place - center).length / radius
        case .angular(let center, let from, let to):
            let wheel: ColorWheel = ColorWheel(stops: [], space: gradient.space, sweep: abs(to - from))
            anchorLocation = wheel.location(ofAngle: ((place - center).angle - from) * (to < from ? -1 : 1))
            slope = Ramp.reciprocal(Point(center.y - place.y, place.x - center.x)) / (to - from)
        }
        guard let inverse = gradient.transform.inverse else { return nil }
        anchor = gradient.transform.apply(start)
        step = Ramp.reciprocal(Point(slope.dot(Point(inverse.a, inverse.b)), slope.dot(Point(inverse.c, inverse.d))))
        guard step.isFinite, anchor.isFinite, anchorLocation.isFinite else { return nil }
    }

    /// The same direction with one over the length, also where the length's square would overflow.
    private static func reciprocal(_ vector: Point) -> Point {
        let size: Double = max(abs(vector.x), abs(vector.y))
        return vector / size / (vector / size).dot(vector / size) / size
    }

    func point(at location: Double) -> Point { anchor + step * (location - anchorLocation) }

    func location(of point: Point) -> Double { anchorLocation + (point - anchor).dot(Ramp.reciprocal(step)) }
}
