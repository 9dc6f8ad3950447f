import ShapeGeometry

/// Text that has been laid out. Places count from its top left.
package final class TextBlock: Sendable {
    package struct Glyph: Sendable {
        package let outline: GlyphOutline
        package var scale: Double
        /// Of the glyph's origin.
        package var offset: Point
        /// An index into `letters`.
        package let letter: Int
    }

    /// What a reader takes for one character. A ligature belongs to its first letter, and the others have no glyph.
    package struct Letter: Sendable {
        package var minX: Double = 0
        package var maxX: Double = 0
        /// The tracking to its right.
        package var spacing: Double = 0
        package var glyphs: Range<Int> = 0..<0
        package let span: Int32
        package let line: Int32
        /// A space, or something else that never shows.
        package let isBlank: Bool
        let startsWord: Bool
        /// Its first one. `clusters` has any others.
        let scalar: UInt32
    }

    package struct Line: Sendable {
        package let top: Double
        package let baseline: Double
        package let bottom: Double
        let minX: Double
        let letters: Range<Int>
    }

    package struct Underline: Sendable {
        /// From the baseline down to its top.
        package let offset: Double
        package let thickness: Double
    }

    package let size: Size
    /// Line by line, from left to right. Spaces are left out.
    package let glyphs: [Glyph]
    /// In the order of reading.
    package let letters: [Letter]
    /// There is at least one.
    package let lines: [Line]
    /// By span.
    package let underlines: [Underline?]
    /// By span, the box around its letters.
    package let spanBoxes: [Rect]
    /// Not even its ellipsis fits where it was told to.
    package let overflows: Bool
    /// The bytes of each glyph of which a script can make any number: pictures, and outlines of variable fonts.
    package let heavyGlyphs: [GlyphKey: Int]
    let hasUnderlines: Bool
    /// The scalars of the letters that have several.
    private let clusters: [Int: [UInt32]]

    init(
        size: Size, glyphs: [Glyph], letters: [Letter], lines: [Line], underlines: [Underline?], overflows: Bool,
        heavyGlyphs: [GlyphKey: Int], clusters: [Int: [UInt32]]
    ) {
        self.clusters = clusters
        self.size = size
        self.glyphs = glyphs
        self.letters = letters
        self.lines = lines
        self.underlines = underlines
        self.overflows = overflows
        var boxes: [Rect] = Array(repeating: underlines.count == 1 ? Rect(size: size) : .null, count: underlines.count)
        for letter in letters where boxes.count > 1 {
            let line: Line = lines[Int(letter.line)]
            let box: Rect = Rect(minX: letter.minX, minY: line.top, maxX: letter.maxX, maxY: line.bottom)
            boxes[Int(letter.span)] = boxes[Int(letter.span)].union(box)
        }
        spanBoxes = boxes
        self.heavyGlyphs = heavyGlyphs
        hasUnderlines = underlines.contains { $0 != nil }
    }

    package var firstBaseline: Double { lines[0].baseline }

    package func text(ofLetter index: Int) -> String {
        String(String.UnicodeScalarView((clusters[index] ?? [letters[index].scalar]).compactMap(Unicode.Scalar.init)))
    }

    /// Besides its heavy glyphs, which blocks share.
    package var heldBytes: Int { 40 * glyphs.count + 56 * letters.count + 48 * heavyGlyphs.count }
}
