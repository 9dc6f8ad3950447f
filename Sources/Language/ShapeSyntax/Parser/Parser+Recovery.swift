extension Parser {
    /// Deeper lines count as this deep, so that recovery never measures a huge indentation again and again.
    private static let deepestIndentation: Int = 2_048

    /// Parses up to a `}`, the end, or one of `stops`.
    mutating func parseStatements(until stops: [Token.Kind]) {
        while true {
            while accept(.semicolon) {}
            if isAtEndOfBlock(stops) { return }
            let first: Int = position
            do throws(Fault) {
                try parseStatement()
                guard token.startsLine || token.kind == .semicolon || isAtEndOfBlock(stops) else {
                    throw runOn(after: first)
                }
            } catch {
                if faults.count < Faults.most, !isEcho(error) { report(error) }
                let failure: Mark = mark
                skipStatement(from: first)
                salvage(from: failure.position)
                finish(.error, from: failure)
            }
        }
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

    /// Skips to the next line that is indented no deeper than the failed statement. Indentation is a better guide
    /// than brackets here, since a missing bracket is the commonest error.
    private mutating func skipStatement(from first: Int) {
        guard token.kind != .end else { return }
        let failed: Int = position
        let indent: Int = indentation(of: tokens[first])
        let continuations: [Token.Kind] = [.dot, .else, .rightParen, .rightBracket, .leftBrace]
        var braces: Int = 0
        for index in first..<tokens.count {
            position = index
            if token.kind == .end { return }
            if index > first, index >= failed, braces == 0 {
                if token.kind == .rightBrace { return }
                if token.startsLine, !continuations.contains(token.kind), indentation(of: token) <= indent { return }
            }
            if token.kind == .leftBrace { braces += 1 }
            if token.kind == .rightBrace, braces > 0 { braces -= 1 }
        }
    }

    /// Reads what expressions it can among the tokens just skipped, and reports nothing. So editors still know the names
    /// in a long block whose first line is being changed.
    private mutating func salvage(from start: Int) {
        guard faults.count < Faults.most else { return }
        let (end, stop, reported, wasOutOfText): (Int, Token, [Fault], Bool) = (position, token, faults, ranOutOfText)
        tokens[end].kind = .end
        position = start
        while position < end {
            let next: Mark = mark
            if peek().kind == .colon, [.leftParen, .leftBracket, .comma].contains(previous.kind) {
                advance()
            } else if [.name, .shorthand, .stringStart, .leftBrace].contains(token.kind) {
                try? parseExpression()
            } else {
                take(as: .error)
                if token.kind == .dot { try? parseSuffixes(from: next) }
            }
        }
        (tokens[end], faults, ranOutOfText) = (stop, reported, wasOutOfText)
    }

    private func indentation(of token: Token) -> Int {
        let line: ArraySlice<UInt8> = file.bytes(in: file.span(ofLine: file.line(at: token.span.start)))
        return line.prefix(Parser.deepestIndentation).prefix(while: \.isIndentation).count
    }
}
