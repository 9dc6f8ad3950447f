package struct Name: Sendable {
    package var text: String
    package var span: Span

    package init(_ text: String, at span: Span) {
        self.text = text
        self.span = span
    }
}

package struct Expression: Sendable {
    package indirect enum Kind: Sendable {
        case number(Double)
        case angle(degrees: Double)
        /// 0xRRGGBBAA.
        case color(UInt32)
        case boolean(Bool)
        case nothing
        case string(String)
        case interpolation([Expression])
        case symbol(String)
        case name(String)
        case point(Expression, Expression)
        case list([Expression])
        case record([(name: Name, value: Expression)])
        case closure(FunctionSyntax)
        case negate(Expression)
        case not(Expression)
        case binary(BinaryOperator, Expression, Expression)
        case conditional(Expression, Expression, Expression)
        case member(Expression, Name)
        case index(Expression, Expression)
        case call(Expression, [ArgumentSyntax])
    }

    package var kind: Kind
    package var span: Span

    package init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
    }

    /// The name that a chain of fields and indexes starts from, as `grid` in `grid[i].size`.
    package var rootName: Name? {
        switch kind {
        case .name(let text): Name(text, at: span)
        case .member(let base, _), .index(let base, _): base.rootName
        default: nil
        }
    }

    /// The `list` of `list.append(item)`, the one call that changes a variable.
    package var appendedList: Expression? {
        guard case .call(let callee, _) = kind, case .member(let list, let name) = callee.kind else { return nil }
        return name.text == "append" ? list : nil
    }
}

package struct ArgumentSyntax: Sendable {
    package var label: Name?
    package var value: Expression
    /// Written as a block after the call.
    package var isTrailing: Bool

    package init(label: Name? = nil, value: Expression, isTrailing: Bool = false) {
        self.label = label
        self.value = value
        self.isTrailing = isTrailing
    }
}

package enum BinaryOperator: String, Sendable {
    case multiply = "*"
    case divide = "/"
    case remainder = "%"
    case add = "+"
    case subtract = "-"
    case halfOpenRange = "..<"
    case closedRange = "..."
    case coalesce = "??"
    case equal = "=="
    case notEqual = "!="
    case less = "<"
    case lessOrEqual = "<="
    case greater = ">"
    case greaterOrEqual = ">="
    case and = "&&"
    case or = "||"
}
