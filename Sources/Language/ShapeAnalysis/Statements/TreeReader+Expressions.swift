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
        case .name:
            let name: Name = name(node)
            if node.firstToken.kind == .shorthand, shorthands[name.text] == nil { shorthands[name.text] = name }
            return .name(name)
        case .interpolation: return .interpolation(parts.map { expression($0) })
        case .list: return .list(parts.map { expression($0) })
        case .record: return record(parts.map(\.children))
        case .closure: return .closure(closure(parts, at: node.span))
        case .clauses: return .clauses(parts.flatMap { clauses($0) })
        default: return parts.isEmpty ? .missing : compound(node, parts)
        }
    }

    private mutating func compound(_ node: SyntaxNode, _ parts: [SyntaxNode]) -> Expression.Kind {
        if node.kind == .symbol { return .symbol(name(parts[0]).text) }
        let first: Expression = expression(parts[0])
        switch node.kind {
        case .parentheses: return parts.count == 1 ? first.kind : .point(first, expression(parts[1]))
        case .prefix: return signed(first, by: node.firstToken.kind)
        case .unwrap: return .unwrap(first)
        case .binary:
            guard let operation = parts[0].nextToken?.kind.infix?.operation else { return .missing }
            return .binary(operation, first, expression(1, of: parts))
        case .conditional: return .conditional(first, expression(1, of: parts), expression(2, of: parts))
        case .member: return parts.count > 1 ? .member(first, name(parts[1])) : first.kind
        case .index: return .index(first, expression(1, of: parts))
        case .call:
            let span: Span = parts[min(1, parts.count - 1)].span.through(node.span)
            return call(
                CallSyntax(callee: first, arguments: parts.dropFirst().flatMap { arguments($0) }, argumentSpan: span))
        default: return .missing
        }
    }

    /// `.degrees(x)` is `x * 1deg`, and `.radians(x)` is `x * 1rad`.
    private mutating func call(_ syntax: CallSyntax) -> Expression.Kind {
        if case .symbol(let unit) = syntax.callee.kind, unit == "degrees" || unit == "radians",
            syntax.arguments.count == 1, syntax.arguments[0].label == nil
        {
            let one: Expression = Expression(.angle(degrees: unit == "degrees" ? 1 : 180 / .pi), at: syntax.callee.span)
            return .binary(.multiply, syntax.arguments[0].value, one)
        }
        if let root = Expression(.call(syntax), at: syntax.argumentSpan).change?.target.rootName {
            partlyAssignedNames.insert(root.text)
        }
        return .call(syntax)
    }

    /// With no names, it has as many parameters as its highest `$n` needs.
    private mutating func closure(_ parts: [SyntaxNode], at span: Span) -> FunctionSyntax {
        let outer: [String: Name] = shorthands
        shorthands = [:]
        defer { shorthands = outer }
        var syntax: FunctionSyntax = FunctionSyntax(parameters: parameters(among: parts), body: statements(parts))
        guard syntax.parameters.isEmpty, let last = shorthands.keys.max().flatMap({ Int($0.dropFirst()) }) else {
            return syntax
        }
        syntax.parameters = (0...last).map {
            FunctionSyntax.Parameter(name: shorthands["$\($0)"] ?? Name("_", at: span.emptyAtStart))
        }
        return syntax
    }

    /// A pattern of several parts is matched once its value is known not to be nil.
    private mutating func clauses(_ node: SyntaxNode) -> [Clause] {
        guard node.kind == .optionalBinding else { return [.test(expression(node))] }
        let parts: [SyntaxNode] = node.children
        guard let first = parts.first else { return [] }
        let isVariable: Bool = node.firstToken.kind == .var
        let names: Pattern = pattern(first)
        if case .name(let name) = names {
            let value: Expression = parts.count > 1 ? expression(parts[1]) : Expression(.name(name), at: name.span)
            return [.binding(names, value, isVariable: isVariable)]
        }
        let whole: Name = Name("(\(first.span.start))", at: first.span.emptyAtStart)
        return [
            .binding(.name(whole), expression(1, of: parts), isVariable: false),
            .binding(names, Expression(.name(whole), at: whole.span), isVariable: isVariable),
        ]
    }

    private mutating func record(_ fields: [[SyntaxNode]]) -> Expression.Kind {
        func isNamed(_ parts: [SyntaxNode]) -> Bool { parts[0].kind == .identifier || parts[0].kind == .string }
        let fields: [[SyntaxNode]] = fields.filter { !$0.isEmpty }
        guard !fields.allSatisfy(isNamed) else { return .record(fields.map { field($0) }) }
        return .keyedRecord(
            fields.map { (parts: [SyntaxNode]) in
                if isNamed(parts), case (let name, let value) = field(parts) {
                    return (Expression(.string(name.text), at: name.span), value)
                }
                let key: Expression = expression(parts[0])
                let value: Expression = expression(1, of: parts)
                noteField(nil, value)
                return (key, value)
            })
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
