extension Parser {
    mutating func parsePrimary() throws(Fault) -> Expression {
        let first: Span = token.span
        let kind: Expression.Kind
        switch token.kind {
        case .number: kind = try readNumber(advance())
        case .color: kind = readColor(advance())
        case .string: kind = .string(try readString(advance()))
        case .stringStart: kind = try parseInterpolation()
        case .true, .false: kind = .boolean(advance().kind == .true)
        case .name: kind = .name(takeName().text)
        case .dot: kind = try parseSymbol()
        case .leftParen: kind = try parseParentheses()
        case .leftBracket: kind = try parseCollection()
        case .leftBrace: return try parseClosure()
        case .nil:
            advance()
            kind = .nothing
        default: throw unexpected("a value", hint: hintForMissingValue)
        }
        return Expression(kind, at: first.through(previous.span))
    }

    private var hintForMissingValue: String? {
        if token.kind == .if || token.kind == .switch { return "write 'condition ? a : b', or end a function with it" }
        if token.kind.isInfix, token.startsLine { return "to go on in the next line, end this one with the operator" }
        if previous.kind == .percent { return "write a percentage as a fraction: 0.5" }
        if previous.kind == .closedRange || token.kind == .closedRange { return "a range needs both of its ends" }
        return nil
    }

    private mutating func parseSymbol() throws(Fault) -> Expression.Kind {
        advance()
        guard token.kind.isWord else {
            throw unexpected("a name after '.'", hint: token.kind == .number ? "write 0.\(text(of: token))" : nil)
        }
        return .symbol(takeName().text)
    }

    private mutating func parseParentheses() throws(Fault) -> Expression.Kind {
        let first: Span = advance().span
        let items: [Expression] = try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in
            guard parser.peek().kind != .colon else {
                throw Fault(
                    "a point has no labels", at: parser.token.span,
                    hint: "write a point as (3, 4), and a record as [name: \"a\", size: 3]")
            }
            return try parser.parseExpression()
        }
        if items.count == 1 { return items[0].kind }
        guard items.count == 2 else {
            throw Fault(
                "a point has two parts, but this has \(items.count)", at: first.through(previous.span),
                hint: "write a list in square brackets")
        }
        return .point(items[0], items[1])
    }

    private mutating func parseCollection() throws(Fault) -> Expression.Kind {
        advance()
        if accept(.colon) {
            try expect(.rightBracket, "to end the empty record")
            return .record([])
        }
        guard peek().kind == .colon else {
            return .list(
                try parseList(until: .rightBracket) { (parser: inout Parser) throws(Fault) in
                    try parser.parseExpression()
                })
        }
        var seen: Set<String> = []
        return .record(
            try parseList(until: .rightBracket) { (parser: inout Parser) throws(Fault) in
                let name: Name = try parser.parseFieldName()
                guard seen.insert(name.text).inserted else {
                    throw Fault("this record already has a field '\(name.text)'", at: name.span)
                }
                try parser.expect(.colon, "after the field's name")
                return (name, try parser.parseExpression())
            })
    }

    private mutating func parseFieldName() throws(Fault) -> Name {
        guard token.kind.isWord || token.kind == .string else { throw unexpected("the name of a field") }
        let name: Name = token.kind == .string ? Name(try readString(token), at: advance().span) : takeName()
        tree.fieldNames.insert(name.text)
        return name
    }

    private mutating func parseInterpolation() throws(Fault) -> Expression.Kind {
        try nested(ignoringLineEnds: false) { (parser: inout Parser) throws(Fault) in
            var parts: [Expression] = []
            while true {
                let piece: Token = parser.advance()
                parts.append(Expression(.string(try parser.readString(piece)), at: piece.span))
                if piece.kind == .stringEnd { return .interpolation(parts) }
                parts.append(try parser.parseExpression())
                guard parser.token.kind == .stringMiddle || parser.token.kind == .stringEnd else {
                    throw parser.unexpected(
                        #"')' to end the '\('"#,
                        hint: parser.token.kind == .comma ? #"round with \(format(x, 2))"# : nil)
                }
            }
        }
    }

    mutating func parseClosure() throws(Fault) -> Expression {
        let opener: Token = advance()
        guard peek().kind != .colon else {
            throw Fault(
                "braces make a block, not a record", at: opener.span, hint: "write a record as [name: \"a\", size: 3]")
        }
        let parameters: [(name: Name, defaultValue: Expression?)] = parseClosureParameters().map { ($0, nil) }
        let function: FunctionSyntax = FunctionSyntax(
            parameters: parameters, body: try parseRestOfBlock(opener: opener))
        return Expression(.closure(function), at: opener.span.through(previous.span))
    }

    /// Takes `a, b in` or `(a, b) in`, if that comes next.
    private mutating func parseClosureParameters() -> [Name] {
        let start: Int = position
        let isParenthesized: Bool = accept(.leftParen)
        var names: [Name] = []
        while token.kind == .name {
            names.append(takeName())
            if !accept(.comma) { break }
        }
        if !isParenthesized || accept(.rightParen), accept(.in) { return names }
        position = start
        return []
    }
}
