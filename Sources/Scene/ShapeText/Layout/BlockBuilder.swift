import ShapeGeometry
import ShapeScene

/// Shapes each line, and stacks the lines into a block.
struct BlockBuilder {
    private static let mostPictureBytes: Int = 512 << 20

    let table: StyleTable
    let shaper: Shaper
    let store: GlyphStore
    /// Until `block` places them, these count from the left end of their baseline, at size 1.
    private var glyphs: [TextBlock.Glyph] = []
    private var letters: [TextBlock.Letter] = []
    private var lines: [(glyphs: Range<Int>, letters: Range<Int>, width: Double, extent: StyleTable.Extent)] = []
    private var heavyGlyphs: [GlyphKey: Int] = [:]
    private var longLetters: [Int: [UInt32]] = [:]
    private var pictureBytes: Int = 0

    init(_ table: StyleTable, shaper: Shaper, store: GlyphStore, letterCount: Int) {
        (self.table, self.shaper, self.store) = (table, shaper, store)
        // Blocks are kept, so room to spare would be too.
        glyphs.reserveCapacity(letterCount)
        letters.reserveCapacity(letterCount)
    }

    mutating func add(_ clusters: Range<Int>, of paragraph: Paragraph, wordStarts: [Bool], extent: StyleTable.Extent)
        throws(TextLayoutError)
    {
        let (firstGlyph, firstLetter): (Int, Int) = (glyphs.count, letters.count)
        for cluster in clusters {
            if paragraph.clusters[cluster].count > 1 {
                longLetters[letters.count] = Array(paragraph.scalars[paragraph.clusters[cluster]])
            }
            letters.append(
                TextBlock.Letter(
                    minX: .nan, span: Int32(paragraph.spans[cluster]), line: Int32(lines.count),
                    isBlank: paragraph.separatesWords(cluster) || paragraph.isInvisible(cluster),
                    startsWord: wordStarts[cluster], scalar: paragraph.firstScalar(of: cluster)))
        }
        let line: Range<Int> = paragraph.scalarRange(of: clusters)
        let shift: Int = firstLetter - clusters.lowerBound
        var x: Double = 0
        for run in paragraph.runs(in: line) {
            let style: RunStyle = paragraph.styles[run.lowerBound]
            guard !style.isTab else {
                advance(&x, to: table.tabStop(after: x), over: paragraph.owners[run.lowerBound] + shift)
                continue
            }
            for glyph in shaper.shape(run, line: line, of: paragraph, table) {
                let letter: Int = paragraph.owners[glyph.source] + shift
                try add(glyph, at: x, to: letter, style)
                advance(&x, to: x + glyph.advance, over: letter)
                letters[letter].spacing += glyph.spacing
                x += glyph.spacing
            }
        }
        // The later letters of a ligature.
        for index in firstLetter..<letters.count where letters[index].minX.isNaN {
            letters[index].minX = index > firstLetter ? letters[index - 1].maxX : 0
            letters[index].maxX = letters[index].minX
        }
        lines.append((firstGlyph..<glyphs.count, firstLetter..<letters.count, x, extent))
    }

    consuming func block(for request: TextRequest, size: Double, overflows: Bool) -> TextBlock {
        let width: Double = request.width ?? lines.reduce(0) { max($0, $1.width) } * size
        var placed: [TextBlock.Line] = []
        var y: Double = 0
        for line in lines {
            let baseline: Double = y + line.extent.ascent
            let start: Point = Point((width - line.width * size) * request.align.share, baseline * size)
            for index in line.glyphs {
                glyphs[index].scale *= size
                glyphs[index].offset = start + glyphs[index].offset * size
            }
            for index in line.letters {
                letters[index].minX = start.x + letters[index].minX * size
                letters[index].maxX = start.x + letters[index].maxX * size
                letters[index].spacing *= size
            }
            placed.append(
                TextBlock.Line(
                    top: y * size, baseline: start.y, bottom: max(y, baseline + line.extent.descent) * size,
                    minX: start.x,
                    letters: line.letters))
            y = baseline + line.extent.descent + line.extent.gap
        }
        let table: StyleTable = table
        return TextBlock(
            size: Size(width, max(0, placed[placed.count - 1].bottom)), glyphs: glyphs, letters: letters, lines: placed,
            underlines: request.spans.indices.map {
                request.spans[$0].isUnderlined
                    ? table.mainFont(of: $0).underline(at: table.styles[$0].size * size) : nil
            }, overflows: overflows, heavyGlyphs: heavyGlyphs, clusters: longLetters)
    }

    private mutating func advance(_ x: inout Double, to end: Double, over letter: Int) {
        if letters[letter].minX.isNaN { letters[letter].minX = x }
        letters[letter].maxX = max(end, letters[letter].minX)
        x = end
    }

    private mutating func add(_ glyph: ShapedGlyph, at x: Double, to letter: Int, _ style: RunStyle)
        throws(TextLayoutError)
    {
        let font: Font = table.fonts[style.font]
        let outline: GlyphOutline
        do {
            outline = try store.glyph(glyph.id, of: font)
            if outline.color != nil || font.face.hasPictures || !font.face.axes.isEmpty {
                try check(outline, of: font, shows: glyph.advance != 0 && !letters[letter].isBlank)
            }
        } catch {
            throw TextLayoutError(message: error.message, hint: error.hint, span: Int(letters[letter].span))
        }
        guard style.size > 0, !outline.path.isEmpty || outline.color != nil else { return }
        let own: Range<Int> = letters[letter].glyphs
        letters[letter].glyphs = (own.isEmpty ? glyphs.count : own.lowerBound)..<glyphs.count + 1
        glyphs.append(
            TextBlock.Glyph(
                outline: outline, scale: font.unit * style.size, offset: Point(x, 0) + glyph.offset, letter: letter))
    }

    private mutating func check(_ outline: GlyphOutline, of font: Font, shows: Bool) throws(TextLayoutError) {
        if outline.color == nil, shows, font.face.hasPictures, outline.isBlank {
            throw GlyphStore.refusal("a bitmap that is no PNG", in: font)
        }
        guard heavyGlyphs[outline.key] == nil else { return }
        heavyGlyphs[outline.key] = outline.heldBytes
        if case .picture = outline.color { pictureBytes += outline.heldBytes }
        guard pictureBytes <= Self.mostPictureBytes else {
            throw TextLayoutError(message: "the pictures in this text take more than 512 MiB, which is the limit")
        }
    }
}
