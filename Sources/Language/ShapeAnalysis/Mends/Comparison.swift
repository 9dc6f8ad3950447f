import ShapeSyntax

extension CallSyntax {
    /// For `.sorted { a, b in a.x < b.x }`, `.min` or `.max`, the edits that make the block give a key. Empty for any
    /// other call.
    func keyEdits(for name: Name) -> [TextEdit] {
        guard ["sorted", "min", "max"].contains(name.text), arguments.count == 1,
            case .closure(let block) = arguments[0].value.kind, block.parameters.count == 2, block.body.count == 1,
            case .binary(let operation, let left, let right) = block.body[0].result?.kind,
            [.less, .lessOrEqual, .greater, .greaterOrEqual].contains(operation)
        else { return [] }
        let (first, second): (Name, Name) = (block.parameters[0].name, block.parameters[1].name)
        let isFirstOnLeft: Bool = left.mentions(first)
        let (kept, dropped): (Expression, Expression) = isFirstOnLeft ? (left, right) : (right, left)
        guard kept.mentions(first), !kept.mentions(second), dropped.mentions(second), !dropped.mentions(first) else {
            return []
        }
        var edits: [TextEdit] = [
            TextEdit(isFirstOnLeft ? Span(left.span.end, right.span.end) : Span(left.span.start, right.span.start), "")
        ]
        if !first.text.hasPrefix("$") { edits.append(TextEdit(Span(first.span.end, second.span.end), "")) }
        guard isFirstOnLeft != (operation == .less || operation == .lessOrEqual) else { return edits }
        let turned: TextEdit =
            name.text == "sorted"
            ? TextEdit(argumentSpan.emptyAtEnd, ".reversed()") : TextEdit(name.span, name.text == "min" ? "max" : "min")
        return edits + [turned]
    }
}

extension Statement {
    fileprivate var result: Expression? {
        switch kind {
        case .expression(let value), .return(let value?): value
        default: nil
        }
    }
}

extension Expression {
    fileprivate func mentions(_ parameter: Name) -> Bool {
        name?.text == parameter.text || children.contains { $0.mentions(parameter) }
    }
}
