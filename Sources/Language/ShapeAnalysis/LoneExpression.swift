import ShapeSyntax

/// One expression from outside a script, such as a value for `-D`. It sees only the built-ins.
package struct LoneExpression: Sendable {
    package let expression: Expression
    package let analysis: Analysis

    /// Nil unless the whole file is one expression with no fault in its syntax or its names.
    package init?(_ file: SourceFile, vocabulary: any Vocabulary) {
        let tree: SyntaxTree = Parser.parse(file)
        guard tree.faults.isEmpty, tree.root.children.first?.nextToken?.kind == .end else { return nil }
        let module: Module = Module(tree)
        guard case .expression(let expression) = module.statements.first?.kind else { return nil }
        self.expression = expression
        analysis = Analysis([module], vocabulary: vocabulary)
        guard analysis.faults.isEmpty else { return nil }
    }
}
