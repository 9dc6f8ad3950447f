import ShapeSystem

// These nodes keep `ListHeader.isOwned` true to its word, for variables that are changed in place.

/// Wraps what goes into such a variable, or comes out of it to stay.
final class DisownNode: Node {
    private let operand: Operand

    init(_ operand: Operand) { self.operand = operand }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try operand.evaluate(frame)
        value.disown()
        return value
    }
}

/// Wraps a call or an operator that reads such variables. Nothing can change them while it runs, and only its result
/// outlives it. So they stay owned, unless the result may still see them.
final class LendingNode: Node {
    private let operand: Operand
    private let slots: ArenaArray<Int>

    init(_ operand: Operand, slots: ArenaArray<Int>) {
        self.operand = operand
        self.slots = slots
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let keptBlocks: Int = frame.machine.state.keptBlocks
        let result: Value = try operand.evaluate(frame)
        result.disown()
        if result.maySeeOtherStorage || frame.machine.state.keptBlocks != keptBlocks {
            for slot in slots { frame.slots[slot].disown() }
        }
        return result
    }
}

/// `list = list.dropLast()`. An owned list really gets shorter, so that the next append finds its room.
final class ShorteningNode: Node {
    private let shorter: Operand
    private let slot: Int

    init(_ shorter: Operand, slot: Int) {
        self.shorter = shorter
        self.slot = slot
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let result: Value = try shorter.evaluate(frame)
        let old: Value = frame.slots[slot]
        if old.kind == .list, old.listHeader.pointee.isOwned, result.kind == .list,
            (old.firstItem..<old.firstItem + old.count).contains(result.firstItem)
        {
            try frame.machine.requireOneWay()
            let first: Int = result.firstItem - old.firstItem
            frame.slots[slot] = old.resized(to: first..<first + result.count)
        } else {
            result.disown()
            frame.slots[slot] = result
        }
        return .nothing
    }
}

/// `list += more`. The list has either grown in place, or been copied to storage that nothing else sees.
final class LengtheningNode: Node {
    private let longer: Operand
    private let slot: Int

    init(_ longer: Operand, slot: Int) {
        self.longer = longer
        self.slot = slot
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let old: Value = frame.slots[slot]
        let result: Value = try longer.evaluate(frame)
        if result.kind == .list, result.word != old.word { result.listHeader.pointee.isOwned = true }
        frame.slots[slot] = result
        return .nothing
    }
}
