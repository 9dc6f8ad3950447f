import ShapeSyntax

/// Reads statements and expressions from the nodes of a syntax tree, whose children `SyntaxKind` lists.
struct TreeReader {
    let file: SourceFile
    let focus: [Span]?
    var partlyAssignedNames: Set<String> = []
    var fields: [FieldValue] = []
    var warnings: [Fault] = []
    /// The first use of each of `$0` to `$9` in the function being read.
    var shorthands: [String: Name] = [:]

    mutating func statements(_ nodes: [SyntaxNode]) -> Block {
        for (first, second) in zip(nodes, nodes.dropFirst()) { checkForSplitReturn(first, second) }
        var block: Block = []
        var rest: ArraySlice<SyntaxNode> = nodes[...]
        while let node = rest.popFirst() {
            // What was skipped after a broken header is most likely its body, and sees its names.
            let lacksBody: Bool =
                [.function, .shape, .modifier, .for].contains(node.kind) && rest.first?.kind == .error
                && node.children.last?.kind != .block
            if let kind = statement(node, skipped: lacksBody ? rest.popFirst() : nil) {
                block.append(Statement(kind, at: node.span))
            }
        }
        return block
    }

    /// Nil for any other node, and for a declaration that breaks off before its name.
    private mutating func statement(_ node: SyntaxNode, skipped: SyntaxNode?) -> Statement.Kind? {
        guard node.kind.isStatement || node.kind == .error else { return nil }
        var parts: [SyntaxNode] = node.children
        if let skipped, !parts.isEmpty { parts.append(skipped) }
        switch node.kind {
        case .error:
            return parts.isEmpty ? nil : .expression(Expression(.list(parts.map { expression($0) }), at: node.span))
        case .break: return .break
        case .continue: return .continue
        case .return: return .return(parts.first.map { expression($0) })
        default: break
        }
        guard let first = parts.first else { return nil }
        switch node.kind {
        case .expressionStatement: return isInFocus(node) ? standalone(expression(first)) : nil
        case .binding:
            let names: Pattern = pattern(first)
            let value: Expression = isInFocus(node) ? value(of: parts, for: names) : Expression(.missing, at: node.span)
            return .binding(names, value, isVariable: node.firstToken.kind == .var)
        case .assignment: return assignment(parts)
        case .function: return .function(name(first), function(parts))
        case .shape: return .function(name(first), shape(parts))
        case .modifier:
            var syntax: FunctionSyntax = function(parts)
            syntax.parameters.insert(FunctionSyntax.Parameter(name: Name("self", at: first.span.emptyAtStart)), at: 0)
            return .modifier(name(first), syntax)
        case .param:
            return .parameter(
                ParameterSyntax(
                    name: name(first), defaultValue: expression(1, of: parts),
                    allowed: parts.count > 2 ? expression(parts[2]) : nil, help: node.documentation))
        case .import: return (try? file.string(first.firstToken)).map { .import($0, first.span) }
        case .if: return branch(parts)
        case .switch: return choice(parts)
        case .guard: return .guard(expression(first), otherwise: body(among: parts))
        case .for: return forLoop(parts)
        case .while: return .whileLoop(expression(first), body(among: parts))
        default: return nil
        }
    }

    private mutating func standalone(_ value: Expression) -> Statement.Kind {
        if let list = value.appendedList { noteChange(to: list) }
        return .expression(value)
    }

    /// `where` is an `if` around the body.
    private mutating func forLoop(_ parts: [SyntaxNode]) -> Statement.Kind {
        let items: Expression = expression(1, of: parts)
        // In `for i in 0..< { … }`, the body has been read as the missing value.
        if parts.count == 2, parts[1].kind != .error, parts[1].lastToken.kind == .rightBrace {
            return .forLoop(
                pattern(parts[0]), Expression(.missing, at: items.span), [Statement(.expression(items), at: items.span)]
            )
        }
        guard parts.count > 2, parts[2].kind != .block, parts[2].kind != .error else {
            return .forLoop(pattern(parts[0]), items, body(among: parts))
        }
        let filter: Statement.Kind = .branch([(expression(parts[2]), body(among: parts))], otherwise: nil)
        return .forLoop(pattern(parts[0]), items, [Statement(filter, at: parts[2].span)])
    }

    /// The value after an `=`. Parentheses that are at once taken apart may hold anything, as a list does.
    private mutating func value(of parts: [SyntaxNode], for names: Pattern) -> Expression {
        guard case .parts = names, parts.count > 1, parts[1].kind == .parentheses, parts[1].children.count > 1 else {
            return expression(1, of: parts)
        }
        return Expression(.list(parts[1].children.map { expression($0) }), at: parts[1].span)
    }

    private mutating func assignment(_ parts: [SyntaxNode]) -> Statement.Kind {
        guard parts[0].kind == .parentheses, case let places = parts[0].children, places.count > 1 else {
            let operation: BinaryOperator? = parts[0].nextToken.flatMap { BinaryOperator(assignment: $0.kind) }
            return assignment(to: expression(parts[0]), operation, expression(1, of: parts))
        }
        // `(a, b) = (b, a)` is a block that names both values, and then assigns each.
        let names: [Name] = places.enumerated().map { Name("(\($0))", at: $1.span.emptyAtStart) }
        let pattern: Pattern = .parts(names.map(Pattern.name), parts[0].span)
        var block: Block = [
            Statement(.binding(pattern, value(of: parts, for: pattern), isVariable: false), at: parts[0].span)
        ]
        for (place, name) in zip(places, names) {
            let step: Statement.Kind = assignment(to: expression(place), nil, Expression(.name(name), at: name.span))
            block.append(Statement(step, at: place.span))
        }
        return .branch([(Expression(.boolean(true), at: parts[0].span), block)], otherwise: nil)
    }

