import ShapeSyntax

package typealias Block = [Statement]

/// What a statement of the syntax tree means.
package struct Statement: Sendable {
    package indirect enum Kind: Sendable {
        case expression(Expression)
        case binding(Pattern, Expression, isVariable: Bool)
        case assignment(target: Expression, BinaryOperator?, Expression)
        /// A `func`, or a `shape`, which is read as one.
        case function(Name, FunctionSyntax)
        /// Its first parameter is `self`.
        case modifier(Name, FunctionSyntax)
        case parameter(ParameterSyntax)
        /// The span is the literal's.
        case `import`(String, Span)
        case branch([(condition: Expression, body: Block)], otherwise: Block?)
        case choice(Expression, [(patterns: [Expression], body: Block)], otherwise: Block?)
        case `guard`(Expression, otherwise: Block)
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

    /// The names that it declares for the statements after it.
    package var boundNames: [Name] {
        switch kind {
        case .binding(let pattern, _, _): pattern.names
        case .parameter(let parameter): [parameter.name]
        case .guard(let condition, _): condition.boundNames
        default: []
        }
    }

    /// Whether the statement after it can never be reached. A `break` ends no more than a `switch` that it stands in.
    func alwaysLeaves(trustsAssert: Bool, mayBreak: Bool = true) -> Bool {
        switch kind {
        case .return, .continue: return true
        case .break: return mayBreak
        case .branch:
            return blocks.allSatisfy { $0.last?.alwaysLeaves(trustsAssert: trustsAssert, mayBreak: mayBreak) == true }
        case .choice:
            return blocks.allSatisfy { $0.last?.alwaysLeaves(trustsAssert: trustsAssert, mayBreak: false) == true }
        case .expression(let value):
            guard trustsAssert, value.calledName == "assert", case .call(let call) = value.kind else { return false }
            if case .boolean(false) = call.arguments.first?.value.kind {
                return call.arguments[0].label == nil
            } else {
                return false
            }
        default: return false
        }
    }

    /// The blocks of an `if`, a `switch` or a loop, which run as part of the function around them.
    package var blocks: [Block] {
        switch kind {
        case .branch(let branches, let otherwise): branches.map(\.body) + [otherwise ?? []]
        case .choice(_, let cases, let otherwise): cases.map(\.body) + [otherwise ?? []]
        case .forLoop(_, _, let body), .whileLoop(_, let body), .guard(_, let body): [body]
        case .expression, .binding, .assignment, .function, .modifier, .parameter, .import, .break, .continue, .return:
            []
        }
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
    package struct Parameter: Sendable {
        package var name: Name
        /// Set if one is written before the name. It may be `_`.
        var writtenLabel: String?
        package var defaultValue: Expression?

        package var isUnlabelled: Bool { writtenLabel == "_" }
        package var label: String { isUnlabelled ? name.text : writtenLabel ?? name.text }
    }

    package var parameters: [Parameter]
    package var body: Block
}

package struct ParameterSyntax: Sendable {
    package var name: Name
    package var defaultValue: Expression
    /// A range, or a list of choices.
    package var allowed: Expression?
    package var help: String?
}
