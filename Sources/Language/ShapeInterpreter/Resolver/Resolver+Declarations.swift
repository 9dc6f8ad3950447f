import ShapeSyntax
import ShapeSystem

extension Resolver {
    func bind(_ pattern: Pattern, to expression: Expression, isVariable: Bool) throws -> [Operand] {
        if isAtTopLevel, !isVariable { return try bindGlobal(pattern, at: expression.span) { try resolve(expression) } }
        let value: Operand = try resolve(expression)
        let slot: Int = function.reserve(1)
        let stored: Operand = isVariable ? try operand(DisownNode(value)) : value
        return try [operand(StoreNode(stored, slot: slot))] + declare(pattern, in: slot, isVariable: isVariable)
    }

    /// Names the value in a slot, or its parts. Gives the steps that take it apart.
    func declare(_ pattern: Pattern, in slot: Int, isVariable: Bool) throws -> [Operand] {
        try unpack(pattern, in: slot) { (name: Name, slot: Int) in
            declare(Declaration(name, .slot(slot, function), isVariable: isVariable), as: name.text)
            return []
        }
    }

    func declare(_ syntax: ParameterSyntax) throws -> [Operand] {
        guard isAtTopLevel else {
            report(Fault("a 'param' must be at the top level of the script", at: syntax.name.span))
            return try bind(.name(syntax.name), to: syntax.defaultValue, isVariable: false)
        }
        if isInImport { return try bind(.name(syntax.name), to: syntax.defaultValue, isVariable: false) }
        return try bindGlobal(.name(syntax.name), at: syntax.name.span) {
            let override: (text: String, operand: Operand?)? = try program.overrides[syntax.name.text].map {
                ($0.text, try $0.expression.flatMap(resolveAlone))
            }
            return try operand(
                ParameterNode(
                    syntax, defaultValue: resolve(syntax.defaultValue), allowed: syntax.allowed.map(resolve),
                    override: override))
        }
    }

    /// Runs the file the first time that it is imported, and declares its names.
    func resolveImport(_ path: String, at span: Span) throws -> [Operand] {
        guard isAtTopLevel, let index = program.modules[module].imports[path] else {
            return [report(Fault("an 'import' must be at the top level of the script", at: span))]
        }
        guard scope.imports.insert(index).inserted else { return [] }
        var steps: [Operand] = []
        if exports[index] == nil {
            let (importer, statements): (Int, Block) = (module, program.modules[index].tree.statements)
            let names: Scope = Scope(in: nil, statements: statements)
            module = index
            let body: Operand = try withScope(names) {
                try sequence(self.steps(of: statements, isFinal: false).flatMap { $0 })
            }
            module = importer
            steps = [try operand(ImportNode(body))]
            let own: ClosedRange<UInt32> = (statements.first?.span.start ?? 0)...(statements.last?.span.end ?? 0)
            exports[index] = names.declarations.filter {
                !$0.value.isVariable && own.contains($0.value.name.span.start)
            }
        }
        for (key, declaration) in (exports[index] ?? [:]).sorted(by: { $0.key < $1.key }) {
            declare(declaration, as: key, importedAt: span)
        }
        return steps
    }

    private func bindGlobal(_ pattern: Pattern, at span: Span, _ value: () throws -> Operand) throws -> [Operand] {
        try withTemporarySlots {
            let reads: Int = topLevelReads
            let caching: CachingNode = CachingNode(
                try value(), readsVariable: topLevelReads != reads, epoch: UInt32(globals.count + 1), at: span)
            let slot: Int = function.reserve(1)
            return try [operand(StoreNode(operand(caching), slot: slot))]
                + unpack(pattern, in: slot) { (name: Name, slot: Int) in
                    let global: UnsafeMutablePointer<Global> = try store.make(Global())
                    globals.append(global)
                    declare(Declaration(name, .global(global)), as: name.text)
                    return [try operand(GlobalStoreNode(global, from: slot))]
                }
        }
    }

    private func unpack(_ pattern: Pattern, in slot: Int, _ name: (Name, Int) throws -> [Operand]) throws -> [Operand] {
        function.size += 1
        switch pattern {
        case .name(let single): return try name(single, slot)
        case .parts(let parts, let span):
            let first: Int = function.reserve(parts.count)
            return try [operand(UnpackNode(from: slot, into: first..<first + parts.count, at: span))]
                + parts.indices.flatMap { try unpack(parts[$0], in: first + $0, name) }
        }
    }

    /// Resolves an expression from outside the script, which sees only the built-ins. Nil if it has a fault.
    private func resolveAlone(_ expression: Expression) throws -> Operand? {
        let earlier: [Fault] = faults
        faults = []
        defer { faults = earlier }
        let value: Operand = try withScope(Scope(in: nil)) { try resolve(expression) }
        return faults.isEmpty ? value : nil
    }
}
