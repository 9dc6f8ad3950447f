import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

extension Lowering {
    func bind(_ pattern: Pattern, to expression: Expression, isVariable: Bool, mayBeMissing: Bool = false) throws
        -> [Operand]
    {
        // `let (a, b) = (x, y)` needs no list.
        if !isAtTopLevel, case .parts(let parts, _) = pattern, case .list(let items) = expression.kind,
            parts.count == items.count
        {
            return try zip(parts, items).flatMap { try bind($0, to: $1, isVariable: isVariable) }
        }
        let mayCache: Bool = isAtTopLevel && !expression.onlyCounts
        if isAtTopLevel, !isVariable {
            return try bindGlobal(pattern, mayCache: mayCache, at: expression.span) {
                try lower(expression, mayBeMissing: mayBeMissing)
            }
        }
        var value: Operand = try lower(expression, mayBeMissing: mayBeMissing)
        if isAtTopLevel { value = try watching(value, mayCache: mayCache, at: expression.span) }
        let slot: Int = function.reserve(1)
        let stored: Operand = isVariable ? try operand(DisownNode(value)) : value
        return try [operand(StoreNode(stored, slot: slot))] + declare(pattern, in: slot)
            + (isAtTopLevel ? pattern.names.map(watch) : [])
    }

    /// Names the value in a slot, or its parts. Gives the steps that take it apart.
    func declare(_ pattern: Pattern, in slot: Int) throws -> [Operand] {
        try unpack(pattern, in: slot) { (name: Name, slot: Int) in
            keep(name, in: .slot(slot, function))
            return []
        }
    }

    func declare(_ syntax: ParameterSyntax) throws -> [Operand] {
        let name: String = isInImport ? "\(program.modules[module].name).\(syntax.name.text)" : syntax.name.text
        guard isAtTopLevel, !isInImport || program.overrides[name] != nil else {
            return try bind(.name(syntax.name), to: syntax.defaultValue, isVariable: false)
        }
        return try bindGlobal(.name(syntax.name), mayCache: true, at: syntax.name.span) {
            let override: (setting: ParameterSetting, operand: Operand?)? = try program.overrides[name].map {
                ($0.setting, try $0.expression.flatMap(lowerOverride))
            }
            return try operand(
                ParameterNode(
                    syntax, defaultValue: lower(syntax.defaultValue), allowed: syntax.allowed.map(lower),
                    override: override, isListed: !isInImport))
        }
    }

    /// Runs the file the first time that it is imported.
    func lowerImport(_ path: String) throws -> [Operand] {
        guard isAtTopLevel, let index = program.modules[module].imports[path], importedModules.insert(index).inserted
        else { return [] }
        let importer: Int = module
        module = index
        defer { module = importer }
        let body: Operand = try withTemporarySlots {
            try sequence(steps(of: program.modules[index].statements, isFinal: false).flatMap { $0 })
        }
        return [try operand(ImportNode(body))]
    }

    private func bindGlobal(_ pattern: Pattern, mayCache: Bool, at span: Span, _ value: () throws -> Operand) throws
        -> [Operand]
    {
        try withTemporarySlots {
            let caching: Operand = try watching(value(), mayCache: mayCache, at: span)
            let slot: Int = function.reserve(1)
            return try [operand(StoreNode(caching, slot: slot))]
                + unpack(pattern, in: slot) { (name: Name, slot: Int) in
                    let global: UnsafeMutablePointer<Global> = try store.make(Global())
                    globals.append(global)
                    keep(name, in: .global(global))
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

    /// Nil if its arguments do not fit.
    private func lowerOverride(_ expression: LoneExpression) throws -> Operand? {
        let earlier: [Fault] = faults
        faults = []
        defer { faults = earlier }
        let value: Operand = try lower(expression)
        return faults.isEmpty ? value : nil
    }
}
