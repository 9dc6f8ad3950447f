/// What a node is. Each case names its child nodes; keywords and punctuation are the node's own tokens.
///
/// After an error, a node holds what was read before it, so any of its later children may be missing.
package enum SyntaxKind: UInt8, Sendable {
    /// Statements.
    case file
    /// Tokens that were passed over after an error, with any expressions that could be read among them.
    case error

    /// An expression.
    case expressionStatement
    /// A pattern and a value.
    case binding
    /// A target and a value.
    case assignment
    /// An identifier, a parameter list and a block. A shape may have its box's identifier before the block.
    case function, shape, modifier
    /// An identifier, a default, and perhaps what is allowed.
    case param
    /// A string.
    case `import`
    /// Pairs of a condition and a block, and perhaps a last block.
    case `if`
    /// A subject, and its cases.
    case `switch`
    /// A condition and a block.
    case `guard`
    /// A pattern, the items, perhaps a condition, and a block.
    case `for`
    /// A condition and a block.
    case `while`
    case `break`, `continue`
    /// Perhaps a value.
    case `return`

    /// Statements.
    case block
    /// Expressions, none for `default`, and then statements.
    case switchCase
    /// A word that is not an expression: a declared name, a label, a member or a field.
    case identifier
    /// Patterns in parentheses. The other kind of pattern is an identifier.
    case patternList
    /// Parameters.
    case parameterList
    /// Perhaps a label's identifier, then the name's, and perhaps a default.
    case parameter
    /// Arguments.
    case argumentList
    /// Perhaps an identifier, and a value.
    case argument
    /// An identifier or an expression, and a value.
    case field
    /// A condition made of expressions and optional bindings. One expression alone is not wrapped in this.
    case clauses
    /// A pattern, and perhaps a value.
    case optionalBinding

    case number, color, string, boolean, `nil`, name
    /// An identifier.
    case symbol
    /// Strings, with an expression between each two.
    case interpolation
    /// One expression, two for a point, or any number on either side of an `=` that takes them apart.
    case parentheses
    /// Expressions.
    case list
    /// Fields.
    case record
    /// Perhaps a parameter list, and then statements.
    case closure
    /// An operand.
    case prefix, unwrap
    /// Two operands.
    case binary
    /// A condition and two values.
    case conditional
    /// A value and an identifier.
    case member
    /// A value and a key.
    case index
    /// A callee, and then an argument list, a closure or both.
    case call

    package var isStatement: Bool {
        switch self {
        case .expressionStatement, .binding, .assignment, .function, .shape, .modifier, .param, .import, .if, .switch,
            .guard, .for, .while, .break, .continue, .return:
            true
        default: false
        }
    }
}
