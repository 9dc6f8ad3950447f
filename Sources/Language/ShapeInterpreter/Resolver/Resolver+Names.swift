import ShapeSyntax
import ShapeSystem

extension Resolver {
    func read(_ name: Name) throws -> Operand {
        if let declaration = scope.find(name.text) { return try read(declaration, at: name) }
        guard let builtin = builtin(named: name.text) else { return report(unknownName(name)) }
        if let known = constants[name.text] { return known }
        let entry: BuiltinEntry = try entry(for: builtin)
        switch builtin.form {
        case .variable: return try withTemporarySlots { try call(entry, arguments: [], at: name.span) }
        case .constant:
            let known: Operand = try constant(
                evaluateNow(withTemporarySlots { try call(entry, arguments: [], at: name.span) }))
            constants[name.text] = known
            return known
        default: return try constant(Value(entry))
        }
    }

    /// With no `use`, the value is only being captured by an inner function.
    func read(_ declaration: Declaration, at use: Name?) throws -> Operand {
        switch declaration.storage {
        case .constant(let value): return try constant(value)
        case .global(let global):
            return try operand(GlobalNode(global, name: use ?? declaration.name, declared: declaration.name.span))
        case .slot(let slot, let owner):
            if owner.parent == nil { topLevelReads += 1 }
            if owner === function { return Operand(slot: slot) }
            if declaration.isVariable, let use, function.hasHoistedScope(inside: owner) {
                return report(
                    Fault(
                        "a function cannot read the outer variable '\(use.text)'", at: use.span,
                        hint: "pass it as an argument, or declare it with 'let'",
                        notes: [Fault.Note("it is declared here", at: declaration.name.span)]))
            }
            return try operand(CaptureNode(function.capture(declaration), use: use.map { ($0, declaration.name.span) }))
        }
    }

    /// Whether it may hold a list that is changed in place. See `ListHeader`.
    func isChangedInPlace(_ declaration: Declaration?) -> Bool {
        declaration.map { $0.isVariable && partlyAssignedNames.contains($0.name.text) } ?? false
    }

    func builtin(named name: String) -> Builtin? {
        builtins.names[name.hasPrefix(SyntaxTree.builtinPrefix) ? String(name.dropFirst()) : name]
    }

    func entry(for builtin: Builtin) throws -> BuiltinEntry {
        let key: String = (builtin.isMember ? "." : "") + builtin.name
        // The top level of an imported file never runs its calls, but its functions may.
        if !isInImport || function.parent != nil { usedBuiltins.insert(key) }
        if let known = entries[key] { return known }
        let signature: Signature = Signature(builtin)
        let defaults: [Value] = try signature.parameters.map { (parameter: Signature.Parameter) in
            guard let source = parameter.defaultSource,
                let expression = Parser.expression(in: SourceFile(name: key, text: source))
            else { return .nothing }
            return try evaluateNow(withScope(Scope(in: nil)) { try resolve(expression) })
        }
        let entry: BuiltinEntry = try store.keep(
            BuiltinEntry(builtin, signature: signature, defaults: defaults), bytes: 0
        ).object
        entries[key] = entry
        return entry
    }

    /// Evaluates a constant of the library, and keeps it for every frame.
    private func evaluateNow(_ operand: Operand) throws -> Value {
        defer { machine.arena.pin() }
        return try operand.evaluate(CallFrame(slots: machine.state.lastSlot - Machine.slotCount, machine: machine))
    }

    private func declaredNames(isMember: Bool) -> [String] {
        scope.outwards.flatMap(\.declarations.keys).filter { $0.hasPrefix(".") == isMember }.map {
            String($0.drop { $0 == "." })
        }
    }

    private func unknownName(_ name: Name) -> Fault {
        for statement in scope.outwards.lazy.flatMap(\.statements) where statement.span.end > name.span.start {
            let declared: [Name] =
                switch statement.kind {
                case .binding(let pattern, _, _): pattern.names
                case .parameter(let parameter): [parameter.name]
                default: []
                }
            guard let later = declared.first(where: { $0.text == name.text }) else { continue }
            return Fault(
                "'\(name.text)' is used before it is declared", at: name.span,
                hint: "move the declaration up; only a 'func' can be used above it, or inside itself",
                notes: [Fault.Note("it is declared here", at: later.span)])
        }
        let isMember: Bool = builtins.members[name.text] != nil || scope.find("." + name.text) != nil
        let hint: String? =
            ForeignSpellings.hint(forWord: name.text) ?? builtins.advice(name.text)
            ?? (isMember ? "it goes after a value: value.\(name.text)" : nil)
            ?? Spelling.suggestion(for: name.text, among: declaredNames(isMember: false) + builtins.names.keys)
        return Fault("there is nothing named '\(name.text)'", at: name.span, hint: hint)
    }

    func unknownModifier(_ name: Name) -> Fault {
        let isFunction: Bool = builtins.names[name.text] != nil || scope.find(name.text)?.function != nil
        let hint: String? =
            builtins.advice("." + name.text) ?? (isFunction ? "it is a function: write \(name.text)(…)" : nil)
            ?? Spelling.suggestion(for: name.text, among: declaredNames(isMember: true) + builtins.members.keys)
        return Fault("there is no modifier '\(name.text)'", at: name.span, hint: hint)
    }

    /// Words the error for a value that turns out not to have this property.
    func explanation(ofMissing name: String) -> (Value) -> Fault {
        let builtins: BuiltinTable = builtins
        var isModifier: Bool = scope.find("." + name) != nil
        if case .modifier = builtins.members[name]?.form { isModifier = true }
        return { (value: Value) in
            if isModifier { return Fault("'\(name)' is a modifier, so it needs parentheses", hint: "write .\(name)()") }
            let properties: [String] = builtins.members.compactMap { (key: String, builtin: Builtin) in
                guard case .property(let kinds) = builtin.form, kinds.contains(value.kind) else { return nil }
                return key
            }
            let listed: String? =
                properties.isEmpty ? nil : Spelling.choices(for: name, among: properties.sorted())
            return Fault("\(value.kind.noun) has no property '\(name)'", hint: listed ?? builtins.advice("." + name))
        }
    }
}
