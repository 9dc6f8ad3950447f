/// A place in a `SyntaxTree`. All but the root start and end with a token that is not trivia, so the comments around a
/// statement belong to its block.
package struct SyntaxNode: Sendable {
    package enum Element {
        case node(SyntaxNode)
        case token(Token)

        package var node: SyntaxNode? { if case .node(let node) = self { node } else { nil } }
        package var token: Token? { if case .token(let token) = self { token } else { nil } }
    }

    package let tree: SyntaxTree
    let index: Int

    package var kind: SyntaxKind { tree.nodes[index].kind }

    /// Indexes into the tree's tokens.
    package var tokenRange: Range<Int> {
        let tokens: Range<Int32> = tree.nodes[index].tokens
        return Int(tokens.lowerBound)..<Int(tokens.upperBound)
    }

    package var firstToken: Token { tree.tokens[tokenRange.lowerBound] }
    package var lastToken: Token { tree.tokens[tokenRange.upperBound - 1] }
    package var span: Span { firstToken.span.through(lastToken.span) }

    package var children: [SyntaxNode] { tree.nodes.children(of: index) { SyntaxNode(tree: tree, index: $0) } }

    /// Its children and its own tokens, in order.
    package var elements: [Element] {
        var elements: [Element] = []
        var next: Int = tokenRange.lowerBound
        for child in children {
            elements += tree.tokens[next..<child.tokenRange.lowerBound].map(Element.token)
            elements.append(.node(child))
            next = child.tokenRange.upperBound
        }
        return elements + tree.tokens[next..<tokenRange.upperBound].map(Element.token)
    }

    /// Its elements without the trivia.
    package var parts: [Element] { elements.filter { $0.token?.kind.isTrivia != true } }

    /// The first token after it that is not trivia.
    package var nextToken: Token? { tree.tokens[tokenRange.upperBound...].first { !$0.kind.isTrivia } }

    /// The source that it was read from, put together from its elements.
    package var text: String {
        var bytes: [UInt8] = []
        var waiting: [Element] = [.node(self)]
        while let element = waiting.popLast() {
            switch element {
            case .node(let node): waiting += node.elements.reversed()
            case .token(let token): bytes += tree.file.bytes(in: token.span)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The `///` lines right above it, as one line.
    package var documentation: String? {
        guard firstToken.startsLine else { return nil }
        var lines: [String] = []
        var line: Int = tree.file.line(at: span.start)
        for token in tree.tokens[..<tokenRange.lowerBound].reversed() {
            guard token.kind.isTrivia else { break }
            guard token.kind == .lineComment else { continue }
            let comment: String = tree.file.text(in: token.span)
            line -= 1
            guard token.startsLine, tree.file.line(at: token.span.start) == line, comment.hasPrefix("///") else {
                break
            }
            lines.append(comment.dropFirst(3).split(whereSeparator: \.isWhitespace).joined(separator: " "))
        }
        return lines.isEmpty ? nil : lines.reversed().joined(separator: " ")
    }
}
