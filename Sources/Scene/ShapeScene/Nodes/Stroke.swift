import ShapeGeometry

/// Lengths are in the coordinates of the shape's outline.
package struct Stroke: Hashable, Sendable {
    package var pen: Pen
    /// In `Scene.dashes`: none for a solid stroke, or else an even count of lengths ≥ 0 whose sum is positive.
    package var dashes: Range<Int>
    package var dashPhase: Double

    package init(pen: Pen, dashes: Range<Int> = 0..<0, dashPhase: Double = 0) {
        self.pen = pen
        self.dashes = dashes
        self.dashPhase = dashPhase
    }
}
