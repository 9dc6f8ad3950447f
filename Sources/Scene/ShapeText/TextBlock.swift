import ShapeGeometry

/// One glyph's unhinted outline, in font units with y downward. Equal glyphs share one.
package final class GlyphOutline: Sendable {
    package let path: Path

    init(path: Path) { self.path = path }
}

/// Text that has been laid out.
package final class TextBlock: Sendable {
    package struct Glyph: Sendable {
        package let outline: GlyphOutline
        package let scale: Double
        /// Of the glyph's origin, from the block's top left.
        package let offset: Point
    }

    package let size: Size
    /// Down from the top.
    package let firstBaseline: Double
    /// Line by line, from left to right. Spaces are left out.
    package let glyphs: [Glyph]

    init(size: Size, firstBaseline: Double, glyphs: [Glyph]) {
        self.size = size
        self.firstBaseline = firstBaseline
        self.glyphs = glyphs
    }
}
