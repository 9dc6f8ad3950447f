/// The wording of syntax errors.
extension Parser {
    mutating func report(_ fault: Fault) {
        if faults.count < Faults.most { faults.append(fault) }
    }

    /// Leaves the rest of the file unparsed.
    mutating func giveUp(_ message: String) -> Fault {
        let fault: Fault = Fault(message, at: previous.span, hint: "split it up with 'let', or use a loop")
        report(fault)
        position = tokens.count - 1
        return fault
    }

    mutating func unexpected(_ wanted: String, hint: String? = nil, at place: ForeignSpellings.Place = .afterValue)
        -> Fault
    {
        if token.kind == .end, faults.isEmpty { ranOutOfText = true }
        let found: String =
            switch token.kind {
            case .end, .string, .stringStart: token.kind.rawValue
            case .stringMiddle, .stringEnd: "')'"
            default: "'\(text(of: token).prefix(40))'"
            }
        // What is missing belongs at the end of the line before.
        let isLate: Bool = position > 0 && token.kind == .end
        let word: String = token.kind == .name ? text(of: token) : ""
        return Fault(
            "expected \(wanted), but found \(found)",
            at: isLate ? previous.span.emptyAtEnd : token.span,
            hint: ForeignSpellings.hint(forWord: word) ?? hint
        ).replacing(with: ForeignSpellings.replacement(forWord: word, at: place))
    }

    mutating func unclosed(_ opener: Token, expecting wanted: String) -> Fault {
        var fault: Fault = unexpected(wanted, hint: token.kind == .assign ? "write a label as 'name: value'" : nil)
        if file.line(at: opener.span.start) != file.line(at: fault.span?.start ?? opener.span.start) {
            fault.notes = [Fault.Note("the '\(text(of: opener))' was opened here", at: opener.span)]
        }
        return fault
    }

    /// For a statement that started at the token `first`, and has more after it in its line.
    mutating func runOn(after first: Int) -> Fault {
        let start: Token = tokens[first]
        let word: String = text(of: start)
        if start.kind == .name, let hint = ForeignSpellings.hint(forWord: word) {
            return Fault("'\(word)' is not part of this language", at: start.span, hint: hint)
                .replacing(with: ForeignSpellings.replacement(forWord: word, at: .startOfStatement))
        }
        let hint: String =
            if token.kind == .in || (previous.kind == .rightBrace && [.leftBrace, .dot].contains(token.kind)) {
                "in the header of 'if', 'while', 'for' or 'switch', put a call with a block in parentheses"
            } else if position == first + 1, start.kind == .name {
                "a call needs parentheses: \(word)(…)"
            } else {
                "separate statements with a new line or ';'"
            }
        return unexpected("the end of the statement", hint: hint, at: start.kind == .if ? .afterIfBlock : .afterValue)
    }
}
