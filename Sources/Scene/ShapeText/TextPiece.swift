import ShapeGeometry

package enum TextUnit: Sendable, BitwiseCopyable {
    case letter, word, line
}

/// Some letters of a block that follow one another, with the spaces after them.
package struct TextPiece: Equatable, BitwiseCopyable {
    private var first: Int
    private var end: Int
    /// As wide as its letters without the spaces, and as high as their line.
    package private(set) var box: Rect
    package let baseline: Double

    fileprivate init(_ letters: Range<Int>, box: Rect, baseline: Double) {
        (first, end, self.box, self.baseline) = (letters.lowerBound, letters.upperBound, box, baseline)
    }

    package var letters: Range<Int> { first..<end }

    package func joined(with next: TextPiece) -> TextPiece {
        TextPiece(first..<next.end, box: box.union(next.box), baseline: baseline)
    }
}

extension TextBlock {
    /// In the order of reading. An empty line is a piece too, so that lines keep their numbers.
    package func pieces(_ unit: TextUnit, in part: TextPiece?) -> [TextPiece] {
        let range: Range<Int> = part?.letters ?? letters.indices
        guard unit != .line else {
            if part == nil { return lines.map { piece($0.letters, on: $0) } }
            guard let first = letters[range].first, let last = letters[range].last(where: { !$0.isBlank }) else {
                return []
            }
            return lines[Int(first.line)...Int(last.line)].map { piece($0.letters.clamped(to: range), on: $0) }
        }
        var starts: [Int] = []
        var line: Int32 = -1
        var startsWord: Bool = false
        for index in range {
            // A word may start with a mark that never shows.
            startsWord = startsWord || letters[index].startsWord
            guard !letters[index].isBlank else { continue }
            if unit == .letter || startsWord || letters[index].line != line { starts.append(index) }
            (line, startsWord) = (letters[index].line, false)
        }
        return zip(starts, starts.dropFirst() + [range.upperBound]).map { (start: Int, end: Int) in
            piece((start == starts[0] ? range.lowerBound : start)..<end, on: lines[Int(letters[start].line)])
        }
    }

    /// Indexes into `glyphs`, in their order.
    package func glyphIndexes(of part: TextPiece?) -> [Int] {
        part.map { letters[$0.letters].flatMap(\.glyphs).sorted() } ?? Array(glyphs.indices)
    }

    /// Neighbours of one span share one.
    package func underlines(of part: TextPiece?) -> [(box: Rect, span: Int)] {
        guard hasUnderlines else { return [] }
        var found: [(box: Rect, span: Int)] = []
        for letter in letters[part?.letters ?? letters.indices] {
            guard let underline = underlines[Int(letter.span)] else { continue }
            let box: Rect = Rect(
                origin: Point(letter.minX, lines[Int(letter.line)].baseline + underline.offset),
                size: Size(letter.maxX + letter.spacing - letter.minX, underline.thickness))
            guard box.hasArea else { continue }
            if let last = found.last, last.span == letter.span,
                last.box.expanded(x: box.height / 100, y: 0).intersection(box).hasArea
            {
                found[found.count - 1].box = last.box.union(box)
            } else {
                found.append((box, Int(letter.span)))
            }
        }
        return found
    }

    private func piece(_ range: Range<Int>, on line: Line) -> TextPiece {
        let shown: [Letter] = letters[range].filter { !$0.isBlank }
        let box: Rect = Rect(
            minX: shown.map(\.minX).min() ?? line.minX, minY: line.top, maxX: shown.map(\.maxX).max() ?? line.minX,
            maxY: line.bottom)
        return TextPiece(range, box: box, baseline: line.baseline)
    }
}
