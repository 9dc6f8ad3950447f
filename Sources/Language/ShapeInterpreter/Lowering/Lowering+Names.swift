import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

extension Lowering {
    func read(_ name: Name) throws -> Operand {
        if let declaration = analysis.declaration(usedAt: name.span) { return try read(declaration, at: name) }
        guard let builtin = builtins.names[name.builtinName] else { return nothing }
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
        switch storage[ObjectIdentifier(declaration)] {
        case nil: return nothing
        case .constant(let value): return try constant(value)
        case .global(let global):
            return try operand(GlobalNode(global, name: use ?? declaration.name, declared: declaration.name.span))
        case .slot(let slot, let owner):
            topLevel.note(declaration, slot: slot, isChanged: false)
            if owner === function { return Operand(slot: slot) }
            return try operand(CaptureNode(function.capture(declaration), use: use.map { ($0, declaration.name.span) }))
        }
    }

    func entry(for builtin: Builtin) throws -> BuiltinEntry {
        let key: String = builtin.writtenName
        // The top level of an imported file never runs its calls, but its functions may.
        if !isInImport || function.parent != nil { usedBuiltins.insert(key) }
        if let known = entries[ObjectIdentifier(builtin)] { return known }
        let signature: Signature = Signature(builtin)
        let defaults: [Value] = try signature.parameters.map { (parameter: Signature.Parameter) in
            guard let source = parameter.defaultSource,
                let expression = LoneExpression(SourceFile(name: key, text: source), vocabulary: builtins)
            else { return .nothing }
            return try evaluateNow(lower(expression))
        }
        let entry: BuiltinEntry = try store.keep(
            BuiltinEntry(builtin, signature: signature, defaults: defaults), bytes: 0
        ).object
        entries[ObjectIdentifier(builtin)] = entry
        return entry
    }

    /// Evaluates a constant of the library, and keeps it for every frame.
    private func evaluateNow(_ operand: Operand) throws -> Value {
        defer { machine.arena.pin() }
        return try operand.evaluate(CallFrame(slots: machine.state.lastSlot - Machine.slotCount, machine: machine))
    }

    /// Words the error for a value that turns out not to have this property.
    func explanation(ofMissing member: Name, of base: Expression) -> (Value) -> Fault {
        let name: String = member.text
        let builtins: BuiltinTable = builtins
        let isModifier: Bool =
            analysis.uncalledModifiers.contains(member.span) || builtins.usage(of: "." + name) == .called
        var size: Span?
        if case .member(_, let inner) = base.kind, inner.text == "size", name == "width" || name == "height" {
            size = inner.span
        }
        return { [size] (value: Value) in
            let fault: Fault = Fault("\(value.kind.noun) has no property '\(name)'")
            if let size, value.kind == .point {
                return fault.hinting("a box has its own \(name): write box.\(name)").replacing(
                    size.through(member.span), with: name)
            }
            if let (hint, replacement) = builtins.advisor.advice(forProperty: name, of: value.kind) {
                return fault.hinting(hint).replacing(member.span, with: replacement)
            }
            if isModifier {
                let needsNoArgument: Bool =
                    builtins.modifiers[name].map { Signature($0).parameters.dropFirst().allSatisfy(\.isOptional) }
                    ?? false
                return Fault("'\(name)' is a modifier, so it needs parentheses", hint: "write .\(name)()").replacing(
                    member.span.emptyAtEnd, with: needsNoArgument ? "()" : nil)
            }
            let properties: [String] = builtins.properties.filter { $0.value.owners.contains(value.kind) }.map(\.key)
            let listed: String? =
                properties.isEmpty ? nil : Spelling.choices(for: name, among: properties.sorted())
            return fault.hinting(listed).respelling(value, as: .point)
        }
    }
}
