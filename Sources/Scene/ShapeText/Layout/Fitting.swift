/// A request's text in lines: wrapped, shrunk until it fits, and then cut off with an ellipsis.
struct FittedText {
    /// Halvings of the range of scales, after which a line is within a ten-thousandth of its width.
    private static let attempts: Int = 14

    private(set) var paragraphs: [Paragraph]
    private(set) var lines: [LineRange] = []
    /// The size that a length of 1 stands for.
    private(set) var size: Double
    private(set) var overflows: Bool = false
    private let request: TextRequest
    private let table: StyleTable
    private var measures: [ParagraphMeasure] = []

    init(_ request: TextRequest, _ table: StyleTable, shaper: Shaper, finder: BreakFinder) throws(TextLayoutError) {
        (self.request, self.table, size) = (request, table, table.unit)
        paragraphs = try Paragraph.all(in: request, table, shaper: shaper)
        if let width = request.width, size > 0 {
            for paragraph in paragraphs {
                var measure: ParagraphMeasure = ParagraphMeasure(paragraph, table, shaper: shaper)
                try measure.prepare(paragraph, table, forWidth: width / size, finder: finder)
                measures.append(measure)
            }
        }
        lines = lines(at: size)
        if request.smallestScale < 1, !fits(lines, at: size) { shrink() }
        let count: Int = fittingCount(of: lines, at: size)
        if count < lines.count { try truncate(to: max(count, 1), shaper: shaper) }
        let isFitted: Bool = request.height != nil || request.mostLines != nil || request.smallestScale < 1
        overflows = overflows || count == 0 || (isFitted && lines.contains(where: \.isTooWide))
        for line in lines where line.isHyphenated {
            paragraphs[line.paragraph].showHyphen(at: line.clusters.upperBound - 1)
        }
    }

    func extent(of line: LineRange) -> StyleTable.Extent {
        table.extent(of: paragraphs[line.paragraph].spans(in: line.clusters))
    }

    private func lines(at size: Double) -> [LineRange] {
        paragraphs.indices.flatMap { (index: Int) -> [LineRange] in
            guard let width = request.width, !measures.isEmpty else {
                return [LineRange(paragraph: index, clusters: paragraphs[index].clusters.indices)]
            }
            return measures[index].lines(of: paragraphs[index], at: index, width: width / size, table)
        }
    }

    private func fits(_ lines: [LineRange], at size: Double) -> Bool {
        !lines.contains(where: \.splitsWord) && fittingCount(of: lines, at: size) == lines.count
    }

    private func fittingCount(of lines: [LineRange], at size: Double) -> Int {
        let allowed: ArraySlice<LineRange> = lines.prefix(request.mostLines ?? .max)
        guard let height = request.height else { return allowed.count }
        var y: Double = 0
        return allowed.prefix { (line: LineRange) in
            let extent: StyleTable.Extent = extent(of: line)
            y += extent.ascent + extent.descent + extent.gap
            return (y - extent.gap) * size <= height * (1 + 1e-9)
        }.count
    }

    /// To the largest size at which all fits with no word split, or else to the smallest.
    private mutating func shrink() {
        var (low, high): (Double, Double) = (size * max(request.smallestScale, 1e-4), size)
        if fits(lines(at: low), at: low) {
            for _ in 0..<Self.attempts {
                let middle: Double = low.squareRoot() * high.squareRoot()
                if fits(lines(at: middle), at: middle) { low = middle } else { high = middle }
            }
        }
        (size, lines) = (low, lines(at: low))
    }

    /// The last line is filled with as many letters as leave room for the ellipsis.
    private mutating func truncate(to count: Int, shaper: Shaper) throws(TextLayoutError) {
        let losesText: Bool = lines[count...].contains { (line: LineRange) in
            !line.clusters.allSatisfy(paragraphs[line.paragraph].isSpace)
        }
        lines.removeSubrange(count...)
        guard losesText else { return }
        let line: LineRange = lines[count - 1]
        let paragraph: Paragraph = paragraphs[line.paragraph]
        let first: Int = line.clusters.lowerBound
        var end: Int = line.clusters.upperBound
        let span: Int = paragraph.spans(in: line.clusters).last ?? 0
        let fonts: [Font] = table.styles[span].fonts.map { table.fonts[$0] }
        let single: Double? = fonts.lazy.compactMap { $0.advance(of: 0x2026) }.first
        if let width = request.width, !measures.isEmpty {
            let dots: Double = single ?? 3 * (fonts.lazy.compactMap { $0.advance(of: 0x2E) }.first ?? 0)
            let room: Double = width / size - dots * table.styles[span].size - table.tracking * (single == nil ? 3 : 1)
            let filled: (end: Int, lastBreak: Int?, width: Double) = measures[line.paragraph].end(
                ofLineFrom: first, width: room, paragraph, table)
            end = filled.width > room ? first : filled.end
            overflows = room < 0
            // A larger span from the next line would make this one higher.
            let own: StyleTable.Extent = extent(of: line)
            let higher: Int? = (min(line.clusters.upperBound, end)..<end).first {
                let next: StyleTable.Extent = table.extent(of: paragraph.spans[$0...$0])
                return next.ascent > own.ascent || next.descent > own.descent
            }
            end = higher ?? end
        }
        while end > first, paragraph.isSpace(end - 1) { end -= 1 }
        do {
            try paragraphs[line.paragraph].cut(
                at: end, ending: single == nil ? "..." : "…", span: span, table, shaper: shaper)
        } catch {
            throw TextLayoutError(
                message: "the text is cut, but for its ellipsis " + error.message, hint: error.hint, span: span,
                missing: error.missing)
        }
        lines[count - 1] = LineRange(
            paragraph: line.paragraph, clusters: first..<paragraphs[line.paragraph].clusters.count)
    }
}
