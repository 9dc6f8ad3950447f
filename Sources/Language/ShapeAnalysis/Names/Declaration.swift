import ShapeSyntax

/// A name that a script introduces.
package final class Declaration: Sendable {
    package enum Kind: Sendable {
        /// A `let`, a loop's name, or a function's parameter.
        case constant
        case variable
        /// A `param`.
        case parameter
        /// A `func`, a `shape` or a `modifier`.
        case function(FunctionSyntax)
    }

    /// Its index in `Analysis.declarations`.
    package let index: Int
    /// A modifier's comes with its dot.
    package let name: Name
    package let kind: Kind
    /// Whether it stands in no block of its file.
    package let isTopLevel: Bool
    /// How many functions and closures lie around it.
    let functionDepth: Int

    init(index: Int, name: Name, kind: Kind, isTopLevel: Bool, functionDepth: Int) {
        self.index = index
        self.name = name
        self.kind = kind
        self.isTopLevel = isTopLevel
        self.functionDepth = functionDepth
    }

    package var isVariable: Bool { if case .variable = kind { true } else { false } }
    package var isFunction: Bool { if case .function = kind { true } else { false } }
}

/// One place where a script names something.
package struct Use: Sendable {
    package enum Role: Sendable {
        case read
        /// It is assigned to, in whole or in part, or appended to.
        case write
        case call(CallSyntax)
    }

    /// A modifier's comes with its dot.
    package let name: Name
    package let role: Role
    /// Nil for a built-in, and for a name that stands for nothing.
    package let declaration: Declaration?

    package var isWrite: Bool { if case .write = role { true } else { false } }
}
