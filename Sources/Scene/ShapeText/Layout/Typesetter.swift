import ShapeGeometry

/// Lays out text, and remembers what it has done. Each thread needs its own.
package final class Typesetter {
    private struct Request: Hashable {
        /// Not a string, which would equal its other spellings in Unicode.
        let text: [UInt8]
        let fonts: [Font]
        let size: Double
        let align: TextAlignment
        let width: Double?
    }

    private struct GlyphKey: Hashable {
        let font: Font
        let id: UInt32
    }

    /// At size 1, with the origin at the left end of its baseline.
    private struct Line {
        var glyphs: [TextBlock.Glyph] = []
        var width: Double = 0
    }

    /// The most bytes of text in one block, which bounds the time and memory of one call.
    package static let longestText: Int = 1 << 20
    /// How many glyphs the remembered blocks may hold, and how many points the remembered outlines.
    private static let cacheSize: Int = 1 << 18

    private lazy var shaper: Shaper = Shaper()
    private var blocks: [Request: TextBlock] = [:]
    private var outlines: [GlyphKey: GlyphOutline] = [:]
    private var cached: (glyphs: Int, points: Int) = (0, 0)

    package init() {}

    /// Each character takes the first of `fonts` that has it, and the first font sets the height of a line.
    ///
    /// With a `width`, lines wrap to it and the block is that wide. Otherwise it is as wide as its longest line.
    package func layOut(
        _ string: String, fonts: [Font], size: Double, align: TextAlignment = .center, width: Double? = nil
    )
        throws(TextLayoutError) -> TextBlock
    {
        guard let main = fonts.first else { throw TextLayoutError(message: "text needs at least one font") }
        guard string.utf8.count <= Self.longestText else {
            throw TextLayoutError(
                message: "this text has \(string.utf8.count) bytes, and the limit is \(Self.longestText)")
        }
        let size: Double = size > 0 ? min(size, 1e290) : 0
        let width: Double? = width.map { $0 > 0 ? $0 : 0 }
        let request: Request = Request(text: Array(string.utf8), fonts: fonts, size: size, align: align, width: width)
        if let block = blocks[request] { return block }
        if max(cached.glyphs, cached.points) > Self.cacheSize {
            blocks = [:]
            outlines = [:]
            cached = (0, 0)
        }

        let tabs: TabStops = TabStops(font: main)
        var lines: [Line] = []
        for text in string.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            let paragraph: Paragraph = try Paragraph(text, fonts: fonts, shaper: shaper)
            var ranges: [Range<Int>] = [paragraph.scalars.indices]
            if let width, size > 0 {
                ranges = paragraph.lines(width: width / size, advances: advances(in: paragraph, fonts), tabs: tabs)
            }
            lines += ranges.map { line($0, of: paragraph, fonts, tabs: tabs) }
        }
        let block: TextBlock = Self.stack(lines, font: main, size: size, align: align, width: width)
        blocks[request] = block
        cached.glyphs += 8 + request.text.count
        return block
    }

    private static func stack(_ lines: [Line], font: Font, size: Double, align: TextAlignment, width: Double?)
        -> TextBlock
    {
        let width: Double = width ?? lines.reduce(0) { max($0, $1.width) } * size
        let pitch: Double = font.metrics.ascent + font.metrics.descent + font.metrics.lineGap
        let share: Double = align == .left ? 0 : align == .center ? 0.5 : 1
        let glyphs: [TextBlock.Glyph] = lines.enumerated().flatMap { (row: Int, line: Line) in
            let start: Point = Point(
                (width - line.width * size) * share, (font.metrics.ascent + Double(row) * pitch) * size)
            return line.glyphs.map {
                TextBlock.Glyph(outline: $0.outline, scale: $0.scale * size, offset: start + $0.offset * size)
            }
        }
        let height: Double = max(0, Double(lines.count) * pitch - font.metrics.lineGap) * size
        return TextBlock(
            size: Size(width, height), firstBaseline: font.metrics.ascent * size, glyphs: size > 0 ? glyphs : [])
    }

    /// The room that each scalar takes while the paragraph is still one line.
    private func advances(in paragraph: Paragraph, _ fonts: [Font]) -> [Double] {
        let whole: Range<Int> = paragraph.scalars.indices
        var advances: [Double] = Array(repeating: 0, count: whole.count)
        for run in paragraph.runs(in: whole) {
            let style: RunStyle = paragraph.styles[run.lowerBound]
            for glyph in shaper.shape(paragraph.scalars, run: run, line: whole, font: fonts[style.font], style: style) {
                advances[glyph.source] += glyph.advance
            }
        }
        return advances
    }

    private func line(_ range: Range<Int>, of paragraph: Paragraph, _ fonts: [Font], tabs: TabStops) -> Line {
        var line: Line = Line()
        for run in paragraph.runs(in: range) {
            let style: RunStyle = paragraph.styles[run.lowerBound]
            guard !style.isTab else {
                line.width = tabs.next(after: line.width)
                continue
            }
            let font: Font = fonts[style.font]
            for glyph in shaper.shape(paragraph.scalars, run: run, line: range, font: font, style: style) {
                let outline: GlyphOutline = outline(of: glyph.id, in: font)
                let offset: Point = Point(line.width, 0) + glyph.offset
                if !outline.path.isEmpty {
                    line.glyphs.append(TextBlock.Glyph(outline: outline, scale: font.unit, offset: offset))
                }
                line.width += glyph.advance
            }
        }
        return line
    }

    private func outline(of id: UInt32, in font: Font) -> GlyphOutline {
        let key: GlyphKey = GlyphKey(font: font, id: id)
        if let outline = outlines[key] { return outline }
        let outline: GlyphOutline = GlyphOutline(path: font.outline(of: id))
        outlines[key] = outline
        cached.points += 8 + outline.path.points.count
        return outline
    }
}
