/// Some clusters of a paragraph that stand on one line.
struct LineRange {
    let paragraph: Int
    var clusters: Range<Int>
    var isHyphenated: Bool = false
    /// A word was too long for it.
    var splitsWord: Bool = false
    /// So was even one letter.
    var isTooWide: Bool = false
}

/// The room that a paragraph's clusters take while it is still one line, and where it may break.
struct ParagraphMeasure {
    private var advances: [Double]
    /// Empty if it fits on one line.
    private var lineStarts: [Bool] = []
    /// By cluster, the width of each soft hyphen if it shows.
    private var hyphens: [Int: Double] = [:]

    init(_ paragraph: Paragraph, _ table: StyleTable, shaper: Shaper) {
        advances = Array(repeating: 0, count: paragraph.clusters.count)
        for run in paragraph.runs(in: paragraph.scalars.indices) {
            for glyph in shaper.shape(run, line: paragraph.scalars.indices, of: paragraph, table) {
                advances[paragraph.owners[glyph.source]] += glyph.advance + glyph.spacing
            }
        }
        for cluster in paragraph.clusters.indices where paragraph.firstScalar(of: cluster) == Paragraph.softHyphen {
            let style: RunStyle = paragraph.styles[paragraph.clusters[cluster].lowerBound]
            hyphens[cluster] = (table.fonts[style.font].advance(of: 0x2D) ?? 0) * style.size + table.tracking
        }
    }

    /// Breaks are looked for only if the paragraph is wider than the narrowest line that it may get.
    mutating func prepare(_ paragraph: Paragraph, _ table: StyleTable, forWidth width: Double, finder: BreakFinder)
        throws(TextLayoutError)
    {
        guard end(ofLineFrom: 0, width: width, paragraph, table).end < advances.count else { return }
        lineStarts = try finder.lineStarts(in: paragraph)
    }

    /// The cluster after the last that fits, with the first in any case, and the last place before it to break.
    func end(ofLineFrom first: Int, width: Double, _ paragraph: Paragraph, _ table: StyleTable) -> (
        end: Int, lastBreak: Int?, width: Double
    ) {
        let room: Double = width * (1 + 1e-9)
        var (x, used): (Double, Double) = (0, 0)
        var lastBreak: Int?
        var hasWord: Bool = false
        for index in first..<advances.count {
            if hasWord, !lineStarts.isEmpty, lineStarts[index], !paragraph.isSpace(index),
                hyphens[index - 1].map({ x + $0 <= room }) ?? true
            {
                lastBreak = index
            }
            x = paragraph.firstScalar(of: index) == 9 ? table.tabStop(after: x) : x + advances[index]
            guard !paragraph.isSpace(index) else { continue }
            if x > room, index > first { return (index, lastBreak, used) }
            (hasWord, used) = (true, x)
        }
        return (advances.count, nil, used)
    }

    /// Fills each line in turn. A word that is too long for any line breaks between characters.
    func lines(of paragraph: Paragraph, at index: Int, width: Double, _ table: StyleTable) -> [LineRange] {
        var lines: [LineRange] = []
        var first: Int = 0
        while first < advances.count {
            let (full, lastBreak, used): (Int, Int?, Double) = end(ofLineFrom: first, width: width, paragraph, table)
            let end: Int = lastBreak ?? full
            // The spaces at a break take no room.
            let last: Int = (first..<end).last { !paragraph.isSpace($0) } ?? first
            let isTooWide: Bool = used > width * (1 + 1e-9)
            lines.append(
                LineRange(
                    paragraph: index, clusters: first..<last + 1,
                    isHyphenated: lastBreak != nil && hyphens[end - 1] != nil,
                    splitsWord: (lastBreak == nil && end < advances.count) || isTooWide, isTooWide: isTooWide))
            first = end
        }
        return lines.isEmpty ? [LineRange(paragraph: index, clusters: 0..<0)] : lines
    }
}
