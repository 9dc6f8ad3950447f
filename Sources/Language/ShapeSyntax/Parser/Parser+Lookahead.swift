/// The forms that the next token alone does not settle.
extension Parser {
    /// In tokens outside brackets. A bound keeps the searches from being quadratic.
    private static let longestSearch: Int = 2_048

    static func closers(among tokens: [Token]) -> [Int32] {
        var closers: [Int32] = Array(repeating: 0, count: tokens.count)
        var open: [Int] = []
        for index in tokens.indices {
            switch tokens[index].kind {
            case .leftParen, .leftBracket, .leftBrace: open.append(index)
            case .rightParen, .rightBracket, .rightBrace:
                if let opener = open.popLast() { closers[opener] = Int32(index) }
            default: break
            }
        }
        return closers
    }

    /// The token after the bracket that closes the one at `index`.
    func token(afterBracketAt index: Int) -> Token? { closers[index] > 0 ? tokens[Int(closers[index]) + 1] : nil }

    /// `guard` is an ordinary name, unless a condition plainly follows, or an `else` that no `if` has opened.
    var startsGuard: Bool {
        guard isWord("guard", at: position) else { return false }
        if !peek().startsLine, [.name, .shorthand, .let, .var, .number, .true, .false].contains(peek().kind) {
            return true
        }
        var next: Int = position + 1
        for _ in 0..<Parser.longestSearch {
            switch tokens[next].kind {
            case .else: return true
            case .end, .semicolon, .rightBrace, .rightParen, .rightBracket, .if, .for, .while, .switch, .func, .return:
                return false
            default: if tokens[next].startsLine, isWord("guard", at: next) { return false }
            }
            next = max(next, Int(closers[next])) + 1
        }
        return false
    }

    /// In a header, `{` starts the body, unless what follows its `}` in that line could not follow a body.
    var startsTrailingBlock: Bool {
        guard token.kind == .leftBrace, continuesLine else { return false }
        guard isInHeader else { return true }
        guard [.member, .argumentList, .call].contains(nodes[nodes.count - 1].kind),
            let after = token(afterBracketAt: position), !after.startsLine
        else { return false }
        return [.leftBrace, .dot, .comma, .question, .not, .leftBracket].contains(after.kind) || after.kind.infix != nil
            || isWord("where", at: Int(closers[position]) + 1)
    }

    /// Whether the rest of the expression has a `:` outside brackets, as after the `?` of `a?.b:.c`.
    var hasColonAhead: Bool {
        var next: Int = position
        for _ in 0..<Parser.longestSearch {
            if tokens[next].kind == .colon { return true }
            if [.end, .comma, .rightParen, .rightBracket, .rightBrace].contains(tokens[next].kind) { return false }
            next = max(next, Int(closers[next])) + 1
        }
        return true
    }

    /// Lets the parentheses that come next hold any number of parts, if `isTuple` says so of the token after them.
    mutating func allowTuple(if isTuple: (Token) -> Bool) {
        guard token.kind == .leftParen, let after = token(afterBracketAt: position), isTuple(after) else { return }
        tuplePosition = position
    }

    /// Whether `a, b in` or `(a, b) in` comes next, with any types in it.
    var startsClosureParameters: Bool {
        let isParenthesized: Bool = token.kind == .leftParen
        var next: Int = isParenthesized ? position + 1 : position
        while tokens[next].kind == .name {
            next += 1
            if isParenthesized, tokens[next].kind == .colon { next = endOfType(from: next + 1) }
            guard tokens[next].kind == .comma else { break }
            next += 1
        }
        if isParenthesized {
            guard tokens[next].kind == .rightParen else { return false }
            next += 1
        }
        return tokens[tokens[next].kind == .arrow ? endOfType(from: next + 1) : next].kind == .in
    }
}
