import ShapeStrings
import ShapeSyntax

/// Puts an outline on lines. It only ever adds line ends to the author's, and stops when it can add no more. So its
/// result, read again, needs none.
struct LineBreaker {
    static let width: Int = 120
    static let indentWidth: Int = 4
    /// Deeper lines are not wrapped, since little would fit on the next one.
    private static let deepestWrap: Int = 20

    private(set) var outline: Outline
    /// For each piece, the steps by which its line is indented.
    private(set) var indents: [Int]
    private var chainIndents: [Int: Int] = [:]

    init(_ outline: Outline) {
        self.outline = outline
        indents = Array(repeating: 0, count: outline.pieces.count)
        for piece in outline.forcedBreaks { breakLine(before: piece) }
        for piece in outline.pieces where piece.startsLine { open(piece.enclosure) }
        while wrapLongLines() {}
    }

    /// Gives whether any was wrapped. That can open brackets further up, and so move lines that it has passed.
    private mutating func wrapLongLines() -> Bool {
        var hasWrapped: Bool = false
        var (previous, start): (Int, Int) = (0, 0)
        chainIndents = [:]
        while start < indents.count {
            let indent: Int = indentation(at: start, afterLineAt: previous)
            while indent <= LineBreaker.deepestWrap, let piece = placeToWrap(lineAt: start, indent: indent) {
                wrap(before: piece)
                hasWrapped = true
            }
            previous = start
            repeat {
                indents[start] = indent
                start += 1
                if startsBody(start, ofHeaderBefore: previous) {
                    open(outline.pieces[start].enclosure)
                    hasWrapped = true
                }
            } while start < indents.count && !outline.pieces[start].startsLine
        }
        return hasWrapped
    }

    /// A block that has a header of several lines does not stay on the last of them.
    private func startsBody(_ piece: Int, ofHeaderBefore line: Int) -> Bool {
        guard piece < indents.count, let enclosure = enclosure(of: piece), enclosure.firstPiece == piece else {
            return false
        }
        return enclosure.holdsStatements && !enclosure.isOpen && outline.pieces[piece].gap.anchor ?? line < line
    }

    private mutating func indentation(at piece: Int, afterLineAt previous: Int) -> Int {
        let gap: Gap = outline.pieces[piece].gap
        guard let anchor = gap.anchor else { return 0 }
        guard let chain = gap.chain else { return indents[anchor] + gap.steps }
        // Modifiers line up under a closing bracket.
        let isUnderCloser: Bool = previous > anchor && outline.pieces[previous].isCloser
        let indent: Int = chainIndents[chain] ?? (isUnderCloser ? indents[previous] : indents[anchor] + 1)
        chainIndents[chain] = indent
        return indent
    }

    /// Nil if the line fits, or cannot be helped.
    private func placeToWrap(lineAt start: Int, indent: Int) -> Int? {
        var column: Int = indent * LineBreaker.indentWidth + width(of: start, startsLine: true)
        var best: (piece: Int, depth: Int)?
        for piece in outline.pieces.indices.dropFirst(start + 1).dropLast() {
            if outline.pieces[piece].startsLine { break }
            let depth: Int? = wrapDepth(before: piece)
            guard column <= LineBreaker.width else {
                if best != nil { break }
                // Past the edge, opening a list would only add lines.
                let isInClosedList: Bool = enclosure(of: piece).map { !$0.isOpen && !$0.holdsStatements } ?? false
                if depth != nil, !isInClosedList { return piece }
                continue
            }
            if let depth, depth <= best?.depth ?? depth { best = (piece, depth) }
            column += width(of: piece, startsLine: false)
        }
        return column > LineBreaker.width ? best?.piece : nil
    }

    private func wrapDepth(before piece: Int) -> Int? {
        guard case .wraps(let group) = outline.pieces[piece].gap.breaking, mayStartLine(piece) else { return nil }
        return outline.groups[group].depth
    }

    private mutating func wrap(before piece: Int) {
        guard case .wraps(let group) = outline.pieces[piece].gap.breaking else { return }
        if let enclosure = enclosure(of: piece), enclosure.group == group, !enclosure.isOpen {
            return open(outline.pieces[piece].enclosure)
        }
        for member in outline.groups[group].fills ? [piece] : outline.groups[group].pieces { breakLine(before: member) }
    }

    private mutating func breakLine(before piece: Int) {
        addLineEnd(before: piece)
        if outline.pieces[piece].startsLine { open(outline.pieces[piece].enclosure) }
    }

    /// Blocks around it open too. Lists further out may stay tight around it.
    private mutating func open(_ first: Int?) {
        var waiting: [Int] = first.map { [$0] } ?? []
        while let index = waiting.popLast() {
            let enclosure: Enclosure = outline.enclosures[index]
            guard !enclosure.isOpen else { continue }
            outline.enclosures[index].isOpen = true
            for piece in [enclosure.firstPiece, enclosure.closer] { if let piece { addLineEnd(before: piece) } }
            var outer: Int? = enclosure.parent
            while let next = outer, !outline.enclosures[next].holdsStatements {
                outer = outline.enclosures[next].parent
            }
            waiting += [enclosure.sibling, outer].compactMap { $0 }
        }
    }

    private mutating func addLineEnd(before index: Int) {
        let piece: Piece = outline.pieces[index]
        guard !piece.startsLine, mayStartLine(index) else { return }
        // A comment stays with the value that it stands beside.
        if piece.comments.isEmpty || piece.isCloser || piece.gap.chain != nil {
            outline.pieces[index].lineEnds = 1
        } else {
            outline.pieces[index].comments[0].lineEnds = 1
        }
    }

    /// Outside a list, the parser refuses a line that starts with the sign `+`.
    private func mayStartLine(_ piece: Int) -> Bool {
        outline.pieces[piece].kind != .plus || enclosure(of: piece)?.holdsStatements == false
    }

    private func enclosure(of piece: Int) -> Enclosure? {
        outline.pieces[piece].enclosure.map { outline.enclosures[$0] }
    }

    /// With its space. Comments take no room, so that adding one never moves code.
    private func width(of index: Int, startsLine: Bool) -> Int {
        let piece: Piece = outline.pieces[index]
        let bytes: ArraySlice<UInt8> = outline.file.bytes(in: piece.span).prefix { $0 != UInt8(ascii: "\n") }
        let isPlain: Bool = bytes.count > 4 * LineBreaker.width || bytes.allSatisfy { $0 < 0x80 }
        return (isPlain ? bytes.count : String(decoding: bytes, as: UTF8.self).terminalWidth)
            + (piece.gap.hasSpace && !startsLine ? 1 : 0)
    }
}
