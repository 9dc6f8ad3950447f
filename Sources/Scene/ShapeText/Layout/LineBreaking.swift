/// Tab stops, at size 1: one every eight spaces.
struct TabStops {
    private let spacing: Double

    init(font: Font) { spacing = max(8 * font.spaceWidth, 0.01) }

    func next(after x: Double) -> Double { ((x / spacing + 1e-9).rounded(.down) + 1) * spacing }
}

extension Paragraph {
    private static let glue: Set<UInt32> = [0xA0, 0x202F, 0x2060]
    private static let closers: Set<UInt32> = Set(
        ",.:;!?)]}、。，．：；！？）］｝〉》」』】〕”’…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ".unicodeScalars.map(\.value))
    private static let openers: Set<UInt32> = Set("([{（［｛〈《「『【〔“‘".unicodeScalars.map(\.value))

    /// Fills each line in turn. A word that is too long for any line breaks between characters.
    func lines(width: Double, advances: [Double], tabs: TabStops) -> [Range<Int>] {
        var lines: [Range<Int>] = []
        var first: Int = 0
        while first < clusters.count {
            var end: Int = first
            var lastBreak: Int?
            var x: Double = 0
            var hasWord: Bool = false
            while end < clusters.count {
                let cluster: Range<Int> = clusters[end]
                if hasWord, mayBreak(before: end) { lastBreak = end }
                x = styles[cluster.lowerBound].isTab ? tabs.next(after: x) : advances[cluster].reduce(x, +)
                if !isSpace(end) {
                    if x > width * (1 + 1e-9), end > first { break }
                    hasWord = true
                }
                end += 1
            }
            if end < clusters.count { end = lastBreak ?? end }
            // The spaces at a break take no room.
            let last: Int = (first..<end).last { !isSpace($0) } ?? first
            lines.append(clusters[first].lowerBound..<clusters[last].upperBound)
            first = end
        }
        return lines.isEmpty ? [0..<0] : lines
    }

    private func isSpace(_ cluster: Int) -> Bool {
        switch scalars[clusters[cluster].lowerBound] {
        case 9, 32, 0x1680, 0x2000...0x2006, 0x2008...0x200B, 0x205F, 0x3000: true
        default: false
        }
    }

    private func mayBreak(before cluster: Int) -> Bool {
        let previous: UInt32 = scalars[clusters[cluster - 1].lowerBound]
        let next: UInt32 = scalars[clusters[cluster].lowerBound]
        if isSpace(cluster) { return false }
        if isSpace(cluster - 1) { return true }
        if [0x2D, 0x2010, 0x2013, 0x2014].contains(previous) {
            // Not after a minus sign, nor within a range of numbers.
            return cluster > 1 && !isSpace(cluster - 2) && !(0x30...0x39).contains(next) && !Self.closers.contains(next)
        }
        guard Self.isIdeographic(previous) || Self.isIdeographic(next) else { return false }
        let isGlued: Bool = Self.glue.contains(previous) || Self.glue.contains(next)
        return !isGlued && !Self.closers.contains(next) && !Self.openers.contains(previous)
    }

    private static func isIdeographic(_ scalar: UInt32) -> Bool {
        switch scalar {
        case 0x2E80...0x9FFF, 0xAC00...0xD7AF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF: true
        default: false
        }
    }
}
