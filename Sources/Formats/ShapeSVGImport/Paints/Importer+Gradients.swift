import ShapeGeometry
import ShapeScene

extension Importer {
    /// Nil if it has no stops, or no box to lie in.
    func gradient(_ element: Element, covering area: Artwork, viewport: Size) throws(SVGProblem) -> ArtPaint.Source? {
        let chain: [Element] = try chain(from: element, among: ["linearGradient", "radialGradient"])
        var stops: [GradientStop] = []
        for link in chain where stops.isEmpty { stops = try self.stops(of: link) }
        guard let last = stops.last else { return nil }
        let isRelative: Bool = chain["gradientUnits"] != "userSpaceOnUse"
        guard stops.count > 1 else { return .color(last.color) }
        guard !isRelative || area.bounds.hasArea else { return nil }
        let own: Transform = chain["gradientTransform"].flatMap(Transform.init(svg:)) ?? .identity
        let transform: Transform = isRelative ? Transform(onto: area.bounds) * own : own
        guard let seen = transform.inverse?.apply(area.reach) else { return nil }

        let style: Style = Style(viewport: isRelative ? Size(1, 1) : viewport)
        guard let ramp = Ramp(chain.filter { $0.name == element.name }, style) else {
            if chain["fr"] != nil {
                warn(element, "has a focal radius as large as its own, and is drawn in one colour")
            }
            return .color(last.color)
        }
        var span: ClosedRange<Double> = 0...1
        if let spread = chain["spreadMethod"], spread == "repeat" || spread == "reflect" {
            let needed: ClosedRange<Double> = ramp.span(covering: seen)
            if (needed.upperBound - needed.lowerBound) * Double(stops.count + 2) <= Double(Limits.mostGradientStops),
                abs(needed.lowerBound) < 1e9
            {
                span = needed
                stops = stops.repeated(over: span, reflects: spread == "reflect")
                try account.charge(bytes: stops.count * MemoryLayout<GradientStop>.stride, on: element)
            } else {
                warn(element, "repeats too often, and is drawn once")
            }
        }
        let (geometry, shown): (Gradient.Geometry, ClosedRange<Double>) = ramp.geometry(over: span)
        if shown != span {
            stops = stops.remapped(from: span, to: shown)
            try account.charge(bytes: stops.count * MemoryLayout<GradientStop>.stride, on: element)
        }
        try account.spend(stops.count, on: element)
        if ramp.isCone { warn(element, "has its focus outside its circle, and is drawn with it on the edge") }
        return .gradient(geometry, transform, stops: stops)
    }

    private func stops(of gradient: Element) throws(SVGProblem) -> [GradientStop] {
        if let known = stops[gradient.index] { return known }
        let outer: Style = try ownStyle(of: gradient, viewport: Size(1, 1))
        var found: [GradientStop] = []
        for element in file.children(of: gradient) where element.name == "stop" {
            let style: Style = try style(of: element, in: outer)
            let location: Double = max(Color.clamped(style.x(element["offset"]) ?? 0), found.last?.location ?? 0)
            found.append(GradientStop(color: style.color(.stopColor, opacity: .stopOpacity), location: location))
        }
        found = found.mixedStraight
        try account.charge(bytes: found.count * MemoryLayout<GradientStop>.stride, on: gradient)
        stops[gradient.index] = found
        return found
    }
}

/// Where a gradient's locations lie.
private enum Ramp {
    case linear(from: Point, to: Point)
    /// Location 0 is the small circle around the focus, and 1 the large one.
    case radial(focus: Point, inner: Double, center: Point, radius: Double)

    /// Nil if it has no extent.
    init?(_ chain: [Element], _ style: Style) {
        if chain[0].name == "linearGradient" {
            let (from, to): (Point, Point) = (
                style.point(chain["x1"], chain["y1"]), style.point(chain["x2"] ?? "100%", chain["y2"])
            )
            guard (to - from).length > 0 else { return nil }
            self = .linear(from: from, to: to)
        } else {
            let center: Point = style.point(chain["cx"] ?? "50%", chain["cy"] ?? "50%")
            let (inner, radius): (Double, Double) = (
                max(style.length(chain["fr"]) ?? 0, 0), style.length(chain["r"] ?? "50%") ?? 0
            )
            guard radius > inner else { return nil }
            self = .radial(
                focus: Point(style.x(chain["fx"]) ?? center.x, style.y(chain["fy"]) ?? center.y), inner: inner,
                center: center, radius: radius)
        }
    }

    var isCone: Bool {
        if case .radial(let focus, let inner, let center, let radius) = self {
            (focus - center).length > 1.001 * (radius - inner)
        } else {
            false
        }
    }

    /// Whole numbers, between which all of a box's locations lie.
    func span(covering box: Rect) -> ClosedRange<Double> {
        let corners: [Point] = [Point(0, 0), Point(1, 0), Point(0, 1), Point(1, 1)].map {
            box.origin + box.size.point(at: $0)
        }
        let locations: [Double] =
            switch self {
            case .linear(let from, let to): corners.map { ($0 - from).dot(to - from) / (to - from).dot(to - from) }
            case .radial(let focus, let inner, let center, let radius):
                [-inner / (radius - inner)]
                    + corners.map { ($0 - focus).length / max(radius - inner - (focus - center).length, 0.02 * radius) }
            }
        guard locations.allSatisfy(\.isFinite), let low = locations.min()?.rounded(.down), let high = locations.max()
        else { return 0...1e99 }
        return low...max(high.rounded(.up), low + 1)
    }

    /// With the locations at which it starts and ends. A radial one starts where its circles have shrunk to a point.
    func geometry(over span: ClosedRange<Double>) -> (Gradient.Geometry, ClosedRange<Double>) {
        switch self {
        case .linear(let from, let to):
            return (.linear(from: from.lerp(to: to, span.lowerBound), to: from.lerp(to: to, span.upperBound)), span)
        case .radial(let focus, let inner, let center, let radius):
            let shown: ClosedRange<Double> = min(-inner / (radius - inner), span.upperBound - 1)...span.upperBound
            let middle: Point = span.upperBound == 1 ? center : focus.lerp(to: center, span.upperBound)
            let reach: Double = inner + (radius - inner) * span.upperBound
            let offset: Point = focus.lerp(to: center, shown.lowerBound) - middle
            guard offset.length > 1e-4 * reach else { return (.radial(center: middle, radius: reach), shown) }
            return (
                .radial(center: middle, radius: reach, focus: middle + offset * min(1, 0.999 * reach / offset.length)),
                shown
            )
        }
    }
}
