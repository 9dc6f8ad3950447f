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

    /// The operator that a token such as `+=` applies.
    package init?(assignment kind: Token.Kind) {
        switch kind {
        case .plusAssign: self = .add
        case .minusAssign: self = .subtract
        case .starAssign: self = .multiply
        case .slashAssign: self = .divide
        case .percentAssign: self = .remainder
        default: return nil
        }
    }
}

/// Swift's precedence levels, loosest first.
package enum Precedence: Int {
    case or, and, comparison, coalesce, range, sum, product
}

extension Token.Kind {
    package var infix: (operation: BinaryOperator, precedence: Precedence)? {
        switch self {
        case .or: (.or, .or)
        case .and: (.and, .and)
        case .equal: (.equal, .comparison)
        case .notEqual: (.notEqual, .comparison)
        case .less: (.less, .comparison)
        case .lessOrEqual: (.lessOrEqual, .comparison)
        case .greater: (.greater, .comparison)
        case .greaterOrEqual: (.greaterOrEqual, .comparison)
        case .coalesce: (.coalesce, .coalesce)
        case .halfOpenRange: (.halfOpenRange, .range)
        case .closedRange: (.closedRange, .range)
        case .plus: (.add, .sum)
        case .minus: (.subtract, .sum)
        case .star: (.multiply, .product)
        case .slash: (.divide, .product)
        case .percent: (.remainder, .product)
        default: nil
        }
    }
}
