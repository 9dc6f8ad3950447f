import ShapeSyntax
import ShapeSystem

/// A function's slots start with its arguments. The slot before them holds the closure itself.
extension Machine {
    /// With `asList`, several collected graphics come as a list instead of as one stack.
    @inline(__always) func invoke(
        _ function: UnsafeMutablePointer<Function>, slots: UnsafeMutablePointer<Value>, at span: Span,
        asList: Bool = false
    ) throws -> Value {
        let depth: Int = state.depth
        if depth >= Machine.deepestCall || slots + function.pointee.slotCount > state.lastSlot { throw tooDeep() }
        try spend(function.pointee.cost)
        state.calls[depth] = LiveCall(span: span)
        state.depth = depth &+ 1
        let earlier: Int = state.collected.count
        let result: Value = try function.pointee.body.evaluate(CallFrame(slots: slots, machine: self))
        state.depth = depth
        if state.collected.count != earlier { return try finish(result, collectedFrom: earlier, asList: asList) }
        guard result.kind == .returning else { return result }
        return state.returned.kind == .unset ? .nothing : state.returned
    }

    /// Calls any function with the arguments that lie in `slots`, matching them to its parameters first.
    func call(
        _ callee: Value, slots: UnsafeMutablePointer<Value>, arguments: [ArgumentShape], at span: Span,
        asList: Bool = false
    )
        throws -> Value
    {
        let entry: BuiltinEntry? = callee.builtin
        let signature: Signature = callee.signature
        try spend(Cost.binding(arguments.count, to: signature.parameters.count))
        let places: [Int?] = try signature.bind(arguments, at: span)
        let count: Int = signature.slotCount(for: places)
        let target: UnsafeMutablePointer<Value> = slots + arguments.count + 1
        guard target + count <= state.lastSlot else { throw tooDeep() }
        target[-1] = callee
        for index in 0..<count { target[index] = entry?.defaultValue(at: index) ?? .unset }
        for (index, place) in places.enumerated() {
            if let place { target[place] = slots[index] }
        }
        guard let entry else { return try invoke(callee.function, slots: target, at: span, asList: asList) }
        let site: CallSite = CallSite(entry, span: span, arguments: arguments, places: places)
        return try withExtendedLifetime(site) {
            let call: Call = Call(machine: self, slots: target, count: count, site: .passUnretained(site), span: span)
            return try (state.tracer == nil ? nil : tracer.result(of: call)) ?? entry.body(call)
        }
    }

    /// Calls a block for a built-in. The block may name fewer parameters than it is given.
    @usableFromInline func callBlock(
        _ block: Value, _ first: Value, _ second: Value, count: Int, above top: UnsafeMutablePointer<Value>,
        at span: Span,
        asList: Bool
    ) throws -> Value {
        guard top + 3 <= state.lastSlot else { throw tooDeep() }
        top[0] = block
        top[1] = first
        top[2] = second
        if let wanted = block.parameterCount, wanted <= count {
            return try invoke(block.function, slots: top + 1, at: span, asList: asList)
        }
        let signature: Signature = block.signature
        let required: Int = signature.parameters.count { !$0.isOptional }
        guard required <= count else {
            throw Fault(
                "\(signature.title) takes \(Spelling.count(required, "value")), but is given \(count) here", at: span,
                hint: signature.parameters.last?.labels[0].hasPrefix("$") == true
                    ? "$0 belongs to the nearest block in braces; to use an outer block's, name it: { item in … }" : nil
            )
        }
        let passed: Int = block.kind == .builtin && !signature.isVariadic ? min(count, max(required, 1)) : count
        let arguments: [ArgumentShape] = Array(repeating: ArgumentShape(span: span), count: passed)
        return try call(block, slots: top + 1, arguments: arguments, at: span, asList: asList)
    }

    @inline(never) func tooDeep() -> Fault {
        let reason: String =
            state.depth >= Machine.deepestCall
            ? "calls are nested more than \(Spelling.grouped(Machine.deepestCall)) deep"
            : "the calls in progress hold more than \(Spelling.grouped(Machine.slotCount)) values"
        return Fault("\(reason), which is the limit", hint: "look for recursion that never ends")
    }

    /// Adds a call to the trace of an error that passes through it.
    @inline(never) func trace(_ error: any Error, through function: UnsafeMutablePointer<Function>, at span: Span)
        -> Fault
    {
        var fault: Fault = locate(error, at: span)
        if fault.span != span || !fault.trace.isEmpty {
            fault.trace.append(Fault.Note("in \(function.pointee.signature.object.title), called", at: span))
        }
        return fault
    }
}
