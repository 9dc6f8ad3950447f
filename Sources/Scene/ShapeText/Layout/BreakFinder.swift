import CBreakShim

/// Finds where lines and words may end, by Unicode's rules and ICU's dictionaries.
final class BreakFinder {
    private var lines: UnsafeMutableRawPointer?
    private var words: UnsafeMutableRawPointer?

    deinit {
        shape_breaker_close(lines)
        shape_breaker_close(words)
    }

    /// For each cluster, whether a line may start with it.
    func lineStarts(in paragraph: Paragraph) throws(TextLayoutError) -> [Bool] {
        lines = lines ?? shape_breaker_open(true)
        return try starts(in: paragraph, by: lines)
    }

    /// For each cluster, whether a word starts there. Punctuation stays with its word.
    func wordStarts(in paragraph: Paragraph) throws(TextLayoutError) -> [Bool] {
        var found: [Bool] = paragraph.clusters.indices.map { $0 == 0 || paragraph.isSpace($0 - 1) }
        // Thai, Chinese, Japanese and their neighbours write no spaces.
        func isUnspaced(_ cluster: Int) -> Bool {
            paragraph.firstScalar(of: cluster) >= 0xE00
                && Unicode.Scalar(paragraph.firstScalar(of: cluster))?.properties.generalCategory == .otherLetter
        }
        guard found.indices.contains(where: isUnspaced) else { return found }
        words = words ?? shape_breaker_open(false)
        let (ofWords, ofLines): ([Bool], [Bool]) = try (starts(in: paragraph, by: words), lineStarts(in: paragraph))
        for index in found.indices.dropFirst() where ofWords[index] && ofLines[index] {
            found[index] = found[index] || isUnspaced(index) || isUnspaced(index - 1)
        }
        return found
    }

    private func starts(in paragraph: Paragraph, by breaker: UnsafeMutableRawPointer?) throws(TextLayoutError) -> [Bool]
    {
        var units: [UInt16] = []
        let places: [Int] = paragraph.clusters.map { (cluster: Range<Int>) in
            defer { for scalar in paragraph.scalars[cluster] { units += (Unicode.Scalar(scalar) ?? " ").utf16 } }
            return units.count
        }
        var marks: [Bool] = Array(repeating: false, count: units.count + 1)
        guard shape_breaker_mark(breaker, units, Int32(units.count), &marks) else {
            throw TextLayoutError(
                message: "this text needs the ICU library for its breaks, and that cannot be loaded",
                hint: "install the libicu that Shape was built with")
        }
        return places.map { marks[$0] }
    }
}
