import ShapeLibrary
import ShapeSyntax

/// The one style. It changes nothing but spaces and line ends, and needs a deep stack.
package enum Formatter {
    /// In order. They are checked to leave the same tree.
    package static func edits(for tree: SyntaxTree) throws(Faults) -> [TextEdit] {
        guard tree.faults.isEmpty else { throw Faults(tree.faults) }
        let lines: LineBreaker = LineBreaker(Outliner.outline(of: tree))
        var edits: [TextEdit] = []
        var size: Int = 0
        var start: UInt32 = tree.file.base
        for (index, piece) in lines.outline.pieces.enumerated() {
            let gap: Span = Span(start, piece.span.start)
            let text: String = gapText(before: index, in: lines)
            if !text.utf8.elementsEqual(tree.file.bytes(in: gap)) { edits.append(TextEdit(gap, text)) }
            start = piece.span.end
            size += text.utf8.count + Int(piece.span.end - piece.span.start)
            guard size <= Sandbox.largestScript else {
                let message: String =
                    "formatted, the script would be larger than \(Sandbox.largestScript >> 20) MiB, which is the limit"
                throw Faults([Fault(message, at: piece.span)])
            }
        }
        guard edits.isEmpty || Parser.parse(SourceFile(name: "", text: tree.file.text(applying: edits))).readsAs(tree)
        else {
            throw Faults([Fault("this script cannot be formatted without changing how it reads", at: edits[0].span)])
        }
        return edits
    }

    private static func gapText(before index: Int, in lines: LineBreaker) -> String {
        var piece: Piece = lines.outline.pieces[index]
        let isFirst: Bool = piece.enclosure.map { lines.outline.enclosures[$0].firstPiece == index } ?? false
        // No blank line stands next to a bracket, on its inner side.
        if piece.isCloser || (isFirst && piece.comments.isEmpty) { piece.lineEnds = min(piece.lineEnds, 1) }
        if isFirst, let first = piece.comments.first { piece.comments[0].lineEnds = min(first.lineEnds, 1) }
        var text: String = ""
        func separate(lineEnds: Int, indent: Int, otherwise space: String) {
            guard lineEnds > 0 else {
                text += index == 0 && text.isEmpty ? "" : space
                return
            }
            text +=
                String(repeating: "\n", count: lineEnds)
                + String(repeating: " ", count: indent * LineBreaker.indentWidth)
        }
        let followsOpener: Bool =
            index > 0 && [.leftParen, .leftBracket].contains(lines.outline.pieces[index - 1].kind)
        for comment in piece.comments {
            separate(
                lineEnds: comment.lineEnds, indent: lines.indents[index] + (piece.isCloser ? 1 : 0),
                otherwise: comment.isLine ? "  " : followsOpener && text.isEmpty ? "" : " ")
            var bytes: ArraySlice<UInt8> = lines.outline.file.bytes(in: comment.span)
            while let last = bytes.last, " \t".utf8.contains(last) { bytes.removeLast() }
            text += String(decoding: bytes, as: UTF8.self)
        }
        let isTight: Bool = piece.isCloser || piece.kind == .comma || piece.comments.isEmpty
        separate(
            lineEnds: piece.lineEnds, indent: lines.indents[index], otherwise: isTight && !piece.gap.hasSpace ? "" : " "
        )
        return text
    }
}
