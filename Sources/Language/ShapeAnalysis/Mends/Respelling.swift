import ShapeSyntax

/// Rewrites a call or a constant from another tool, and leaves its arguments as they are.
///
/// A selector is written as in Swift: `Int.random(in:)`, `.foregroundColor(_:)`, `Double.pi`. A string with no label
/// counts as `text:`. A template has an `@name` for each argument in turn, or `@_` to drop it. Unless a modifier's
/// starts with a dot, its first stands for the receiver.
struct Respelling {
    let hint: String
    let edits: [TextEdit]

    static func selector(_ name: String, _ call: CallSyntax) -> String {
        name + "(" + call.arguments.map { ($0.label?.text ?? ($0.value.isText ? "text" : "_")) + ":" }.joined() + ")"
    }

    /// `span` holds all that the template replaces, and so all of `arguments`.
    init(_ template: String, over span: Span, arguments: [Expression]) {
        let pieces: [Substring] = template.split(separator: "@", omittingEmptySubsequences: false)
        var edits: [TextEdit] = []
        var start: UInt32 = span.start
        var text: String = String(pieces[0])
        var shown: String = text
        for (piece, argument) in zip(pieces.dropFirst(), arguments) {
            let after: Substring = piece.drop { $0.isLetter || $0 == "_" }
            shown += piece.first == "_" ? after : piece
            guard piece.first != "_" else {
                text += after
                continue
            }
            let isEnclosed: Bool = after.first.map { ",)]".contains($0) } ?? false
            let needsParentheses: Bool = !isEnclosed && !argument.bindsTightly
            edits.append(TextEdit(Span(start, argument.span.start), text + (needsParentheses ? "(" : "")))
            text = (needsParentheses ? ")" : "") + after
            start = argument.span.end
        }
        hint = "write \(shown)"
        self.edits = edits + [TextEdit(Span(start, span.end), text)]
    }

    func mending(_ fault: Fault) -> Fault {
        var mended: Fault = fault.hinting(hint)
        mended.edits = edits.filter { $0.span.start < $0.span.end || !$0.text.isEmpty }
        return mended
    }
}

extension Expression {
    fileprivate var isText: Bool {
        switch kind {
        case .string, .interpolation: true
        default: false
        }
    }

    /// Whether a dot or an operator next to it takes all of it.
    fileprivate var bindsTightly: Bool {
        switch kind {
        case .binary, .conditional, .negate, .not: false
        case .number(let value): value >= 0
        default: true
        }
    }
}
