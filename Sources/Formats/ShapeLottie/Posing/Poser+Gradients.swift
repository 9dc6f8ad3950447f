import ShapeBaking
import ShapeGeometry
import ShapeScene
import ShapeTracks

struct PosedGradient {
    let isRadial: Bool
    let start: Point
    let end: Point
    let count: Int
    /// The place and the colour of each stop, and then the place and the alpha of each, unless all are opaque.
    let numbers: [Double]
}

extension Poser {
    /// With fewer, rlottie gets a gradient's alpha wrong.
    private static let fewestStopsWithAlpha: Int = 9
    /// How far the colours of an angular gradient's slices are apart.
    private static let sliceStep: Double = 3.0 / 255

    /// A linear or a radial one, in the coordinates that `space` takes to pixels.
    mutating func gradient(of shape: ShapeNode, in space: Transform) throws(LimitError) -> PosedGradient? {
        guard case .gradient(let index) = shape.paint, let inward = space.inverse else { return nil }
        var gradient: Gradient = scene.gradients[index]
        gradient.transform = inward * view * shape.transform * gradient.transform
        var stops: [GradientStop] = StraightStops.of(gradient, in: scene)
        let hasAlpha: Bool = stops.contains { $0.color.alpha < 1 }
        while hasAlpha, stops.count < Poser.fewestStopsWithAlpha { stops = Poser.halving(stops) }
        try meter.spend(Cost.stop * stops.count, at: shape.origin)
        // Some players merge stops that share a place. The gaps of many must not add up.
        let gap: Double = min(0.001, 0.1 / Double(stops.count))
        for index in stops.indices.dropFirst() {
            stops[index].location = min(max(stops[index].location, stops[index - 1].location + gap), 1)
        }
        let numbers: [Double] =
            stops.flatMap { [$0.location, $0.color.red, $0.color.green, $0.color.blue] }
            + stops.flatMap { hasAlpha ? [$0.location, $0.color.alpha] : [] }
        if case .radial(let center, let radius, _) = gradient.geometry {
            let start: Point = gradient.transform.apply(center)
            return PosedGradient(
                isRadial: true, start: start, end: start + Point(radius * gradient.transform.largestScale, 0),
                count: stops.count, numbers: numbers)
        }
        return Ramp(gradient, near: .zero).map {
            PosedGradient(
                isRadial: false, start: $0.point(at: 0), end: $0.point(at: 1), count: stops.count, numbers: numbers)
        }
    }

    private static func halving(_ stops: [GradientStop]) -> [GradientStop] {
        [stops[0]]
            + zip(stops, stops.dropFirst()).flatMap { (a: GradientStop, b: GradientStop) in
                let color: Color = Color(
                    red: (a.color.red + b.color.red) / 2, green: (a.color.green + b.color.green) / 2,
                    blue: (a.color.blue + b.color.blue) / 2,
                    alpha: (a.color.alpha + b.color.alpha) / 2)
                return [GradientStop(color: color, location: (a.location + b.location) / 2), b]
            }
    }

    /// An angular gradient: triangles that each reach a little under the next, seen through the shape.
    mutating func poses(
        of shape: ShapeNode, through wheel: (sweep: AngularSweep, placing: Transform), _ gradient: Gradient,
        bounds: Rect, as identity: SiblingIdentity?
    ) throws(LimitError) -> [Pose] {
        let placing: Transform = shape.transform * wheel.placing
        guard let seen = placing.inverse?.apply(bounds.intersection(Rect(size: scene.size))), seen.hasArea else {
            return []
        }
        // In steps, so that it seldom changes.
        let radius: Double = 2 * Point(max(-seen.minX, seen.maxX), max(-seen.minY, seen.maxY)).length.binade
        let slices: [AngularSweep.Slice] = wheel.sweep.slices(
            of: scene.stops[gradient.stops], in: gradient.space, step: Poser.sliceStep)
        let overlap: Double = 0.05
        var fan: Scene = Scene(size: scene.size)
        for (index, slice) in slices.enumerated() {
            let from: Double = slice.from - (index == 0 ? overlap : 0)
            let edge: Point = Point.polar(1, min(slice.to + overlap, slices[slices.count - 1].to) - from)
            var triangle: Path = Path()
            triangle.addLines([.zero, Point(radius, 0), Point(radius, radius * edge.y / edge.x)], closed: true)
            let outline: Outline = .path(fan.store(triangle))
            fan.nodes.append(
                .shape(
                    ShapeNode(
                        outline: outline, transform: placing * .rotation(from),
                        paint: .color(Color(rgba: slice.colors.middle.rgba | 255)), origin: shape.origin)))
        }
        var inner: Poser = Poser(
            scene: fan, pixelsPerUnit: pixelsPerUnit, identities: fan.siblingIdentities(), meter: meter)
        swap(&inner.parts, &parts)
        let triangles: [Pose] = try inner.poses(of: 0..<fan.nodes.count)
        swap(&inner.parts, &parts)
        meter = inner.meter
        var stencil: ShapeNode = shape
        stencil.paint = .color(Color.black.opacity(slices.first?.colors.middle.alpha ?? 0))
        let halves: [Pose] = [
            try pose(at: shape.origin, as: nil, children: poses(of: stencil, as: nil)) { _ in .group(name: nil) },
            try pose(at: shape.origin, as: nil, children: triangles) { _ in .group(name: nil) },
        ]
        return [try pose(at: shape.origin, as: identity, children: halves) { _ in .matte(isInverted: false) }]
    }
}
