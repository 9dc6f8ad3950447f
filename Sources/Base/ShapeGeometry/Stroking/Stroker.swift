/// Turns paths into the polygons that a pen covers along them, to be filled by the non-zero rule. It keeps its buffers.
package struct Stroker: ~Copyable {
    private var centerLine: CenterLine = CenterLine()
    private var dasher: Dasher = Dasher()
    private var outliner: StrokeOutliner = StrokeOutliner()

    package init() {}

    /// Whether the last stroke doubled back on itself at many of its corners, as the line of a noisy chart does.
    package var isTangled: Bool { outliner.folds >= 16 && outliner.folds * 4 >= centerLine.vertices.count }

    package mutating func addStroke(
        of path: Path, pen: Pen, dashes: DashPattern? = nil, to polygons: inout PolygonList,
        _ flattening: inout Flattening
    ) {
        guard pen.width > 0 else { return }
        let view: Rect = flattening.view
        let margin: Double = max(pen.reach, pen.width) + flattening.tolerance
        flattening.view = view.expanded(x: margin, y: margin)
        defer { flattening.view = view }
        centerLine.trace(path, radius: pen.width / 2, isMeasured: dashes != nil, &flattening)
        outliner.take(pen, tolerance: flattening.tolerance)
        guard let dashes else { return outliner.widen(centerLine, into: &polygons, &flattening) }
        dasher.cut(centerLine, by: dashes, &flattening)
        outliner.widen(dasher.dashes, into: &polygons, &flattening)
    }
}
