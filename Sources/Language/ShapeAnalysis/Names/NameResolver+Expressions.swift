import ShapeSyntax

extension NameResolver {
    func resolve(_ expression: Expression) {
        switch expression.kind {
        case .missing, .number, .angle, .color, .boolean, .nothing, .string, .symbol: break
        case .name(let name): read(name, as: .read)
        case .interpolation(let parts), .list(let parts): parts.forEach(resolve)
        case .record(let fields): for field in fields { resolve(field.value) }
        case .closure(let function): resolve(function, isHoisted: false)
        case .negate(let value), .not(let value): resolve(value)
        case .point(let left, let right), .binary(_, let left, let right), .index(let left, let right):
            resolve(left)
            resolve(right)
        case .conditional(let condition, let chosen, let other): [condition, chosen, other].forEach(resolve)
        case .member(let base, let name):
            resolve(base)
            if scope.find(name.asModifier.text) != nil { analysis.uncalledModifiers.insert(name.span) }
        case .call(let call): resolve(call)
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
        if !canRead(declaration) {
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
        let modifier: Name = name.asModifier
        let usage: BuiltinUsage? = vocabulary.usage(of: modifier.text)
        if use(modifier, as: .call(call)) != nil || usage == .called || analysis.fieldNames.contains(name.text) {
            return resolveArguments(of: call)
        }
        // After `Math.` or `console.`, the hint for that name says it all.
        resolve(quietly: analysis.faults.count > earlier && receiver.name != nil) {
            resolveArguments(of: call)
            report(usage == nil ? unknownModifier(name) : notAModifier(name, in: call))
        }
    }

    private func resolveArguments(of call: CallSyntax) {
        for argument in call.arguments { resolve(argument.value) }
    }
}
