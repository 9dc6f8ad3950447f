/// Turns paths into the polygons that a pen covers along them, to be filled by the non-zero rule. It keeps its buffers.
package struct Stroker: ~Copyable {
    private var spine: Spine = Spine()
    private var dasher: Dasher = Dasher()
    private var widener: Widener = Widener()

    package init() {}

    /// Whether the last stroke doubled back on itself at many of its corners, as the line of a noisy chart does.
    package var isTangled: Bool { widener.folds >= 16 && widener.folds * 4 >= spine.vertices.count }

    package mutating func addStroke(
        of path: Path, pen: Pen, dashes: DashPattern? = nil, to polygons: inout PolygonList,
        _ flattening: inout Flattening
    ) {
        guard pen.width > 0 else { return }
        let view: Rect = flattening.view
        let margin: Double = max(pen.reach, pen.width) + flattening.tolerance
        flattening.view = view.expanded(x: margin, y: margin)
        defer { flattening.view = view }
        spine.trace(path, radius: pen.width / 2, isMeasured: dashes != nil, &flattening)
        widener.take(pen, tolerance: flattening.tolerance)
        guard let dashes else { return widener.widen(spine, into: &polygons, &flattening) }
        dasher.cut(spine, by: dashes, &flattening)
        widener.widen(dasher.dashes, into: &polygons, &flattening)
    }
}
