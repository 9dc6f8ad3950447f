import ShapeGeometry

/// Tells from their bounds whether glyphs, which come line by line, keep clear of one another.
struct GlyphSpacing {
    private(set) var mayOverlap: Bool = false
    private var winding: Int?
    /// Around the glyphs so far of the last line, and of those before it.
    private var line: Rect = .null
    private var above: Rect = .null

    @inline(__always) mutating func add(_ bounds: Rect, winding own: Int?) {
        guard own != 0 else { return }
        if bounds.maxX <= line.maxX && bounds.minY >= line.maxY {
            above = above.union(line)
            line = .null
        }
        let touches: Bool = bounds.intersection(line).hasArea || bounds.intersection(above).hasArea
        if touches || own == nil || own != winding ?? own { mayOverlap = true }
        winding = own
        line = line.union(bounds)
    }
}
