/// Swift that is not part of this language. Each form is read, reported with the edit that mends it, and passed over.
extension Parser {
    /// The first token that is not part of the type that starts at `start`.
    func endOfType(from start: Int) -> Int {
        var next: Int = start
        var angles: Int = 0
        while next == start || !tokens[next].startsLine {
            switch tokens[next].kind {
            case .name, .dot, .question, .not, .arrow, .closedRange: break
            case .leftParen, .leftBracket: next = max(next, Int(closers[next]))
            case .less: angles += 1
            case .greater where angles > 0: angles -= 1
            case .comma where angles > 0: break
            default: return next
            }
            next += 1
        }
        return next
    }

    /// `: Type` after a name, or `-> Type` after parameters.
    mutating func skipType(after sign: Token.Kind) {
        guard token.kind == sign, case let end = endOfType(from: position + 1), end > position + 1 else { return }
        let before: Token = previous
        let start: Mark = mark
        position = end
        report(
            Fault(
                sign == .colon ? "there are no type annotations" : "functions have no return type",
                at: span(from: start), hint: "leave it out"
            ).replacing(before.span.emptyAtEnd.through(previous.span), with: ""))
    }

    /// `\.name`.
    mutating func skipKeyPath() {
        let start: Mark = mark
        defer { finish(.error, from: start) }
        var path: String = ""
        repeat {
            advance()
            if token.kind == .number { path += "[\(text(of: advance()))]" }
            if token.kind.isWord, isAdjacent, case let name = text(of: advance()), name != "self" { path += "." + name }
        } while token.kind == .dot && isAdjacent
        let block: String = "{ $0\(path) }"
        report(Fault("there are no key paths", at: span(from: start), hint: "write \(block)").replacing(with: block))
    }

    /// Whether an operator stands alone as an argument, as in `reduce(0, +)`.
    var isAtBareOperator: Bool { token.kind.infix != nil && (peek().kind == .rightParen || peek().kind == .comma) }

    mutating func skipBareOperator() {
        let sign: Token = take(as: .error)
        let fault: Fault = Fault("an operator is not a value", at: sign.span)
        let opener: Int = position - (position > 2 && tokens[position - 2].kind == .colon ? 4 : 2)
        guard sign.kind == .less || sign.kind == .greater, opener > 0, tokens[opener].kind == .leftParen,
            isWord("sorted", at: opener - 1), token.kind == .rightParen
        else {
            let block: String = "{ $0 \(sign.kind.rawValue) $1 }"
            return report(fault.hinting("write \(block)").replacing(with: block))
        }
        let call: String = sign.kind == .less ? "()" : "().reversed()"
        report(fault.hinting("write .sorted\(call)").replacing(tokens[opener].span.through(token.span), with: call))
    }

    /// For the parentheses from `start` to the previous token. Each label's span reaches to its value.
    func labelledTuple(from start: Mark, labels: [(name: String, span: Span)], count: Int) -> Fault {
        let fault: Fault = Fault("a point has no labels", at: labels[0].span.emptyAtStart.through(previous.span))
        if count == 2, labels.map(\.name) == ["x", "y"] {
            return labels.reduce(fault.hinting("write it as (3, 4)")) { $0.replacing($1.span, with: "") }
        }
        let record: Fault = fault.hinting(#"write a record as [name: "a", size: 3]"#)
        return labels.count == count ? bracketing(record, from: start) : record
    }

    /// Mended by square brackets in the place of the parentheses from `start` to the previous token.
    func bracketing(_ fault: Fault, from start: Mark) -> Fault {
        fault.replacing(tokens[start.position].span, with: "[").replacing(previous.span, with: "]")
    }
}
