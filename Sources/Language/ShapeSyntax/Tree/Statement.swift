package typealias Block = [Statement]

package struct Statement: Sendable {
    package indirect enum Kind: Sendable {
        case expression(Expression)
        case binding(Pattern, Expression, isVariable: Bool)
        case assignment(target: Expression, BinaryOperator?, Expression)
        /// A `func`, or a `shape`, which the parser rewrites as one.
        case function(Name, FunctionSyntax)
        /// Its first parameter is `self`.
        case modifier(Name, FunctionSyntax)
        case parameter(ParameterSyntax)
        case `import`(String)
        case branch([(condition: Expression, body: Block)], otherwise: Block?)
        case choice(Expression, [(patterns: [Expression], body: Block)], otherwise: Block?)
        case forLoop(Pattern, Expression, Block)
        case whileLoop(Expression, Block)
        case `break`
        case `continue`
        case `return`(Expression?)
    }

    package var kind: Kind
    package var span: Span

    package init(_ kind: Kind, at span: Span) {
        self.kind = kind
        self.span = span
    }
}

package enum Pattern: Sendable {
    case name(Name)
    /// Takes a point or a list apart.
    case parts([Pattern], Span)

    package var names: [Name] {
        switch self {
        case .name(let name): [name]
        case .parts(let parts, _): parts.flatMap(\.names)
        }
    }
}

package struct FunctionSyntax: Sendable {
    package var parameters: [(name: Name, defaultValue: Expression?)]
    package var body: Block
}

package struct ParameterSyntax: Sendable {
    package var name: Name
    package var defaultValue: Expression
    /// A range, or a list of choices.
    package var allowed: Expression?
    package var help: String?
}

/// A parsed file.
package struct SyntaxTree: Sendable {
    /// `shape` declarations call the built-in `path` by this name, which no script can write or shadow.
    package static let builtinPrefix: String = "#"

    package var statements: Block = []
    /// Names with an assignment to an item or a field, as in `list[0] = 1`.
    package var partlyAssignedNames: Set<String> = []
    /// Names that the file gives to fields of records. A call of any other member must be a modifier.
    package var fieldNames: Set<String> = []

    package var parameterNames: [String] {
        statements.compactMap { (statement: Statement) in
            if case .parameter(let parameter) = statement.kind { parameter.name.text } else { nil }
        }
    }
}
