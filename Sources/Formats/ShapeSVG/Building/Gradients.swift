import ShapeBaking
import ShapeGeometry
import ShapeScene

extension SVGBuilder {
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
