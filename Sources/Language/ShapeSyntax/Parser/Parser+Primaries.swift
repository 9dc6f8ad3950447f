extension Parser {
    mutating func parsePrimary() throws(Fault) {
        switch token.kind {
        case .number: _ = try file.number(take(as: .number))
        case .color: take(as: .color)
        case .string: try takeString()
        case .stringStart: try parseInterpolation()
        case .true, .false: take(as: .boolean)
        case .nil: take(as: .nil)
        case .name, .shorthand: take(as: .name)
        case .keyPath: skipKeyPath()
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
        if previous.kind == .closedRange || token.kind == .closedRange || token.kind == .halfOpenRange {
            return "a range needs both of its ends"
        }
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
        let isTuple: Bool = start.position == tuplePosition
        var labels: [(name: String, span: Span)] = []
        let count: Int = try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in
            if parser.token.kind.isWord, parser.peek().kind == .colon {
                let label: Token = parser.advance()
                parser.advance()
                labels.append((parser.text(of: label), Span(label.span.start, parser.token.span.start)))
            }
            try parser.parseExpression()
        }
        guard labels.isEmpty else { return report(labelledTuple(from: start, labels: labels, count: count)) }
        guard count == 1 || count == 2 || (isTuple && count > 0) else {
            let fault: Fault = Fault(
                "a point has two parts, but this has \(count)", at: span(from: start),
                hint: "write a list in square brackets")
            throw bracketing(fault, from: start)
        }
    }

    private mutating func parseCollection() throws(Fault) {
        let start: Mark = mark
        advance()
        var isRecord: Bool = token.kind == .colon || peek().kind == .colon
        defer { finish(isRecord ? .record : .list, from: start) }
        if accept(.colon) { return try expect(.rightBracket, "to end the empty record") }
        var names: Set<String> = []
        try parseList(until: .rightBracket) { (parser: inout Parser) throws(Fault) in
            if isRecord { return try parser.parseField(after: &names) }
            let item: Mark = parser.mark
            try parser.parseExpression()
            guard item.position == start.position + 1, parser.accept(.colon) else { return }
            isRecord = true
            defer { parser.finish(.field, from: item) }
            try parser.parseExpression()
        }
    }

    private mutating func parseField(after names: inout Set<String>) throws(Fault) {
        let start: Mark = mark
        defer { finish(.field, from: start) }
        if token.kind.isWord || token.kind == .string {
            let key: Token = take(as: token.kind == .string ? .string : .identifier)
            let name: String = key.kind == .string ? try file.string(key) : text(of: key)
            guard names.insert(name).inserted else {
                throw Fault("this record already has a field '\(name)'", at: previous.span)
            }
        } else {
            try parseExpression()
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

    private mutating func parseClosureParameters() {
        let start: Mark = mark
        while token.kind != .in {
            let parameter: Mark = mark
            guard token.kind == .name else {
                skipType(after: token.kind == .arrow ? .arrow : .colon)
                if position == parameter.position { advance() }
                continue
            }
            take(as: .identifier)
            finish(.parameter, from: parameter)
        }
        finish(.parameterList, from: start)
        advance()
    }
}
