import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    /// A head is this much as wide as it is long.
    private static var headWidth: Double { 0.8 }

    @inline(never) mutating func place(
        _ content: Graphic, with arrow: Arrow, offering offer: Size, origin: SourceMark, _ context: Context
    ) throws {
        try charge(bytes: Cost.noteBytes, at: origin)
        var inner: Context = context
        inner.arrow = Int32(clamping: arrows.count)
        arrows.append(Arrow(atStart: arrow.atStart, atEnd: arrow.atEnd, size: arrow.size.map { $0 * context.scale }))
        try place(content, offering: offer, inner)
    }

    /// Ends the stroke that was just added at the bases of its heads, whose tips lie where it ended.
    @inline(never) mutating func addHeads(_ context: Context) throws {
        guard context.arrow >= 0, case .shape(var shaft) = scene.nodes.last, let pen = scene.stroke(of: shaft)?.pen,
            pen.width > 0
        else { return }
        let arrow: Arrow = arrows[Int(context.arrow)]
        try meter.spend(Cost.arrow, at: shaft.origin)
        let visible: Path = try path(
            of: shaft.outline, trim: shaft.trim, cost: 2 * Cost.measuredPoint, origin: shaft.origin)
        let measure: PathMeasure = PathMeasure(visible)
        let heads: Double = (arrow.atStart ? 1 : 0) + (arrow.atEnd ? 1 : 0)
        // Heads grow with a stroke that is being drawn on, until it has room for them.
        let scale: Double = abs(shaft.transform.determinant).squareRoot()
        let size: Double = min(
            arrow.size.map { $0 / scale } ?? 3 * pen.width + 5 * context.scale / scale, measure.length / heads)
        guard heads > 0, size > 0, measure.length.isFinite else { return }
        scene.nodes.removeLast()
        // They overlap a little, so that no seam shows. One layer keeps that from showing through a faint colour.
        var fading: Int?
        if mode == .drawing, case .color(let color) = shaft.paint, color.alpha < 1 {
            fading = try beginGroup(.opacity(color.alpha), origin: shaft.origin)
            shaft.paint = .color(Color(red: color.red, green: color.green, blue: color.blue))
        }
        let share: Double = size / measure.length
        try append(
            .shape(
                shortened(
                    shaft, visible: visible,
                    by: Trim(from: arrow.atStart ? 0.9 * share : 0, to: arrow.atEnd ? 1 - 0.9 * share : 1))),
            at: shaft.origin)
        if arrow.atStart {
            try addHead(to: shaft, tip: measure.place(at: 0), base: measure.place(at: share), size: size)
        }
        if arrow.atEnd {
            try addHead(to: shaft, tip: measure.place(at: 1.0.nextDown), base: measure.place(at: 1 - share), size: size)
        }
        if let fading { endEffect(fading) }
    }

    /// It keeps its outline where it can, so that an animation moves only the ends.
    private mutating func shortened(_ shaft: ShapeNode, visible: Path, by kept: Trim) throws -> ShapeNode {
        var node: ShapeNode = shaft
        let trim: Trim = shaft.trim ?? Trim(from: 0, to: 1)
        if trim.from >= 0, trim.to <= 1 {
            node.trim = Trim(
                from: trim.from + (trim.to - trim.from) * kept.from, to: trim.from + (trim.to - trim.from) * kept.to)
        } else {
            node.outline = .path(try store(visible, origin: shaft.origin))
            node.trim = kept
        }
        return node
    }

    private mutating func addHead(
        to shaft: ShapeNode, tip: (point: Point, tangent: Point)?, base: (point: Point, tangent: Point)?, size: Double
    ) throws {
        guard let tip, let base else { return }
        let way: Point = ((tip.point - base.point).direction ?? tip.tangent) * size
        let placing: Transform = Transform(way.x, way.y, -way.y, way.x, tip.point.x, tip.point.y)
        var triangle: Path = Path()
        triangle.addLines(
            [Point.zero, Point(-1, Layout.headWidth / 2), Point(-1, -Layout.headWidth / 2)], closed: true)
        var head: ShapeNode = ShapeNode(
            outline: .path(try store(triangle, origin: shaft.origin)), transform: shaft.transform * placing,
            paint: shaft.paint,
            opacity: shaft.opacity, origin: shaft.origin)
        guard head.transform.inverse != nil, let back = placing.inverse else { return }
        if case .gradient(let index) = shaft.paint {
            try charge(bytes: Cost.gradientBytes, at: shaft.origin)
            scene.gradients.append(scene.gradients[index])
            scene.gradients[scene.gradients.count - 1].transform = back * scene.gradients[index].transform
            head.paint = .gradient(scene.gradients.count - 1)
        }
        try append(.shape(head), at: shaft.origin)
    }
}
