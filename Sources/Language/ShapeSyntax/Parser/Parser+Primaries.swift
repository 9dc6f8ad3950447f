extension Parser {
    mutating func parsePrimary() throws(Fault) {
        switch token.kind {
        case .number: _ = try file.number(take(as: .number))
        case .color: take(as: .color)
        case .string: try takeString()
        case .stringStart: try parseInterpolation()
        case .true, .false: take(as: .boolean)
        case .nil: take(as: .nil)
        case .name: take(as: .name)
        case .dot: try parseSymbol()
        case .leftParen: try parseParentheses()
        case .leftBracket: try parseCollection()
        case .leftBrace: try parseClosure()
        default: throw unexpected("a value", hint: hintForMissingValue)
        }
    }

    /// Takes a string or a piece of one, and checks its escapes.
    mutating func takeString() throws(Fault) { _ = try file.string(take(as: .string)) }

    private var hintForMissingValue: String? {
        if token.kind == .if || token.kind == .switch { return "write 'condition ? a : b', or end a function with it" }
        if token.kind.infix != nil || token.kind == .question, token.startsLine {
            return "to go on in the next line, end this one with the operator"
        }
        if previous.kind == .percent { return "write a percentage as a fraction: 0.5" }
        if previous.kind == .closedRange || token.kind == .closedRange { return "a range needs both of its ends" }
        return nil
    }

    private mutating func parseSymbol() throws(Fault) {
        let start: Mark = mark
        defer { finish(.symbol, from: start) }
        let dot: Token = advance()
        if token.kind == .number {
            throw unexpected("a name after '.'", hint: "write 0.\(text(of: token))")
                .replacing(Span(dot.span.start, token.span.start), with: "0.")
        }
        guard token.kind.isWord else { throw unexpected("a name after '.'") }
        take(as: .identifier)
    }

    private mutating func parseParentheses() throws(Fault) {
        let start: Mark = mark
        defer { finish(.parentheses, from: start) }
        advance()
        let count: Int = try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in
            guard parser.peek().kind != .colon else {
                throw Fault(
                    "a point has no labels", at: parser.token.span,
                    hint: "write a point as (3, 4), and a record as [name: \"a\", size: 3]")
            }
            try parser.parseExpression()
        }
        guard count == 1 || count == 2 else {
            throw Fault(
                "a point has two parts, but this has \(count)", at: span(from: start),
                hint: "write a list in square brackets")
        }
    }

    private mutating func parseCollection() throws(Fault) {
        let start: Mark = mark
        advance()
        let isRecord: Bool = token.kind == .colon || peek().kind == .colon
        defer { finish(isRecord ? .record : .list, from: start) }
        if accept(.colon) { return try expect(.rightBracket, "to end the empty record") }
        var names: Set<String> = []
        try parseList(until: .rightBracket) { (parser: inout Parser) throws(Fault) in
            if isRecord { try parser.parseField(after: &names) } else { try parser.parseExpression() }
        }
    }

    private mutating func parseField(after names: inout Set<String>) throws(Fault) {
        let start: Mark = mark
        defer { finish(.field, from: start) }
        guard token.kind.isWord || token.kind == .string else { throw unexpected("the name of a field") }
        let key: Token = take(as: token.kind == .string ? .string : .identifier)
        let name: String = key.kind == .string ? try file.string(key) : text(of: key)
        guard names.insert(name).inserted else {
            throw Fault("this record already has a field '\(name)'", at: previous.span)
        }
        try expect(.colon, "after the field's name")
        try parseExpression()
    }

    private mutating func parseInterpolation() throws(Fault) {
        let start: Mark = mark
        defer { finish(.interpolation, from: start) }
        try nested(ignoringLineEnds: false) { (parser: inout Parser) throws(Fault) in
            while true {
                try parser.takeString()
                if parser.previous.kind == .stringEnd { return }
                try parser.parseExpression()
                guard parser.token.kind == .stringMiddle || parser.token.kind == .stringEnd else {
                    throw parser.unexpected(
                        #"')' to end the '\('"#,
                        hint: parser.token.kind == .comma ? #"round with \(format(x, 2))"# : nil)
                }
            }
        }
    }

    mutating func parseClosure() throws(Fault) {
        let start: Mark = mark
        defer { finish(.closure, from: start) }
        let opener: Token = advance()
        guard peek().kind != .colon else {
            throw Fault(
                "braces make a block, not a record", at: opener.span, hint: "write a record as [name: \"a\", size: 3]")
        }
        if startsClosureParameters { parseClosureParameters() }
        try parseRestOfBlock(opener: opener)
    }

    /// Whether `a, b in` or `(a, b) in` comes next.
    private var startsClosureParameters: Bool {
        let isParenthesized: Bool = token.kind == .leftParen
        var next: Int = isParenthesized ? position + 1 : position
        while tokens[next].kind == .name {
            next += 1
            guard tokens[next].kind == .comma else { break }
            next += 1
        }
        return isParenthesized
            ? tokens[next].kind == .rightParen && tokens[next + 1].kind == .in : tokens[next].kind == .in
    }

    private mutating func parseClosureParameters() {
        let start: Mark = mark
        while token.kind != .in {
            let parameter: Mark = mark
            guard token.kind == .name else {
                advance()
                continue
            }
            take(as: .identifier)
            finish(.parameter, from: parameter)
        }
        finish(.parameterList, from: start)
        advance()
    }
}
