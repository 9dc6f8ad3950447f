import ShapeSyntax
import ShapeSystem

/// Works out the value of a top-level constant once, if it turns out not to vary between frames.
///
/// A later frame is charged the same steps and memory, and skips the same random numbers, so nothing but the time
/// shows that it was cached.
final class CachingNode: Node {
    private struct Cached {
        let value: Value
        let steps: Int
        let bytes: Int
        let draws: (before: UInt64, after: UInt64)
    }

    private let operand: Operand
    private let span: Span
    private var cached: Cached?
    /// Tells this constant's storage from all other. See `Arena.epoch`.
    private let epoch: UInt32
    /// What varied in its first run varies in all.
    private var mayCache: Bool

    init(_ operand: Operand, readsVariable: Bool, epoch: UInt32, at span: Span) {
        self.operand = operand
        self.span = span
        self.epoch = epoch
        mayCache = !readsVariable
    }

    /// Leaves `varies` set for the `GlobalStoreNode`s that follow.
    override func evaluate(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        if let cached {
            let drew: Bool = cached.draws.before != cached.draws.after
            // Constants that were worked out from this one are then wrong too.
            if drew, cached.draws.before != machine.state.draws { machine.state.cachesAreStale = true }
            let fits: Bool =
                cached.steps <= machine.stepsLeft && cached.bytes <= machine.arena.limit - machine.arena.used
            if fits, !machine.state.cachesAreStale {
                try machine.at(span) {
                    try machine.spend(cached.steps)
                    try machine.arena.charge(cached.bytes)
                }
                if drew { machine.state.draws = cached.draws.after }
                machine.state.varies = false
                return cached.value
            }
        }
        let steps: Int = machine.stepsLeft
        let bytes: Int = machine.arena.used
        let draws: UInt64 = machine.state.draws
        machine.state.varies = !mayCache || machine.state.cachesAreStale
        mayCache = false
        machine.arena.epoch = epoch
        let value: Value = try operand.evaluate(frame)
        machine.arena.epoch = 0
        // Pinning keeps all that this frame has made so far, so the total must be bounded.
        if !machine.state.varies, machine.state.pinned.earlier + machine.arena.used <= machine.arena.limit / 4 {
            machine.arena.pin()
            machine.state.pinned.now = machine.arena.used
            cached = Cached(
                value: value, steps: steps - machine.stepsLeft, bytes: machine.arena.used - bytes,
                draws: (draws, machine.state.draws))
        }
        return value
    }
}

final class GlobalStoreNode: Node {
    private let global: UnsafeMutablePointer<Global>
    private let slot: Int

    init(_ global: UnsafeMutablePointer<Global>, from slot: Int) {
        self.global = global
        self.slot = slot
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        global.pointee = Global(value: frame.slots[slot], varies: frame.machine.state.varies)
        return .nothing
    }
}
