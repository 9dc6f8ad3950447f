import ShapeAnalysis
import ShapeInterpreter
import ShapeSyntax

/// What a token is, for colouring.
package struct Highlight {
    /// The raw values are the names that editors' themes know.
    package enum Kind: String, CaseIterable {
        case keyword, comment, string, number, variable, parameter, function, method, property
        case symbol = "enumMember"
    }

    package let span: Span
    package let kind: Kind
    package var isDeclaration: Bool = false
    package var isConstant: Bool = false
    package var isBuiltin: Bool = false
}

extension AnalysedScript {
    /// In order.
    package var highlights: [Highlight] {
        var words: [UInt32: Highlight] = [:]
        var parameters: Set<Span> = []
        for node in tree.allNodes {
            guard let (span, kind) = role(ofWordIn: node) else { continue }
            words[span.start] = Highlight(span: span, kind: kind)
            if node.kind == .parameter { parameters.insert(span) }
        }
        func highlight(_ name: Name, _ declaration: Declaration) -> Highlight {
            let isParameter: Bool = parameters.contains(declaration.name.span) || name.text.hasPrefix("$")
            let kind: Highlight.Kind =
                declaration.isModifier
                ? .method : declaration.isFunction ? .function : isParameter ? .parameter : .variable
            return Highlight(
                span: name.span, kind: kind, isDeclaration: name.span == declaration.name.span,
                isConstant: kind == .variable && !declaration.isVariable)
        }
        for use in analysis.uses where use.name.span.start < use.name.span.end {
            if let declaration = use.declaration {
                words[use.name.span.start] = highlight(use.name, declaration)
            } else if let builtin = catalog.builtin(named: use.name.text, isCalled: true) {
                let kind: Highlight.Kind = builtin.isMember ? .method : builtin.isCalled ? .function : .variable
                words[use.name.span.start] = Highlight(
                    span: use.name.span, kind: kind, isConstant: kind == .variable, isBuiltin: true)
            }
        }
        for declaration in analysis.declarations where declaration.name.span.start < declaration.name.span.end {
            words[declaration.name.span.start] = highlight(declaration.name, declaration)
        }
        return tree.tokens.compactMap { (token: Token) in
            (token.kind == .end ? nil : words[token.span.start])
                ?? token.kind.highlight.map { Highlight(span: token.span, kind: $0) }
        }
    }

    /// For the words whose place in the tree says what they are.
    private func role(ofWordIn node: SyntaxNode) -> (Span, Highlight.Kind)? {
        switch node.kind {
        case .shape, .modifier, .param, .import, .guard: (node.firstToken.span, .keyword)
        case .for: node.parts.compactMap(\.token).first { text(in: $0.span) == "where" }.map { ($0.span, .keyword) }
        case .member, .symbol:
            node.children.last.flatMap {
                $0.kind == .identifier ? ($0.span, node.kind == .member ? .property : .symbol) : nil
            }
        case .argument, .field:
            node.children.first.flatMap {
                $0.kind == .identifier ? ($0.span, node.kind == .field ? .property : .parameter) : nil
            }
        case .parameter: node.children.last { $0.kind == .identifier }.map { ($0.span, .parameter) }
        default: nil
        }
    }
}

extension Token.Kind {
    fileprivate var highlight: Highlight.Kind? {
        switch self {
        case .lineComment, .blockComment, .shebang: .comment
        case .string, .stringStart, .stringMiddle, .stringEnd: .string
        case .number, .color: .number
        case .name, .shorthand: .variable
        default: !isTrivia && isWord ? .keyword : nil
        }
    }
}
