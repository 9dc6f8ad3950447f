import ShapeSyntax

/// What a field of a record is given.
struct FieldValue: Sendable {
    /// Nil for a key that is worked out while the script runs.
    let field: String?
    let mayBeFunction: Bool
    /// Set if the value is just a name.
    let valueName: String?
}

/// One file of a script, as statements.
package struct Module: Sendable {
    package let statements: Block
    /// Its file's, without the extension.
    package var name: String = ""
    /// For each path in an `import`, the index of its module among the script's. There are no cycles.
    package var imports: [String: Int] = [:]
    /// Names with an assignment to an item or a field, as in `list[0] = 1`, or that are shortened.
    let partlyAssignedNames: Set<String>
    let fields: [FieldValue]
    let warnings: [Fault]

    /// A broken tree gives what could be read of it. With a `focus`, the bodies and values that touch none of those spans
    /// are left out, which is enough to know what the names in them stand for.
    package init(_ tree: SyntaxTree, focus: [Span]? = nil) {
        self.init(statements: tree.root.children, in: tree.file, focus: focus)
    }

    package init(statements nodes: [SyntaxNode], in file: SourceFile, focus: [Span]? = nil) {
        var reader: TreeReader = TreeReader(file: file, focus: focus)
        statements = reader.statements(nodes)
        partlyAssignedNames = reader.partlyAssignedNames
        fields = reader.fields
        warnings = reader.warnings
    }

    package var parameterNames: [String] {
        statements.compactMap { (statement: Statement) in
            if case .parameter(let parameter) = statement.kind { parameter.name.text } else { nil }
        }
    }
}
