import ShapeSyntax

/// A parsed script with all that it imports. Threads share it, and each resolves its own tree from it.
package struct Program: Sendable {
    package struct Module: Sendable {
        package var tree: SyntaxTree
        /// For each path in an `import`, its index in `modules`. There are no cycles.
        package var imports: [String: Int]

        package init(tree: SyntaxTree, imports: [String: Int]) { (self.tree, self.imports) = (tree, imports) }
    }

    /// The script itself comes last.
    package var modules: [Module]
    /// Parameters that are set from outside: the text, and the expression if it reads as one.
    package var overrides: [String: (text: String, expression: Expression?)]
    /// Whether the last expression is the script's value instead of an unused one.
    package var givesValue: Bool

    package init(modules: [Module], overrides: [String: (text: String, expression: Expression?)], givesValue: Bool) {
        (self.modules, self.overrides, self.givesValue) = (modules, overrides, givesValue)
    }

    package var parameterNames: [String] { modules.last?.tree.parameterNames ?? [] }
}
