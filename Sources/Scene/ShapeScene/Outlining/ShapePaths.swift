import ShapeGeometry

extension Scene {
    /// Adds a node's trimmed outline, in its own coordinates.
    package func appendPath(of shape: ShapeNode, to path: inout Path) {
        guard let trim = shape.trim else { return append(shape.outline, to: &path) }
        var whole: Path = Path()
        append(shape.outline, to: &whole)
        PathMeasure(whole).append(trim, to: &path)
    }

    package func append(_ outline: Outline, to path: inout Path) {
        switch outline {
        case .ellipse(let size): path.addEllipse(in: Rect(center: .zero, size: size))
        case .rectangle(let size, let corner):
            path.addRectangle(Rect(center: .zero, size: size), corner: corner, style: .circular)
        case .path(let stored): append(stored, to: &path)
        case .glyphs(let range):
            for glyph in glyphs[range] {
                let first: Int = path.points.count
                append(glyph.path, to: &path)
                path.apply(glyph.transform, from: first)
            }
        }
    }

    /// Nil for a fill.
    package func stroke(of shape: ShapeNode) -> Stroke? {
        switch shape.style {
        case .fill: nil
        case .stroke(let index): strokes[Int(index)]
        }
    }

    /// How many points an outline has, near enough for counting work before it is done.
    package func pointCount(of outline: Outline) -> Int {
        switch outline {
        case .ellipse, .rectangle: 4
        case .path(let stored): stored.points.count
        case .glyphs(let range): glyphs[range].reduce(range.count) { $0 + $1.path.points.count }
        }
    }

    /// Adds, as polygons on the canvas, what a node's fill or stroke covers within a rectangle.
    ///
    /// Fill them by the node's rule, which is non-zero for a stroke. No point lies outside the rectangle.
    package func appendInk(
        of shape: ShapeNode, within window: Rect, tolerance: Double = 0.02, limits: WorkLimits = WorkLimits(),
        to path: inout Path
    ) throws(LimitError) {
        var meter: WorkMeter = WorkMeter(limits)
        var flattener: ShapeFlattener = ShapeFlattener()
        let ink: Ink = try flattener.ink(of: shape, in: self, window: window, tolerance: tolerance, &meter)
        var clipped: PolygonList = PolygonList()
        clipped.add(ink.polygons, of: flattener.polygons, transform: shape.transform, clippedTo: window)
        clipped.append(to: &path)
    }
}

extension ShapeNode {
    /// The rule by which the node's ink is filled.
    package var fillRule: FillRule {
        switch style {
        case .fill(let rule): rule
        case .stroke: .nonZero
        }
    }
}
