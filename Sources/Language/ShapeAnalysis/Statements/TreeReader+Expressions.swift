import ShapeSyntax

extension TreeReader {
    mutating func expression(_ node: SyntaxNode) -> Expression { Expression(kind(of: node), at: node.span) }

    /// One of a node's children, which has at least one.
    mutating func expression(_ index: Int, of parts: [SyntaxNode]) -> Expression {
        guard index < parts.count else { return Expression(.missing, at: parts[parts.count - 1].span.emptyAtEnd) }
        return expression(parts[index])
    }

    private mutating func kind(of node: SyntaxNode) -> Expression.Kind {
        let parts: [SyntaxNode] = node.children
        switch node.kind {
        case .number: return number(node.firstToken)
        case .color: return .color(file.color(node.firstToken))
        case .string: return (try? file.string(node.firstToken)).map { .string($0) } ?? .missing
        case .boolean: return .boolean(node.firstToken.kind == .true)
        case .nil: return .nothing
        case .name: return .name(name(node))
        case .interpolation: return .interpolation(parts.map { expression($0) })
        case .list: return .list(parts.map { expression($0) })
        case .record: return .record(parts.map { field($0.children) })
        case .closure: return .closure(FunctionSyntax(parameters: parameters(among: parts), body: statements(parts)))
        default: return parts.isEmpty ? .missing : compound(node, parts)
        }
    }

    private mutating func compound(_ node: SyntaxNode, _ parts: [SyntaxNode]) -> Expression.Kind {
        if node.kind == .symbol { return .symbol(name(parts[0]).text) }
        let first: Expression = expression(parts[0])
        switch node.kind {
        case .parentheses: return parts.count == 1 ? first.kind : .point(first, expression(parts[1]))
        case .prefix: return signed(first, by: node.firstToken.kind)
        case .binary:
            guard let operation = parts[0].nextToken?.kind.infix?.operation else { return .missing }
            return .binary(operation, first, expression(1, of: parts))
        case .conditional: return .conditional(first, expression(1, of: parts), expression(2, of: parts))
        case .member: return parts.count > 1 ? .member(first, name(parts[1])) : first.kind
        case .index: return .index(first, expression(1, of: parts))
        case .call:
            let span: Span = parts[min(1, parts.count - 1)].span.through(node.span)
            return .call(
                CallSyntax(callee: first, arguments: parts.dropFirst().flatMap { arguments($0) }, argumentSpan: span))
        default: return .missing
        }
    }

    private func number(_ token: Token) -> Expression.Kind {
        switch try? file.number(token) {
        case .number(let value): .number(value)
        case .angle(let degrees): .angle(degrees: degrees)
        case nil: .missing
        }
    }

    private func signed(_ operand: Expression, by sign: Token.Kind) -> Expression.Kind {
        switch (sign, operand.kind) {
        case (.not, _): .not(operand)
        case (.plus, _): operand.kind
        case (_, .number(let value)): .number(-value)
        case (_, .angle(let degrees)): .angle(degrees: -degrees)
        default: .negate(operand)
        }
    }

    private mutating func field(_ parts: [SyntaxNode]) -> (name: Name, value: Expression) {
        var key: Name = name(parts[0])
        if parts[0].kind == .string { key.text = (try? file.string(parts[0].firstToken)) ?? key.text }
        let value: Expression = expression(1, of: parts)
        noteField(key.text, value)
        return (key, value)
    }

    /// Those of an argument list, or a trailing block.
    private mutating func arguments(_ node: SyntaxNode) -> [ArgumentSyntax] {
        guard node.kind == .argumentList else { return [ArgumentSyntax(value: expression(node), isTrailing: true)] }
        return node.children.compactMap { (argument: SyntaxNode) in
            let parts: [SyntaxNode] = argument.children
            guard let first = parts.first else { return nil }
            guard first.kind == .identifier else { return ArgumentSyntax(value: expression(first)) }
            return ArgumentSyntax(label: name(first), value: expression(1, of: parts))
        }
    }
}
