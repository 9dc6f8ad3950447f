import ShapeSyntax

/// A declaration in a script's outline.
package struct Symbol {
    package enum Kind {
        case constant, variable, parameter, function, modifier
    }

    package let name: String
    package let kind: Kind
    package let nameSpan: Span
    /// Of its whole statement.
    package let span: Span
    package let children: [Symbol]

    /// Those in a node, at any depth.
    package static func all(in node: SyntaxNode) -> [Symbol] {
        let children: [SyntaxNode] = node.children
        let inner: [Symbol] = children.flatMap(all)
        let kind: Kind? =
            switch node.kind {
            case .binding: node.firstToken.kind == .var ? .variable : .constant
            case .param: .parameter
            case .function, .shape: .function
            case .modifier: .modifier
            default: nil
            }
        guard let kind, let pattern = children.first else { return inner }
        let names: [Token] = node.tree.tokens[pattern.tokenRange].filter {
            $0.kind == .name && node.tree.file.text(in: $0.span) != "_"
        }
        return names.map {
            Symbol(
                name: node.tree.file.text(in: $0.span), kind: kind, nameSpan: $0.span, span: node.span,
                children: names.count == 1 ? inner : [])
        } + (names.count == 1 ? [] : inner)
    }
}
