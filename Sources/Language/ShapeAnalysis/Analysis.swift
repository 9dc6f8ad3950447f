import ShapeSyntax

/// Each name's declaration and uses, across a script and its imports. Finding them runs no code, and works on a broken
/// file too. It recurses, so it needs a deep stack.
package struct Analysis: Sendable {
    package private(set) var declarations: [Declaration] = []
    package private(set) var uses: [Use] = []
    /// What is wrong with the names, and statements that stand where they may not.
    package internal(set) var faults: [Fault] = []
    /// What is surely not what its writer meant.
    package private(set) var warnings: [Fault] = []
    /// The fields of records that may hold a function. A call of any other member must be a modifier.
    package private(set) var fieldNames: Set<String>
    /// The statements `list.append(item)` that change a variable.
    package internal(set) var appends: Set<Span> = []
    /// The names in the calls such as `list.removeLast()` that change a variable.
    var changes: Set<Span> = []
    /// Members that are read as a property, while the script has a modifier of that name.
    package internal(set) var uncalledModifiers: Set<Span> = []
    /// By the name of the built-in that is called.
    package internal(set) var findings: [Span: CallFindings] = [:]
    /// Where a tool wants to know what is in scope: within a name or a member.
    private(set) var probe: UInt32?
    /// What the name at the probe could refer to, innermost first. Nil if no name is read there.
    package internal(set) var visibleAtProbe: [Declaration]?
    private var partlyAssignedNames: Set<String>
    private var declaredAt: [Span: Declaration] = [:]
    private var usedAt: [Span: Declaration] = [:]

    /// The script itself comes last, after all that it imports.
    package init(_ modules: [Module], vocabulary: any Vocabulary) { self.init(modules, vocabulary, quietly: false) }

    /// For completion. Nothing counts as a fault.
    package init(_ modules: [Module], vocabulary: any Vocabulary, probe: UInt32?) {
        self.init(modules, vocabulary, quietly: true, probe: probe)
    }

    /// What a piece of a script declares, and what it leaves to the rest. Nothing counts as a fault.
    package init(fragment: Module) { self.init([fragment], EmptyVocabulary(), quietly: true) }

    private init(_ modules: [Module], _ vocabulary: any Vocabulary, quietly: Bool, probe: UInt32? = nil) {
        self.probe = probe
        let fields: [FieldValue] = modules.flatMap(\.fields)
        fieldNames = Analysis.names(of: fields.filter(\.mayBeFunction), among: fields)
        warnings = modules.flatMap(\.warnings)
        partlyAssignedNames = Set(modules.flatMap(\.partlyAssignedNames))
        guard !modules.isEmpty else { return }
        var start: Analysis = self
        self = start.resolving(modules, vocabulary, quietly: quietly)
        // Only now is it known that `red` in `[fill: red]` is the built-in, and so no function.
        let declared: Set<String> = Set(declarations.map(\.name.text))
        let callable: [FieldValue] = fields.filter { (field: FieldValue) in
            field.valueName.map { declared.contains($0) || vocabulary.usage(of: $0) != .read } ?? field.mayBeFunction
        }
        start.fieldNames = Analysis.names(of: callable, among: fields)
        if start.fieldNames != fieldNames { self = start.resolving(modules, vocabulary, quietly: quietly) }
        if !quietly { checkSimulations(in: modules) }
    }

    /// A key that is worked out may name any field.
    private static func names(of callable: [FieldValue], among fields: [FieldValue]) -> Set<String> {
        Set((callable.contains { $0.field == nil } ? fields : callable).compactMap(\.field))
    }

    private func resolving(_ modules: [Module], _ vocabulary: any Vocabulary, quietly: Bool) -> Analysis {
        let resolver: NameResolver = NameResolver(modules, vocabulary: vocabulary, into: self)
        resolver.resolve(quietly: quietly) { resolver.resolveModule(modules.count - 1) }
        return resolver.analysis
    }

    /// What the name at a span declares.
    package func declaration(at span: Span) -> Declaration? { declaredAt[span] }

    /// What the name at a span refers to. Nil for a built-in, and for a name that stands for nothing.
    package func declaration(usedAt span: Span) -> Declaration? { usedAt[span] }

    package func uses(of declaration: Declaration) -> [Use] { uses.filter { $0.declaration === declaration } }

    /// Whether it is a call such as `list.removeLast()` that changes a variable.
    package func isChange(_ expression: Expression) -> Bool {
        expression.change.map { changes.contains($0.name.span) } ?? false
    }

    package func holdsChange(_ expression: Expression) -> Bool {
        !changes.isEmpty && (isChange(expression) || expression.children.contains(where: holdsChange))
    }

    /// Whether it may hold a list that is changed in place.
    package func isChangedInPlace(_ declaration: Declaration?) -> Bool {
        guard let declaration, declaration.isVariable else { return false }
        return partlyAssignedNames.contains(declaration.name.text)
    }

    mutating func add(_ declaration: Declaration) {
        declarations.append(declaration)
        declaredAt[declaration.name.span] = declaration
    }

    mutating func add(_ use: Use) {
        uses.append(use)
        if let declaration = use.declaration { usedAt[use.name.span] = declaration }
    }
}