    private mutating func assignment(to target: Expression, _ operation: BinaryOperator?, _ value: Expression)
        -> Statement.Kind
    {
        noteChange(to: target)
        if let name = target.name, value.shortenedName?.text == name.text { partlyAssignedNames.insert(name.text) }
        if case .member(_, let field) = target.kind { noteField(field.text, value) }
        if case .index(_, let key) = target.kind {
            if case .string(let field) = key.kind { noteField(field, value) } else { noteField(nil, value) }
        }
        return .assignment(target: target, operation, value)
    }

    mutating func noteField(_ name: String?, _ value: Expression) {
        fields.append(FieldValue(field: name, mayBeFunction: value.mayGiveFunction, valueName: value.name?.text))
    }

    /// A line that starts like this was surely meant to go on with the `return` above it.
    private mutating func checkForSplitReturn(_ first: SyntaxNode, _ second: SyntaxNode) {
        guard first.kind == .return, second.kind == .expressionStatement, second.firstToken.startsLine,
            [.minus, .leftParen, .leftBracket].contains(second.firstToken.kind), warnings.count < Faults.most
        else { return }
        warnings.append(
            Fault(
                "this line never runs, since the 'return' above it ends with its own line", at: second.span,
                hint: "to go on in the next line, end that one with the operator, or put the whole value in parentheses"
            ))
    }

    private mutating func noteChange(to target: Expression) {
        if target.name == nil, let root = target.rootName { partlyAssignedNames.insert(root.text) }
    }

    private mutating func branch(_ parts: [SyntaxNode]) -> Statement.Kind {
        var branches: [(condition: Expression, body: Block)] = []
        var rest: ArraySlice<SyntaxNode> = parts[...]
        while let next = rest.popFirst() {
            if next.kind == .block { return .branch(branches, otherwise: statements(next.children)) }
            branches.append((expression(next), statements(rest.popFirst()?.children ?? [])))
        }
        return .branch(branches, otherwise: nil)
    }

    private mutating func choice(_ parts: [SyntaxNode]) -> Statement.Kind {
        let subject: Expression = expression(parts[0])
        var cases: [(patterns: [Expression], body: Block)] = []
        for part in parts.dropFirst() {
            let inside: [SyntaxNode] = part.children
            if part.firstToken.kind == .default { return .choice(subject, cases, otherwise: statements(inside)) }
            let patterns: [SyntaxNode] = inside.filter { !$0.kind.isStatement && $0.kind != .error }
            cases.append((patterns.map { expression($0) }, statements(inside)))
        }
        return .choice(subject, cases, otherwise: nil)
    }

    /// `shape name(a) in box { … }` is `func name(a) { path { box in … } }`.
    private mutating func shape(_ parts: [SyntaxNode]) -> FunctionSyntax {
        let span: Span = parts[0].span
        let box: Name = parts.dropFirst().first { $0.kind == .identifier }.map(name) ?? Name("_", at: span.emptyAtStart)
        let steps: FunctionSyntax = FunctionSyntax(
            parameters: [FunctionSyntax.Parameter(name: box)], body: body(among: parts))
        let call: CallSyntax = CallSyntax(
            callee: Expression(.name(Name(Name.builtinPrefix + "path", at: span)), at: span),
            arguments: [ArgumentSyntax(value: Expression(.closure(steps), at: span), isTrailing: true)],
            argumentSpan: span)
        return FunctionSyntax(
            parameters: parameters(among: parts),
            body: [Statement(.expression(Expression(.call(call), at: span)), at: span)])
    }

    private mutating func function(_ parts: [SyntaxNode]) -> FunctionSyntax {
        FunctionSyntax(parameters: parameters(among: parts), body: body(among: parts))
    }

    mutating func parameters(among parts: [SyntaxNode]) -> [FunctionSyntax.Parameter] {
        (parts.first { $0.kind == .parameterList }?.children ?? []).map { (parameter: SyntaxNode) in
            let inside: [SyntaxNode] = parameter.children
            let words: [Name] = inside.prefix { $0.kind == .identifier }.map(name)
            return FunctionSyntax.Parameter(
                name: words[words.count - 1], writtenLabel: words.count > 1 ? words[0].text : nil,
                defaultValue: inside.dropFirst(words.count).first.map { expression($0) })
        }
    }

    private mutating func body(among parts: [SyntaxNode]) -> Block {
        guard let block = parts.last, block.kind == .block || block.kind == .error, isInFocus(block) else { return [] }
        return statements(block.kind == .block ? block.children : [block])
    }

    private func isInFocus(_ node: SyntaxNode) -> Bool {
        focus?.contains(where: node.span.overlaps) ?? true
    }

    func pattern(_ node: SyntaxNode) -> Pattern {
        guard node.kind == .patternList else { return .name(name(node)) }
        let parts: [Pattern] = node.children.map(pattern)
        return parts.count == 1 ? parts[0] : .parts(parts, node.span)
    }

    func name(_ node: SyntaxNode) -> Name { Name(file.text(in: node.span), at: node.span) }
}
