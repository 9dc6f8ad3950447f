import ShapeAnalysis
import ShapeEngine
import ShapeSyntax

/// One top-level statement of the growing script, as text.
struct Item {
    enum Kind {
        case value, parameter, function, scene, `import`
        /// Sets a whole variable without reading it.
        case overwrite
        /// An expression, an `if` or a `switch`.
        case result
        case action
    }

    /// No script can write this name. The `scene` call declares it.
    static let sceneName: String = "#scene"

    /// The comments and blank lines above it, each with its line end.
    var lead: String
    /// With any comment that ends its last line.
    let code: String
    let source: SourceFile
    /// Where `code` was in the source.
    let span: Span
    let kind: Kind
    /// A modifier's name comes with its dot.
    let declared: [Name]
    let effects: Effects
    let uses: Set<String>
    /// Whether it is a call such as `list.removeLast()`.
    let isChange: Bool
    /// Whether it is an expression with such a call in it.
    let holdsChange: Bool
    /// A parameter's default, or an import's path.
    private(set) var operand: Span?

    /// Nil unless the node is a statement.
    init?(_ node: SyntaxNode, lead: String, span: Span) {
        let module: Module = Module(statements: [node], in: node.tree.file)
        guard let statement = module.statements.first else { return nil }
        let analysis: Analysis = Analysis(fragment: module)
        self.lead = lead
        self.span = span
        source = node.tree.file
        code = source.text(in: span)
        effects = Effects(of: statement, analysis: analysis)
        uses = Set(effects.names.map(\.text))
        kind = Item.kind(of: statement, effects: effects)
        var value: Expression?
        if case .expression(let expression) = statement.kind { value = expression }
        isChange = value.map(analysis.isChange) ?? false
        holdsChange = value.map(analysis.holdsChange) ?? false
        let own: [Declaration] = analysis.declarations.filter(\.isTopLevel)
        if case .parameter(let syntax) = statement.kind { operand = syntax.defaultValue.span }
        if case .import(let path, let literal) = statement.kind {
            declared = [Name("#import " + path, at: span)]
            operand = literal
        } else {
            declared = kind == .scene ? [Name(Item.sceneName, at: span)] : own.map(\.name).filter { $0.text != "_" }
        }
    }

    private static func kind(of statement: Statement, effects: Effects) -> Kind {
        switch statement.kind {
        case .binding: return .value
        case .parameter: return .parameter
        case .function, .modifier: return .function
        case .import: return .import
        case .expression(let call): return call.calledName == "scene" ? .scene : .result
        case .branch, .choice: return .result
        case .assignment(let target, let operation, _):
            guard let name = target.name, operation == nil else { return .action }
            return effects.names.contains { $0.text == name.text && $0.span != name.span } ? .action : .overwrite
        case .guard, .forLoop, .whileLoop, .break, .continue, .return: return .action
        }
    }

    var names: [String] { declared.map(\.text) }

    /// Whether it could matter to the rest of the script, as a lone `print` cannot unless it takes a random number.
    var hasEffect: Bool {
        (kind != .result && kind != .action) || effects.mayDraw || effects.steersScript || uses.contains("random")
    }

    /// The item read again from its changed text, so that it no longer points into an entry.
    func applying(_ edits: [TextEdit]) throws(EngineError) -> Item {
        guard !edits.isEmpty, var item = try Entry(source.text(in: span, applying: edits), name: Draft.name).items.first
        else { return self }
        item.lead = lead
        return item
    }

    func renamingUses(_ new: [String: String]) throws(EngineError) -> Item {
        try applying(effects.names.compactMap { (use: Name) in new[use.text].map { TextEdit(use.span, $0) } })
    }

    func renamingDeclarations(_ new: (String) -> String?) throws(EngineError) -> Item {
        try applying(declared.compactMap { (name: Name) in new(name.text).map { TextEdit(name.span, $0) } })
    }
}
