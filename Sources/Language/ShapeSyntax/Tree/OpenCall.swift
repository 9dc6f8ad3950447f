/// The call whose arguments are being written at the end of a text.
package struct OpenCall {
    /// A modifier's comes with its dot.
    package let callee: String
    /// How many arguments come before the one being written.
    package let position: Int
    /// The label of the one being written.
    package let label: String?

    /// Nil unless the innermost open bracket among `nodes`, which go from the outside in, is that of a named call.
    package init?(innermostOf nodes: [SyntaxNode]) {
        guard let depth = nodes.lastIndex(where: \.isOpenBracket), nodes[depth].kind == .argumentList,
            let callee = nodes[depth - 1].children.first
        else { return nil }
        let file: SourceFile = callee.tree.file
        switch callee.kind {
        case .name: self.callee = file.text(in: callee.span)
        // A modifier that starts a text reads as a symbol.
        case .member, .symbol: self.callee = "." + file.text(in: callee.lastToken.span)
        default: return nil
        }
        position = nodes[depth].elements.count { $0.tokenKind == .comma }
        let start: SyntaxNode? = nodes[depth].children.dropFirst(position).first?.children.first
        label = start.flatMap { $0.kind == .identifier ? file.text(in: $0.span) : nil }
    }
}

extension SyntaxNode {
    fileprivate var isOpenBracket: Bool {
        switch kind {
        case .argumentList, .parentheses: elements.last?.tokenKind != .rightParen
        case .list, .record, .index: elements.last?.tokenKind != .rightBracket
        case .block, .closure: elements.last?.tokenKind != .rightBrace
        default: false
        }
    }
}

extension SyntaxNode.Element {
    fileprivate var tokenKind: Token.Kind? { if case .token(let token) = self { token.kind } else { nil } }
}
