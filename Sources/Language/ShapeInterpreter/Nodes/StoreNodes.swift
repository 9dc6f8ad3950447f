import ShapeGeometry
import ShapeSyntax
import ShapeSystem

final class StoreNode: Node {
    private let operand: Operand
    private let slot: Int

    init(_ operand: Operand, slot: Int) {
        self.operand = operand
        self.slot = slot
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        frame.slots[slot] = try operand.evaluate(frame)
        return .nothing
    }
}

/// Spreads a point or a list over consecutive slots.
final class UnpackNode: Node {
    private let source: Int
    private let targets: Range<Int>
    private let span: Span

    init(from source: Int, into targets: Range<Int>, at span: Span) {
        self.source = source
        self.targets = targets
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = frame.slots[source]
        if let point = value.point, targets.count == 2 {
            frame.slots[targets.lowerBound] = Value(point.x)
            frame.slots[targets.lowerBound + 1] = Value(point.y)
        } else if value.kind == .varying, targets.count == 2 {
            let tracer: Tracer = try frame.machine.tracer
            for (slot, part) in try zip(targets, tracer.lanes(of: value, as: .point)) {
                frame.slots[slot] = try tracer.value(.number, [part])
            }
        } else if let items = value.list, items.count == targets.count {
            for (slot, item) in zip(targets, items) {
                item.disown()
                frame.slots[slot] = item
            }
        } else {
            let found: String = value.kind == .list ? "a list of \(Spelling.count(value.count, "item"))" : value.brief
            throw Fault(
                "this names \(Spelling.count(targets.count, "part")), but the value is \(found)", at: span,
                hint: value.isNumber ? "for each item with its index, use list.enumerated()" : nil)
        }
        return .nothing
    }
}

/// Changes an item or a field inside a variable, or appends to a list there.
final class UpdateNode: Node {
    enum Change {
        case assign
        case combine(BinaryOperator)
        case append
    }

    private let slot: Int
    /// The keys that lead to the place, and then the new value, go to the slots from `base` on.
    private let operands: ArenaArray<Placement>
    private let base: Int
    private let change: Change
    /// Whether the variable's reads keep to the rules of `ListHeader.isOwned`.
    private let mayOwn: Bool
    private let span: Span

    init(_ change: Change, slot: Int, mayOwn: Bool, operands: ArenaArray<Placement>, base: Int, at span: Span) {
        self.mayOwn = mayOwn
        self.change = change
        self.slot = slot
        self.operands = operands
        self.base = base
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try operands.evaluate(frame)
        let machine: Machine = frame.machine
        let keys: UnsafeBufferPointer<Value> = UnsafeBufferPointer(start: frame.slots + base, count: operands.count - 1)
        let value: Value = frame.slots[base + keys.count]
        try machine.at(span) {
            try machine.requireOneWay()
            if keys.isEmpty, frame.slots[slot].kind == .list {
                let before: UInt = frame.slots[slot].word
                try machine.arena.append(value, to: &frame.slots[slot])
                if mayOwn, frame.slots[slot].word != before { frame.slots[slot].listHeader.pointee.isOwned = true }
                return
            }
            try machine.spend(Cost.assigning(throughKeys: keys.count))
            if keys.count == 1, value.isNumber, setNumber(value.number, at: keys[0], in: frame.slots[slot]) { return }
            frame.slots[slot] = try machine.updating(frame.slots[slot], at: keys) {
                try changed($0, by: value, machine)
            }
        }
        return .nothing
    }

    /// The short cut for `list[i] = x` and `list[i] += x`, which grids of numbers live on. False if it does not apply.
    @inline(__always) private func setNumber(_ number: Double, at key: Value, in list: Value) -> Bool {
        guard list.kind == .list, list.listHeader.pointee.isOwned, key.isNumber,
            let index = key.number.asIndex(below: list.count),
            list.firstItem[index].isNumber
        else { return false }
        let result: Double
        switch change {
        case .assign: result = number
        case .combine(.add): result = list.firstItem[index].number + number
        case .combine, .append: return false
        }
        guard result.isFinite else { return false }
        list.firstItem[index].number = result
        return true
    }

    private func changed(_ old: Value?, by value: Value, _ machine: Machine) throws -> Value {
        if case .assign = change {
            value.disown()
            return value
        }
        guard var old else { throw Problems.noFieldYet }
        if case .combine(let operation) = change { return try machine.apply(operation, old, value) }
        guard old.kind == .list else {
            throw Fault("only a list can be appended to, but this is \(old.brief)", hint: "use +=")
        }
        try machine.arena.append(value, to: &old)
        return old
    }
}
