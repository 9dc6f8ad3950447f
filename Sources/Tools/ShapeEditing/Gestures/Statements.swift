import ShapeSyntax

/// The statements that a cursor or a timeline points at.
extension SyntaxTree {
    /// Where the calls are that draw what a line says: in its innermost statement or, for a bare name such as `logo`,
    /// where that is declared. Lines count from 1.
    package func spans(drawingFor line: Int) -> [Span] {
        guard line >= 1, line <= file.line(at: file.end), case let whole = file.span(ofLine: line),
            let first = tokens[tokenIndex(at: whole.start)...].firstIndex(where: { !$0.kind.isTrivia }),
            tokens[first].span.start < whole.end,
            let statement = nodes(holdingToken: first).last(where: \.kind.isStatement)
        else { return [] }
        guard statement.kind == .expressionStatement, let name = statement.children.first, name.kind == .name else {
            return [statement.span]
        }
        return allNodes.filter { $0.kind == .binding && $0.children.first?.text == name.text }.map(\.span)
    }

    /// A few words for the block of the call at a span: the comment above the call, or else how the block starts.
    package func title(ofBlockAt name: Span) -> String? {
        let index: Int = tokenIndex(at: name.start)
        let comment: Token? = tokens[..<index].reversed().prefix(while: \.kind.isTrivia).first {
            $0.kind == .lineComment && $0.startsLine
        }
        let block: SyntaxNode? = nodes(holdingToken: index).last { $0.kind == .call }?.children.last
        guard let span = comment?.span ?? block?.children.first(where: \.kind.isStatement)?.span else { return nil }
        let text: String = String(decoding: file.bytes(in: span).prefix(400), as: UTF8.self)
        return String(text.drop { $0 == "/" }.split(whereSeparator: \.isWhitespace).joined(separator: " ").prefix(80))
    }
}
