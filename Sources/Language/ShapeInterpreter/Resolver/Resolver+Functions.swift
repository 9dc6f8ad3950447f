import ShapeSyntax
import ShapeSystem

/// A `func`, `shape` or `modifier` whose name is declared, and whose body waits for the end of its block.
struct PendingFunction {
    let declaration: Declaration
    let code: UnsafeMutablePointer<Function>
    let syntax: FunctionSyntax
}

extension Resolver {
    func closure(_ syntax: FunctionSyntax, at span: Span) throws -> Operand {
        let code: UnsafeMutablePointer<Function> = try makeFunction(named: nil, syntax, isModifier: false)
        let captures: [Operand] = try resolveBody(of: code, syntax, isHoisted: false).map { (captured: Declaration) in
            let value: Operand = try read(captured, at: nil)
            return isChangedInPlace(captured) ? try operand(DisownNode(value)) : value
        }
        function.size += captures.count
        guard !captures.isEmpty else { return try constant(store.closure(code, captureCount: 0)) }
        return try operand(ClosureNode(code, captures: store.array(captures), at: span))
    }

    func declareFunctions(in statements: Block) throws -> [PendingFunction] {
        try statements.compactMap { (statement: Statement) in
            switch statement.kind {
            case .function(let name, let syntax): try declareFunction(name, syntax, isModifier: false)
            case .modifier(let name, let syntax): try declareFunction(name, syntax, isModifier: true)
            default: nil
            }
        }
    }

    private func declareFunction(_ name: Name, _ syntax: FunctionSyntax, isModifier: Bool) throws -> PendingFunction {
        let code: UnsafeMutablePointer<Function> = try makeFunction(named: name.text, syntax, isModifier: isModifier)
        let storage: Declaration.Storage =
            isAtTopLevel ? .constant(try store.closure(code, captureCount: 0)) : .slot(function.reserve(1), function)
        let declaration: Declaration = Declaration(name, storage, function: code)
        declare(declaration, as: (isModifier ? "." : "") + name.text)
        return PendingFunction(declaration: declaration, code: code, syntax: syntax)
    }

    /// Resolves the bodies, which see all the constants of their block. `steps` holds the operands of each statement,
    /// and gains those that make the closures and fill in their captures.
    func finish(_ functions: [PendingFunction], in statements: Block, steps: inout [[Operand]]) throws {
        guard let first = functions.first else { return }
        var setters: [Span: Int] = [:]
        for (index, statement) in statements.enumerated() {
            guard case .binding(let pattern, _, _) = statement.kind else { continue }
            for name in pattern.names { setters[name.span] = index }
        }
        var hoisted: [HoistNode.Hoisted] = []
        for pending in functions {
            let captured: [Declaration] = try resolveBody(of: pending.code, pending.syntax, isHoisted: true)
            guard case .slot(let slot, _) = pending.declaration.storage else { continue }
            let captures: [Operand] = try captured.enumerated().map { (index: Int, declaration: Declaration) in
                guard let setter = setters[declaration.name.span], case .slot(let source, _) = declaration.storage
                else {
                    return try read(declaration, at: nil)
                }
                steps[setter].append(try operand(PatchNode(closure: slot, capture: index, source: source)))
                return unset
            }
            function.size += 2 * captures.count
            hoisted.append(HoistNode.Hoisted(function: pending.code, slot: slot, captures: try store.array(captures)))
        }
        if !hoisted.isEmpty {
            steps[0].insert(try operand(HoistNode(store.array(hoisted), at: first.declaration.name.span)), at: 0)
        }
    }

    private func makeFunction(named name: String?, _ syntax: FunctionSyntax, isModifier: Bool) throws
        -> UnsafeMutablePointer<Function>
    {
        let parameters: [Signature.Parameter] = syntax.parameters.map {
            Signature.Parameter(labels: [$0.name.text], isOptional: $0.defaultValue != nil, defaultSource: nil)
        }
        let signature: Signature = Signature(name: name, parameters: parameters, isModifier: isModifier)
        return try store.make(
            Function(body: nothing, parameterCount: parameters.count, signature: store.keep(signature, bytes: 256)))
    }

    /// Gives the outer names that the body uses.
    private func resolveBody(of code: UnsafeMutablePointer<Function>, _ syntax: FunctionSyntax, isHoisted: Bool) throws
        -> [Declaration]
    {
        let outer: FunctionScope = function
        let inner: FunctionScope = FunctionScope(in: outer, isHoisted: isHoisted)
        function = inner
        defer { function = outer }
        code.pointee.body = try withScope(Scope(in: scope)) {
            var steps: [Operand] = []
            inner.nextSlot = syntax.parameters.count
            for (slot, parameter) in syntax.parameters.enumerated() {
                if let value = parameter.defaultValue {
                    steps.append(try operand(DefaultNode(Placement(operand: resolve(value), slot: slot))))
                }
                declare(Declaration(parameter.name, .slot(slot, inner)), as: parameter.name.text)
            }
            return try sequence(steps + [resolve(syntax.body, isFinal: true)])
        }
        code.pointee.slotCount = inner.slotCount
        code.pointee.cost = inner.cost(since: 0)
        return inner.captures
    }
}
