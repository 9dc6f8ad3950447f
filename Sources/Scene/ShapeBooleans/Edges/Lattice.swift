import ShapeGeometry

/// The whole numbers that Clipper works in. The scale is a power of two, so that round coordinates stay exact.
struct Lattice {
    /// How far rounding may move a point or an edge.
    static var noise: Double { 3 }

    let toLattice: Transform
    let fromLattice: Transform

    /// Nil if the bounds have no extent that can be worked with.
    init?(covering bounds: Rect) {
        let extent: Double = max(bounds.width, bounds.height)
        guard extent > 1e-200, extent < 1e200 else { return nil }
        let unit: Double = extent.binade * 0x1p-28
        let center: Point = Point((bounds.center.x / unit).rounded(), (bounds.center.y / unit).rounded())
        guard center.isFinite else { return nil }
        toLattice = Transform(1 / unit, 0, 0, 1 / unit, -center.x, -center.y)
        fromLattice = Transform(unit, 0, 0, unit, center.x * unit, center.y * unit)
    }
}
