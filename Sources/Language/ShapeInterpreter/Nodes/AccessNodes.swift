import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

/// A top-level constant.
struct Global: BitwiseCopyable {
    var value: Value = .unset
    /// Whether it may differ between frames.
    var varies: Bool = false
    /// For `GlobalInputs`.
    var wasRead: Bool = false
}

extension Name {
    fileprivate func readTooEarly(declared: Span) -> Fault {
        Fault(
            "'\(text)' is read before it is set", at: span, hint: "move its 'let' above the call that reads it",
            notes: [Fault.Note("it is set here", at: declared)])
    }
}

final class GlobalNode: Node {
    private let global: UnsafeMutablePointer<Global>
    private let name: Name
    private let declared: Span

    init(_ global: UnsafeMutablePointer<Global>, name: Name, declared: Span) {
        self.global = global
        self.name = name
        self.declared = declared
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        guard global.pointee.value.kind != .unset else { throw name.readTooEarly(declared: declared) }
        global.pointee.wasRead = true
        if global.pointee.varies { frame.machine.noteVariation() }
        return global.pointee.value
    }
}

final class CaptureNode: Node {
    private let index: Int
    /// Nil where the value is only passed on to an inner closure.
    private let use: (name: Name, declared: Span)?

    init(_ index: Int, use: (name: Name, declared: Span)?) {
        self.index = index
        self.use = use
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = frame.slots[-1].captures[index]
        if value.kind == .unset, let use { throw use.name.readTooEarly(declared: use.declared) }
        return value
    }
}

final class IndexNode: Node {
    private let base: Operand
    private let key: Operand
    /// Whether a `LendingNode` looks after a part that shares the list's storage.
    private let isLent: Bool
    private let mayBeMissing: Bool
    private let span: Span

    init(_ base: Operand, _ key: Operand, isLent: Bool, mayBeMissing: Bool, at span: Span) {
        self.isLent = isLent
        self.mayBeMissing = mayBeMissing
        self.base = base
        self.key = key
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let container: Value = try base.evaluate(frame)
        let key: Value = try key.evaluate(frame)
        if container.kind == .list, key.isNumber, let index = key.number.asIndex(below: container.count) {
            return container.firstItem[index]
        }
        return try frame.machine.at(span) { try element(of: container, at: key, frame.machine) }
    }

    @inline(never) private func element(of container: Value, at key: Value, _ machine: Machine) throws -> Value {
        if key.kind == .varying { return try machine.tracer.item(of: container, at: key) }
        if mayBeMissing, container.kind == .record, key.isKey {
            return try machine.position(of: key, in: container).map { container.firstItem[$0] } ?? .nothing
        }
        guard let range = key.range, container.kind != .record else {
            return try machine.element(of: container, at: key)
        }
        let part: Value = try machine.part(of: container, in: range)
        if !isLent, part.maySeeOtherStorage { container.disown() }
        return part
    }
}

/// `x!`.
final class UnwrapNode: Node {
    private let operand: Operand
    private let span: Span

    init(_ operand: Operand, at span: Span) {
        self.operand = operand
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try operand.evaluate(frame)
        guard value.kind != .nothing else {
            throw Fault(
                "this is nil, but '!' says that it never is", at: span,
                hint: "check it with 'if let', or give it a default with ??")
        }
        return value
    }
}

/// `value.name`: a record's field, or else a built-in property.
final class MemberNode: Node {
    private let base: Operand
    private let key: Value
    private let span: Span
    /// The call of the property, which finds the value in `slot`.
    private let property: Operand?
    private let slot: Int
    /// A bit for each kind that has the property.
    private let kinds: UInt32
    private let explain: (Value) -> Fault

    init(
        _ base: Operand, key: Value, property: Operand?, of kinds: [Value.Kind], slot: Int, at span: Span,
        explain: @escaping (Value) -> Fault
    ) {
        self.base = base
        self.key = key
        self.property = property
        self.slot = slot
        self.span = span
        self.explain = explain
        self.kinds = kinds.reduce(0) { $0 | 1 << UInt32($1.rawValue) }
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try base.evaluate(frame)
        if value.kind == .record,
            let index = try frame.machine.at(span, { try frame.machine.position(of: key, in: value) })
        {
            return value.firstItem[index]
        }
        guard kinds &>> UInt32(value.rank) & 1 != 0 || value.kind == .varying, let property else {
            throw frame.machine.locate(
                value.kind == .record ? frame.machine.missingField(key, in: value) : explain(value),
                at: span)
        }
        frame.slots[slot] = value
        return try property.evaluate(frame)
    }
}
