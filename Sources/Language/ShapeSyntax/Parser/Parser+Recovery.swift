extension Parser {
    /// Parses up to a `}`, the end, or one of `stops`.
    mutating func parseStatements(until stops: [Token.Kind]) -> Block {
        var statements: Block = []
        while faults.count < Faults.most {
            while accept(.semicolon) {}
            if isAtEndOfBlock(stops) { break }
            let first: Int = position
            do throws(Fault) {
                let statement: Statement = try parseStatement()
                guard token.startsLine || token.kind == .semicolon || isAtEndOfBlock(stops) else {
                    throw runOn(after: first)
                }
                statements.append(statement)
            } catch {
                if !isEcho(error) { faults.append(error) }
                skipStatement(from: first)
            }
        }
        return statements
    }

    /// The lexer has reported an invalid token. An early end, or a second error in one line, follows from the first.
    private func isEcho(_ fault: Fault) -> Bool {
        if token.kind == .invalid || (token.kind == .end && !faults.isEmpty) { return true }
        let line: Int? = fault.span.map { file.line(at: $0.start) }
        return faults.contains { $0.span.map { file.line(at: $0.start) } == line }
    }

    private func isAtEndOfBlock(_ stops: [Token.Kind]) -> Bool {
        token.kind == .end || token.kind == .rightBrace || stops.contains(token.kind)
    }

    private mutating func runOn(after first: Int) -> Fault {
        let start: Token = tokens[first]
        if start.kind == .name, let hint = ForeignSpellings.hint(forWord: text(of: start)) {
            return Fault("'\(text(of: start))' is not part of this language", at: start.span, hint: hint)
        }
        let hint: String =
            if token.kind == .in || (previous.kind == .rightBrace && [.leftBrace, .dot].contains(token.kind)) {
                "in the header of 'if', 'while', 'for' or 'switch', put a call with a block in parentheses"
            } else if position == first + 1, start.kind == .name {
                "a call needs parentheses: \(text(of: start))(…)"
            } else {
                "separate statements with a new line or ';'"
            }
        return unexpected("the end of the statement", hint: hint)
    }

    /// Skips to the next line that is indented no deeper than the failed statement. Indentation is a better guide
    /// than brackets here, since a missing bracket is the commonest error.
    private mutating func skipStatement(from first: Int) {
        let failed: Int = position
        let indent: Int = indentation(of: tokens[first])
        let continuations: [Token.Kind] = [.dot, .else, .rightParen, .rightBracket, .leftBrace]
        var braces: Int = 0
        for index in first..<tokens.count {
            position = index
            if index > first, index >= failed, braces == 0 {
                if token.kind == .rightBrace { return }
                if token.startsLine, !continuations.contains(token.kind), indentation(of: token) <= indent { return }
            }
            if token.kind == .leftBrace { braces += 1 }
            if token.kind == .rightBrace, braces > 0 { braces -= 1 }
        }
    }

    private func indentation(of token: Token) -> Int {
        file.bytes(in: file.span(ofLine: file.line(at: token.span.start))).prefix { $0 == 32 || $0 == 9 }.count
    }
}
