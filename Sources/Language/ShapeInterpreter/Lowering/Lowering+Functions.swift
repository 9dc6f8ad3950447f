import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

/// A `func`, `shape` or `modifier` whose name is declared, and whose body waits for the end of its block.
struct PendingFunction {
    let name: Name
    /// Nil at the top level, where it captures nothing.
    let slot: Int?
    let code: UnsafeMutablePointer<Function>
    let syntax: FunctionSyntax
}

extension Lowering {
    func closure(_ syntax: FunctionSyntax, lendsCaptures: Bool, at span: Span) throws -> Operand {
        let code: UnsafeMutablePointer<Function> = try makeFunction(named: nil, syntax, isModifier: false)
        let captures: [Operand] = try lowerBody(of: code, syntax).map { (captured: Declaration) in
            let value: Operand = try read(captured, at: nil)
            guard let slot = ownerSlot(of: captured) else { return value }
            guard lendsCaptures else { return try operand(DisownNode(value)) }
            function.lent.append(slot)
            return value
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
        let slot: Int? = isAtTopLevel ? nil : function.reserve(1)
        keep(name, in: try slot.map { .slot($0, function) } ?? .constant(store.closure(code, captureCount: 0)))
        if let declaration = analysis.declaration(at: name.span) { self.code[ObjectIdentifier(declaration)] = code }
        return PendingFunction(name: name, slot: slot, code: code, syntax: syntax)
    }

    /// Lowers the bodies, which see all the constants of their block. `steps` holds the operands of each statement,
    /// and gains those that make the closures and fill in their captures.
    func finish(_ functions: [PendingFunction], in statements: Block, steps: inout [[Operand]]) throws {
        guard let first = functions.first else { return }
        var setters: [Span: Int] = [:]
        for (index, statement) in statements.enumerated() {
            for name in statement.boundNames { setters[name.span] = index }
        }
        var hoisted: [HoistNode.Hoisted] = []
        for pending in functions {
            let captured: [Declaration] = try lowerBody(of: pending.code, pending.syntax)
            guard let slot = pending.slot else { continue }
            let captures: [Operand] = try captured.enumerated().map { (index: Int, declaration: Declaration) in
                guard let setter = setters[declaration.name.span],
                    case .slot(let source, _) = storage[ObjectIdentifier(declaration)]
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
            steps[0].insert(try operand(HoistNode(store.array(hoisted), at: first.name.span)), at: 0)
        }
    }

    private func makeFunction(named name: String?, _ syntax: FunctionSyntax, isModifier: Bool) throws
        -> UnsafeMutablePointer<Function>
    {
        let parameters: [Signature.Parameter] = syntax.parameters.map {
            var parameter: Signature.Parameter = Signature.Parameter(
                labels: [$0.label], isOptional: $0.defaultValue != nil, defaultSource: nil)
            parameter.isUnlabelled = $0.isUnlabelled
            return parameter
        }
        let signature: Signature = Signature(name: name, parameters: parameters, isModifier: isModifier)
        return try store.make(
            Function(body: nothing, parameterCount: parameters.count, signature: store.keep(signature, bytes: 256)))
    }

    /// Gives the outer names that the body uses.
    private func lowerBody(of code: UnsafeMutablePointer<Function>, _ syntax: FunctionSyntax) throws
        -> [Declaration]
    {
        let outer: FunctionScope = function
        let inner: FunctionScope = FunctionScope(in: outer)
        function = inner
        defer { function = outer }
        code.pointee.body = try withinBlock {
            var steps: [Operand] = []
            inner.nextSlot = syntax.parameters.count
            for (slot, parameter) in syntax.parameters.enumerated() {
                if let value = parameter.defaultValue {
                    steps.append(try operand(DefaultNode(Placement(operand: lower(value), slot: slot))))
                }
                keep(parameter.name, in: .slot(slot, inner))
            }
            return try sequence(steps + [lower(syntax.body, isFinal: true)])
        }
        code.pointee.slotCount = inner.slotCount
        code.pointee.captureCount = inner.captures.count
        code.pointee.cost = inner.cost(since: 0)
        return inner.captures
    }
}
