import ShapeSyntax
import ShapeSystem

final class BuiltinCallNode: Node {
    private let body: (Call) throws -> Value
    private let arguments: ArenaArray<Placement>
    private let base: Int
    private let count: Int
    private let site: Unmanaged<CallSite>
    private let span: Span

    /// The caller keeps the site alive.
    init(_ site: CallSite, arguments: ArenaArray<Placement>, base: Int, count: Int, at span: Span) {
        body = site.entry.builtin.body
        self.site = .passUnretained(site)
        self.arguments = arguments
        self.base = base
        self.count = count
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try arguments.evaluate(frame)
        do {
            try frame.machine.spend(Cost.builtinCall)
            let call: Call = Call(
                machine: frame.machine, slots: frame.slots + base, count: count, site: site, span: span)
            return try frame.machine.state.tracer == nil ? body(call) : traced(call)
        } catch {
            throw frame.machine.locate(error, at: span)
        }
    }

    @inline(never) private func traced(_ call: Call) throws -> Value {
        try call.machine.tracer.result(of: call) ?? body(call)
    }
}

/// A call of a `func` or a modifier, whose arguments were matched to its parameters ahead of time.
final class FunctionCallNode: Node {
    private let function: UnsafeMutablePointer<Function>
    private let arguments: ArenaArray<Placement>
    private let base: Int
    private let span: Span

    init(_ function: UnsafeMutablePointer<Function>, arguments: ArenaArray<Placement>, base: Int, at span: Span) {
        self.function = function
        self.arguments = arguments
        self.base = base
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try arguments.evaluate(frame)
        do {
            return try frame.machine.invoke(function, slots: frame.slots + base, at: span)
        } catch {
            throw frame.machine.trace(error, through: function, at: span)
        }
    }
}

/// A call of a value, which is known only when it runs. The value lies in the slot before `base`.
class ValueCallNode: Node {
    final let arguments: ArenaArray<Placement>
    final let shapes: [ArgumentShape]
    final let base: Int
    final let span: Span
    private let isPlain: Bool

    init(arguments: ArenaArray<Placement>, shapes: [ArgumentShape], base: Int, at span: Span) {
        self.arguments = arguments
        self.shapes = shapes
        self.base = base
        self.span = span
        isPlain = shapes.allSatisfy { $0.label == nil }
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try arguments.evaluate(frame)
        let callee: Value = frame.slots[base - 1]
        guard isPlain, callee.parameterCount == arguments.count - 1 else {
            return try call(callee, slots: frame.slots + base, shapes: shapes, frame.machine)
        }
        do {
            return try frame.machine.invoke(callee.function, slots: frame.slots + base, at: span)
        } catch {
            throw frame.machine.trace(error, through: callee.function, at: span)
        }
    }

    final func call(_ callee: Value, slots: UnsafeMutablePointer<Value>, shapes: [ArgumentShape], _ machine: Machine)
        throws -> Value
    {
        guard callee.isFunction else {
            if let name = callee.symbol, name == "spring" || name == "random" {
                throw Fault("a symbol cannot be called", at: span, hint: "write \(name)(…) without a dot")
                    .replacing(with: callee.symbolSpan == span ? name : nil)
            }
            throw Fault(
                "\(callee.kind.noun) cannot be called", at: span,
                hint: callee.kind == .symbol
                    ? "a symbol takes no arguments: give a curve and its time apart, as in duration: 2s, curve: .easeInOut"
                    : "a name of the script hides a built-in of the same name")
        }
        do {
            return try machine.call(callee, slots: slots, arguments: shapes, at: span)
        } catch {
            throw callee.kind == .closure
                ? machine.trace(error, through: callee.function, at: span) : machine.locate(error, at: span)
        }
    }
}

/// `value.name(…)` where some record has a field of that name. A record's field comes before the modifier.
final class FieldCallNode: ValueCallNode {
    private let key: Value

    init(key: Value, arguments: ArenaArray<Placement>, shapes: [ArgumentShape], base: Int, at span: Span) {
        self.key = key
        super.init(arguments: arguments, shapes: shapes, base: base, at: span)
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try arguments.evaluate(frame)
        let machine: Machine = frame.machine
        let modifier: Value = frame.slots[base - 1]
        let receiver: Value = frame.slots[base]
        if receiver.kind == .record, let index = try machine.at(span, { try machine.position(of: key, in: receiver) }),
            receiver.firstItem[index].isFunction || !modifier.isFunction
        {
            return try call(
                receiver.firstItem[index], slots: frame.slots + base + 1, shapes: Array(shapes.dropFirst()), machine)
        }
        if modifier.isFunction { return try call(modifier, slots: frame.slots + base, shapes: shapes, machine) }
        let name: String = key.string ?? ""
        throw machine.locate(
            receiver.kind == .record
                ? machine.missingField(key, in: receiver) : Fault("there is no modifier '\(name)'"), at: span)
    }
}

/// The pieces of a call of a built-in modifier. Both calls find the arguments in the built-in's slots.
struct PreparedCall {
    let arguments: ArenaArray<Placement>
    /// The slot of the value before the dot.
    let receiver: Int
    let builtin: Operand
    /// Set if some record has a field of the modifier's name.
    var field: (key: Value, call: Operand)?
}

/// `value.name(…)` where a built-in modifier and some record's field share the name. Only a record takes the slow way.
final class BuiltinOrFieldNode: Node {
    private let arguments: ArenaArray<Placement>
    private let receiver: Int
    /// Both find the arguments in the built-in's slots.
    private let builtin: Operand
    private let field: Operand

    init(arguments: ArenaArray<Placement>, receiver: Int, builtin: Operand, field: Operand) {
        self.arguments = arguments
        self.receiver = receiver
        self.builtin = builtin
        self.field = field
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try arguments.evaluate(frame)
        return try (frame.slots[receiver].kind == .record ? field : builtin).evaluate(frame)
    }
}

/// Gives a parameter its default, if the call left it out.
final class DefaultNode: Node {
    private let placement: Placement

    init(_ placement: Placement) { self.placement = placement }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        if frame.slots[placement.slot].kind == .unset {
            frame.slots[placement.slot] = try placement.operand.evaluate(frame)
        }
        return .nothing
    }
}
