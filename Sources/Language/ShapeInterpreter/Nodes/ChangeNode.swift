import ShapeSyntax
import ShapeSystem

/// A modifier such as `removeLast`, on a variable or on an item or a field inside one.
final class ChangeNode: Node {
    private let call: PreparedCall
    private let slot: Int
    /// Whether the expression around it has already read the variable, and must not see it change.
    private let isInUse: Bool
    private let givesItem: Bool
    /// They lead to the place, and go to the slots from `base` on.
    private let keys: ArenaArray<Placement>
    private let base: Int
    private let span: Span

    init(
        _ call: PreparedCall, slot: Int, isInUse: Bool, givesItem: Bool, keys: ArenaArray<Placement>, base: Int,
        at span: Span
    ) {
        self.call = call
        self.slot = slot
        self.isInUse = isInUse
        self.givesItem = givesItem
        self.keys = keys
        self.base = base
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try keys.evaluate(frame)
        try call.arguments.evaluate(frame)
        let machine: Machine = frame.machine
        let path: UnsafeBufferPointer<Value> = UnsafeBufferPointer(start: frame.slots + base, count: keys.count)
        return try machine.at(span) {
            try machine.requireOneWay()
            if let result = try callField(at: path, frame) { return result }
            if isInUse { frame.slots[slot].disown() }
            try machine.spend(Cost.assigning(throughKeys: path.count))
            var item: Value = .nothing
            frame.slots[slot] = try machine.updating(frame.slots[slot], at: path) { (old: Value?) in
                guard let old else { throw Problems.noFieldYet }
                frame.slots[call.receiver] = old
                item = try call.builtin.evaluate(frame)
                return frame.slots[call.receiver]
            }
            item.disown()
            return givesItem ? item : .nothing
        }
    }

    /// Nil unless the place holds a record with a function of the modifier's name.
    private func callField(at path: UnsafeBufferPointer<Value>, _ frame: CallFrame) throws -> Value? {
        guard let field = call.field else { return nil }
        let target: Value = try path.reduce(frame.slots[slot]) { try frame.machine.element(of: $0, at: $1) }
        guard target.kind == .record, let index = try frame.machine.position(of: field.key, in: target),
            target.firstItem[index].isFunction
        else { return nil }
        frame.slots[call.receiver] = target
        return try field.call.evaluate(frame)
    }
}
