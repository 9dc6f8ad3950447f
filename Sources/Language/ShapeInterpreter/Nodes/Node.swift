import ShapeSyntax
import ShapeSystem

/// The slots of the running function.
struct CallFrame {
    let slots: UnsafeMutablePointer<Value>
    let machine: Machine
}

/// One piece of a resolved program. A statement gives nil, or a signal that ends its block.
///
/// Subclasses hold only constants, and hold their children as `Operand`s. That keeps reference counts and
/// exclusivity checks out of the walk, which is most of its speed.
class Node {
    func evaluate(_ frame: CallFrame) throws -> Value { .nothing }
}

/// An operand that must be a boolean.
struct Condition: BitwiseCopyable {
    let operand: Operand
    let span: Span

    @inline(__always) func holds(_ frame: CallFrame) throws -> Bool {
        let value: Value = try operand.evaluate(frame)
        guard value.kind == .boolean else { return try tracer(for: value, frame).decide(value) }
        return value.count != 0
    }

    /// For a value that is no boolean, which is an error unless it is one for each pixel.
    @inline(never) func tracer(for value: Value, _ frame: CallFrame) throws -> Tracer {
        guard value.kind == .varying else { throw Problems.notBoolean(value, at: span) }
        return try frame.machine.tracer
    }
}

/// An operand and the slot that it goes to.
struct Placement: BitwiseCopyable {
    let operand: Operand
    let slot: Int
}

extension ArenaArray<Placement> {
    @inline(__always) func evaluate(_ frame: CallFrame) throws {
        for placement in self { frame.slots[placement.slot] = try placement.operand.evaluate(frame) }
    }
}
