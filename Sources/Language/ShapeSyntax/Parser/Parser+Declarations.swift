extension Parser {
    /// Nil if no declaration starts here.
    mutating func parseDeclaration() throws(Fault) -> Statement.Kind? {
        if token.kind == .let || token.kind == .var { return try parseBinding() }
        if accept(.func) {
            let name: Name = try expectName("for the function")
            return .function(
                name, FunctionSyntax(parameters: try parseParameters(), body: try parseBlock("of the function")))
        }
        guard token.kind == .name, !peek().startsLine, peek().kind == .name || peek().kind == .string else {
            return nil
        }
        switch text(of: token) {
        case "shape": return try parseShape()
        case "modifier": return try parseModifier()
        case "param": return try parseParameter()
        case "import": return try parseImport()
        default: return nil
        }
    }

    private mutating func parseBinding() throws(Fault) -> Statement.Kind {
        let isVariable: Bool = advance().kind == .var
        let pattern: Pattern = try parsePattern()
        return .binding(pattern, try parseInitialValue(), isVariable: isVariable)
    }

    private mutating func parseInitialValue() throws(Fault) -> Expression {
        try expect(.assign, "and a value", hint: token.kind == .colon ? "there are no type annotations" : nil)
        return try parseExpression()
    }

    mutating func parsePattern() throws(Fault) -> Pattern {
        let first: Span = token.span
        guard accept(.leftParen) else { return .name(try expectName("to declare")) }
        let parts: [Pattern] = try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in
            try parser.parsePattern()
        }
        return parts.count == 1 ? parts[0] : .parts(parts, first.through(previous.span))
    }

    private mutating func parseParameters() throws(Fault) -> [(name: Name, defaultValue: Expression?)] {
        try expect(.leftParen, "and the parameters")
        return try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in
            let name: Name = try parser.expectName("for the parameter")
            guard parser.token.kind != .colon, parser.token.kind != .name else {
                throw parser.unexpected(
                    "',' or ')'", hint: "a parameter is one name with no type, and may have a default: size = 10")
            }
            return (name, parser.accept(.assign) ? try parser.parseExpression() : nil)
        }
    }

    /// `shape name(a) in box { … }` is `func name(a) { path { box in … } }`.
    private mutating func parseShape() throws(Fault) -> Statement.Kind {
        advance()
        let name: Name = try expectName("for the shape")
        let parameters: [(name: Name, defaultValue: Expression?)] = try parseParameters()
        let box: Name = accept(.in) ? try expectName("for the box") : Name("_", at: name.span)
        let steps: FunctionSyntax = FunctionSyntax(parameters: [(box, nil)], body: try parseBlock("of the shape"))
        let path: Expression = Expression(.name(SyntaxTree.builtinPrefix + "path"), at: name.span)
        let block: ArgumentSyntax = ArgumentSyntax(value: Expression(.closure(steps), at: name.span), isTrailing: true)
        let call: Statement = Statement(.expression(Expression(.call(path, [block]), at: name.span)), at: name.span)
        return .function(name, FunctionSyntax(parameters: parameters, body: [call]))
    }

    private mutating func parseModifier() throws(Fault) -> Statement.Kind {
        advance()
        let name: Name = try expectName("for the modifier")
        let parameters: [(name: Name, defaultValue: Expression?)] =
            try [(Name("self", at: name.span), nil)] + parseParameters()
        return .modifier(name, FunctionSyntax(parameters: parameters, body: try parseBlock("of the modifier")))
    }

    private mutating func parseParameter() throws(Fault) -> Statement.Kind {
        let help: String? = documentation(above: advance())
        let name: Name = try expectName("for the parameter")
        let value: Expression = try parseInitialValue()
        let allowed: Expression? = continuesLine && accept(.in) ? try parseExpression() : nil
        return .parameter(ParameterSyntax(name: name, defaultValue: value, allowed: allowed, help: help))
    }

    private mutating func parseImport() throws(Fault) -> Statement.Kind {
        advance()
        guard token.kind == .string else {
            throw unexpected(
                "a file name in quotes", hint: #"the built-ins need no import; a file does: import "dials.shape""#)
        }
        return .import(try readString(advance()))
    }

    /// The `///` lines right above a token.
    private func documentation(above token: Token) -> String? {
        guard token.startsLine else { return nil }
        var lines: [String] = []
        for number in (1..<file.line(at: token.span.start)).reversed() {
            let line: Substring = file.text(in: file.span(ofLine: number)).drop(while: \.isWhitespace)
            guard line.hasPrefix("///") else { break }
            lines.append(line.dropFirst(3).split(whereSeparator: \.isWhitespace).joined(separator: " "))
        }
        return lines.isEmpty ? nil : lines.reversed().joined(separator: " ")
    }
}
