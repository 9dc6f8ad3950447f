import ShapeSyntax

extension NameResolver {
    func resolve(_ expression: Expression) {
        switch expression.kind {
        case .missing, .number, .angle, .color, .boolean, .nothing, .string, .symbol: break
        case .name(let name): if !resolveForeign(expression) { read(name, as: .read) }
        case .interpolation(let parts), .list(let parts): parts.forEach(resolve)
        case .record(let fields): for field in fields { resolve(field.value) }
        case .closure(let function): resolve(function, isHoisted: false)
        case .keyedRecord(let fields): for field in fields { [field.key, field.value].forEach(resolve) }
        case .clauses(let clauses): for clause in clauses { resolve(clause) }
        case .negate(let value), .not(let value), .unwrap(let value): resolve(value)
        case .point(let left, let right), .binary(_, let left, let right), .index(let left, let right):
            resolve(left)
            resolve(right)
        case .conditional(let condition, let chosen, let other): [condition, chosen, other].forEach(resolve)
        case .member(let base, let name):
            if resolveForeign(expression) { return }
            resolve(base)
            probe(at: name)
            if scope.find(name.asModifier.text) != nil { analysis.uncalledModifiers.insert(name.span) }
        case .call(let call): if !resolveForeign(expression), !resolveChange(expression) { resolve(call) }
        }
    }

    private func resolve(_ clause: Clause) {
        switch clause {
        case .test(let value): resolve(value)
        case .binding(let pattern, let value, let isVariable):
            resolve(value)
            for name in pattern.names { declare(name, as: isVariable ? .variable : .constant, mayHide: !isAtTopLevel) }
        }
    }

    func canRead(_ declaration: Declaration) -> Bool {
        !declaration.isVariable || declaration.functionDepth >= surroundings.hoistedDepth
    }

    @discardableResult
    private func read(_ name: Name, as role: Use.Role) -> Declaration? {
        guard let declaration = use(name, as: role) else {
            if vocabulary.usage(of: name.builtinName) == nil { report(unknownName(name)) }
            return nil
        }
        if name.text.hasPrefix("$"), declaration.functionDepth != surroundings.functionDepth {
            report(unknownName(name))
        } else if !canRead(declaration) {
            report(outerVariable(declaration, readAt: name))
        }
        return declaration
    }

    private func resolve(_ call: CallSyntax) {
        switch call.callee.kind {
        case .member(let receiver, let name): resolve(call, of: name, on: receiver)
        case .name(let name):
            let isMisused: Bool = read(name, as: .call(call)) == nil && vocabulary.usage(of: name.builtinName) == .read
            if isMisused { report(notAFunction(name, in: call)) }
            resolve(quietly: isMisused) { resolveArguments(of: call) }
        default:
            resolve(call.callee)
            resolveArguments(of: call)
        }
    }

    private func resolve(_ call: CallSyntax, of name: Name, on receiver: Expression) {
        let earlier: Int = analysis.faults.count
        resolve(receiver)
        if case let edits = call.keyEdits(for: name), !edits.isEmpty {
            analysis.findings[name.span, default: CallFindings()].keyEdits = edits
        }
        let modifier: Name = name.asModifier
        let usage: BuiltinUsage? = vocabulary.usage(of: modifier.text)
        let isBuiltin: Bool = usage == .called || (usage == .either && !call.arguments.isEmpty)
        if use(modifier, as: .call(call)) != nil || isBuiltin || analysis.fieldNames.contains(name.text) {
            return resolveArguments(of: call)
        }
        // After `Math.` or `console.`, the hint for that name says it all.
        resolve(quietly: analysis.faults.count > earlier && receiver.name != nil) {
            resolveArguments(of: call)
            report(usage == nil ? unknownModifier(name, in: call, on: receiver) : notAModifier(name, in: call))
        }
    }

    func resolveArguments(of call: CallSyntax) {
        for argument in call.arguments { resolve(argument.value) }
    }
}
