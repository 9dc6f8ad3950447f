extension Parser {
    mutating func parseExpression() throws(Fault) {
        let start: Mark = mark
        try parseBinary(atLeast: 0)
        if token.kind == .question, isAdjacent, peek().kind == .dot, !hasColonAhead {
            throw Fault(
                "there is no '?.'", at: token.span,
                hint: "check the value with 'if let', or write '!.' if it is never nil")
        }
        guard continuesLine, accept(.question) else { return }
        defer { finish(.conditional, from: start) }
        try nested(ignoringLineEnds: ignoresLineEnds, inHeader: isInHeader) { (parser: inout Parser) throws(Fault) in
            try parser.parseExpression()
            try parser.expect(.colon, "and the other value", hint: "write: condition ? a : b")
            try parser.parseExpression()
        }
    }

    private mutating func parseBinary(atLeast minimum: Int) throws(Fault) {
        let start: Mark = mark
        let siblings: Int = links
        links = 0
        defer { links = max(links, siblings) }
        try parseUnary()
        while continuesLine, let (operation, precedence) = token.kind.infix, precedence.rawValue >= minimum {
            defer { finish(.binary, from: start) }
            advance()
            try parseBinary(atLeast: precedence.rawValue + 1)
            try addLink()
            if precedence == .comparison || precedence == .range, continuesLine,
                token.kind.infix?.precedence == precedence
            {
                throw Fault(
                    "'\(operation.rawValue)' and '\(token.kind.rawValue)' cannot be chained", at: token.span,
                    hint: precedence == .comparison ? "write: a < b && b < c" : nil)
            }
        }
    }

    private mutating func parseUnary() throws(Fault) {
        guard token.kind == .minus || token.kind == .not || (token.kind == .plus && continuesSign) else {
            return try parsePostfix()
        }
        let start: Mark = mark
        defer { finish(.prefix, from: start) }
        advance()
        try nested(ignoringLineEnds: ignoresLineEnds, inHeader: isInHeader) { (parser: inout Parser) throws(Fault) in
            try parser.parseUnary()
        }
    }

    /// A `+` that starts a line is far more likely a sum that was split in the wrong place than a sign.
    private var continuesSign: Bool { continuesLine && peek().kind == .number }

    private mutating func parsePostfix() throws(Fault) {
        let start: Mark = mark
        try parsePrimary()
        try parseSuffixes(from: start)
    }

    mutating func parseSuffixes(from start: Mark) throws(Fault) {
        while let kind = suffixKind {
            // A modifier's name and its arguments are one link.
            let isLink: Bool = kind != .call || nodes[nodes.count - 1].kind != .member
            defer { finish(kind, from: start) }
            switch kind {
            case .member: try parseMember()
            case .index: try parseIndex()
            case .unwrap: advance()
            default: try parseCall()
            }
            if isLink { try addLink() }
        }
    }

    private var suffixKind: SyntaxKind? {
        if token.kind == .dot { return .member }
        if token.kind == .not, isAdjacent { return .unwrap }
        guard continuesLine else { return nil }
        if token.kind == .leftBracket { return .index }
        return token.kind == .leftParen || startsTrailingBlock ? .call : nil
    }

    private mutating func parseMember() throws(Fault) {
        let dot: Token = advance()
        if token.kind == .number, isAdjacent, let index = Int(text(of: token)) {
            throw unexpected(
                "a name after '.'", hint: "take an item with brackets, list[\(index)], and a point's .x or .y"
            )
            .replacing(dot.span.through(token.span), with: "[\(index)]")
        }
        guard token.kind.isWord else { throw unexpected("a name after '.'") }
        take(as: .identifier)
    }

    private mutating func parseIndex() throws(Fault) {
        let opener: Token = advance()
        try nested(ignoringLineEnds: true) { (parser: inout Parser) throws(Fault) in
            try parser.parseExpression()
            if parser.token.kind == .comma {
                throw parser.unexpected(
                    "']'",
                    hint: parser.peek().kind == .default
                        ? "read it as record[key] ?? 0, and count with record[key] = (record[key] ?? 0) + 1"
                        : "write grid[y][x]")
            }
            guard parser.accept(.rightBracket) else { throw parser.unclosed(opener, expecting: "']'") }
        }
    }

    private mutating func parseCall() throws(Fault) {
        let start: Mark = mark
        if accept(.leftParen) {
            defer { finish(.argumentList, from: start) }
            try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in try parser.parseArgument() }
        }
        if startsTrailingBlock { try parseClosure() }
    }

    private mutating func parseArgument() throws(Fault) {
        let start: Mark = mark
        defer { finish(.argument, from: start) }
        if peek().kind == .colon, token.kind.isWord {
            take(as: .identifier)
            advance()
        }
        if isAtBareOperator { skipBareOperator() } else { try parseExpression() }
    }
}
