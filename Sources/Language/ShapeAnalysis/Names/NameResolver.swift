import ShapeSyntax

/// The names of one block.
final class Scope {
    let parent: Scope?
    let statements: Block
    var declarations: [String: Declaration] = [:]
    var imports: Set<Int> = []

    init(in parent: Scope?, statements: Block = []) {
        self.parent = parent
        self.statements = statements
    }

    /// This scope and those around it.
    var outwards: some Sequence<Scope> { sequence(first: self, next: \.parent) }

    func find(_ name: String) -> Declaration? { declarations[name] ?? parent?.find(name) }
}

/// Walks a script once, and ties each use of a name to its declaration. It notes faults and goes on.
final class NameResolver {
    /// Where the walk is, within the innermost function.
    struct Surroundings {
        var functionDepth: Int = 0
        /// The depth of the innermost `func`. It may not read variables from outside, since it can be called before
        /// they change. A closure may.
        var hoistedDepth: Int = 0
        var isInLoop: Bool = false
        var isInSwitch: Bool = false
    }

    let vocabulary: any Vocabulary
    var analysis: Analysis
    private(set) var scope: Scope = Scope(in: nil)
    var surroundings: Surroundings = Surroundings()
    private let modules: [Module]
    private var module: Int = 0
    private var exports: [Int: [Declaration]] = [:]
    private var isQuiet: Bool = false

    init(_ modules: [Module], vocabulary: any Vocabulary, into analysis: Analysis) {
        self.modules = modules
        self.vocabulary = vocabulary
        self.analysis = analysis
    }

    var isAtTopLevel: Bool { scope.parent == nil }
    var isInImport: Bool { module != modules.count - 1 }

    /// A file exports what it declares itself, except its variables.
    func resolveModule(_ index: Int) {
        let importer: Int = module
        let names: Scope = Scope(in: nil, statements: modules[index].statements)
        module = index
        within(names) { resolveStatements() }
        module = importer
        let imported: Set<Int> = Set(names.imports.flatMap { exports[$0] ?? [] }.map(\.index))
        exports[index] = names.declarations.values.filter { !$0.isVariable && !imported.contains($0.index) }
    }

    func resolveImport(_ path: String, at span: Span) {
        guard isAtTopLevel else { return report(Fault("an 'import' must be at the top level of the script", at: span)) }
        guard let index = modules[module].imports[path], scope.imports.insert(index).inserted else { return }
        if exports[index] == nil { resolveModule(index) }
        for declaration in (exports[index] ?? []).sorted(by: { $0.name.text < $1.name.text }) {
            if let earlier = enter(declaration) { report(clash(of: earlier, with: declaration, importedAt: span)) }
        }
    }

    func within(_ inner: Scope, _ body: () -> Void) {
        let outer: Scope = scope
        scope = inner
        body()
        scope = outer
    }

    /// With `mayHide`, it takes the place of any that the scope has by that name.
    func declare(_ name: Name, as kind: Declaration.Kind, mayHide: Bool = false) {
        if mayHide { scope.declarations[name.text] = nil }
        let declaration: Declaration = Declaration(
            index: analysis.declarations.count, name: name, kind: kind, isTopLevel: isAtTopLevel,
            functionDepth: surroundings.functionDepth)
        analysis.add(declaration)
        if let earlier = enter(declaration) { report(clash(of: earlier, with: declaration)) }
    }

    /// Puts a name into the scope, or else gives the declaration that has it already.
    private func enter(_ declaration: Declaration) -> Declaration? {
        guard declaration.name.text != "_" else { return nil }
        if let earlier = scope.declarations[declaration.name.text] { return earlier }
        scope.declarations[declaration.name.text] = declaration
        return nil
    }

    /// Notes a use, and gives what it refers to.
    @discardableResult
    func use(_ name: Name, as role: Use.Role) -> Declaration? {
        let declaration: Declaration? = scope.find(name.text)
        analysis.add(Use(name: name, role: role, declaration: declaration))
        probe(at: name)
        return declaration
    }

    func probe(at name: Name) {
        guard let offset = analysis.probe, name.span.start <= offset, offset < name.span.end else { return }
        analysis.visibleAtProbe = scope.outwards.flatMap { (outer: Scope) in
            outer.declarations.values.filter { scope.find($0.name.text) === $0 && canRead($0) }.sorted {
                $0.index > $1.index
            }
        }
    }

    /// The fault is made only if it will be shown, since finding a suggestion takes time.
    func report(_ fault: @autoclosure () -> Fault) {
        if !isQuiet, analysis.faults.count < Faults.most { analysis.faults.append(fault()) }
    }

    /// Resolves code whose faults would only echo one that is reported, or that never runs.
    func resolve(quietly: Bool, _ body: () -> Void) {
        let wasQuiet: Bool = isQuiet
        isQuiet = wasQuiet || quietly
        body()
        isQuiet = wasQuiet
    }
}
