import ShapeGeometry
import ShapeScene

/// Takes letters from a straight baseline to a path.
struct Bend {
    let route: PathMeasure
    /// The distance along the route at which the text's box starts.
    let start: Double
    let baseline: Double
    /// Between the box that holds both the route and the straight text, and the canvas.
    let outward: Transform
    let inward: Transform

    /// The transform of a letter once it stands on the route. Past an open route's end, it goes straight on.
    func applied(to flat: Transform, around center: Point) -> Transform {
        let local: Transform = inward * flat
        let x: Double = local.apply(center).x
        let distance: Double = start + x
        guard distance.isFinite, let (point, way) = route.place(at: route.length > 0 ? distance / route.length : 0)
        else {
            return flat
        }
        let beyond: Double = route.isLoop ? 0 : distance - max(0, min(distance, route.length))
        let turned: Transform = Transform(way.x, way.y, -way.y, way.x, point.x, point.y)
        return outward * turned.translated(by: Point(beyond - x, -baseline)) * local
    }
}

extension Layout {
    @inline(never) mutating func place(
        _ content: Graphic, bentAlong guide: Graphic, progress: Double, anchor: Double, in size: Size,
        origin: SourceMark, _ context: Context
    ) throws {
        let route: PathMeasure = try measure(of: guide, in: size)
        guard route.place(at: 0) != nil, let inward = context.transform.inverse else { return }
        let outer: Bend? = bend
        bend = Bend(
            route: route, start: progress * route.length - anchor * content.sizing.size(for: size).width,
            baseline: content.sizing.ascent, outward: context.transform, inward: inward)
        try framingPaints(in: Rect(size: size), origin: origin, context) {
            try $0.place(content, offering: size, context)
        }
        bend = outer
    }
}
