import ShapeSyntax
import ShapeSystem

/// A top-level variable that a statement reads or changes.
struct WatchedVariable: BitwiseCopyable {
    let slot: Int
    /// Whether its value may differ between frames, at this point of the script.
    let varies: UnsafeMutablePointer<Bool>
    let isChanged: Bool
}

/// Runs a top-level constant or statement, and watches whether it varies between frames. If not, it may run only once.
///
/// A later frame is charged the same steps and memory, and skips the same random numbers, so nothing but the time
/// shows that it was cached.
final class CachingNode: Node {
    private struct Cached {
        let value: Value
        let variables: [Value]
        let steps: Int
        let bytes: Int
        let drawsAfter: UInt64
    }

    private let operand: Operand
    private let variables: ArenaArray<WatchedVariable>
    /// Tells its storage from all other, as does the next number for what follows. Nil if it is only watched.
    private let epoch: UInt32?
    private let span: Span
    private var cached: Cached?
    /// What varied in its first run varies in all.
    private var hasRun: Bool = false
    /// Where in the frame's random numbers its first run began, if it took any and did not vary.
    private var firstDraw: UInt64?

    init(_ operand: Operand, variables: ArenaArray<WatchedVariable>, epoch: UInt32?, at span: Span) {
        self.operand = operand
        self.variables = variables
        self.epoch = epoch
        self.span = span
    }

    /// Leaves `varies` set for the `GlobalStoreNode`s that follow.
    override func evaluate(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        // What was worked out from this one is then wrong too.
        if let firstDraw, firstDraw != machine.state.draws { machine.state.cachesAreStale = true }
        let value: Value = try epoch.map { try evaluate(frame, in: $0) } ?? watch(frame)
        for variable in variables where variable.isChanged { variable.varies.pointee = machine.state.varies }
        return value
    }

    /// Kept storage must never change. So nothing that it makes may grow later, nor anything that its variables held.
    private func evaluate(_ frame: CallFrame, in epoch: UInt32) throws -> Value {
        let machine: Machine = frame.machine
        if !variables.isEmpty { machine.arena.openEpoch = epoch }
        machine.arena.epoch = epoch
        machine.forgetCharacters()
        let collected: Value = machine.state.collected
        collected.listHeader.pointee.epoch = epoch
        let value: Value = try replay(frame) ?? record(frame)
        machine.forgetCharacters()
        if !variables.isEmpty { machine.arena.openEpoch = epoch + 1 }
        machine.arena.epoch = machine.arena.openEpoch
        // Nothing that is kept can see the collected values. Room that they gained here would be missing in a replay.
        if machine.state.collected.count == collected.count {
            machine.state.collected = collected
            machine.dropCollected(from: collected.count)
        }
        machine.state.collected.listHeader.pointee.epoch = machine.arena.epoch
        for variable in variables { frame.slots[variable.slot].disown() }
        return value
    }

    private func replay(_ frame: CallFrame) throws -> Value? {
        let machine: Machine = frame.machine
        guard let cached, !machine.state.cachesAreStale, cached.steps <= machine.stepsLeft,
            cached.bytes <= machine.arena.limit - machine.arena.used
        else { return nil }
        try machine.at(span) {
            try machine.spend(cached.steps)
            try machine.arena.charge(cached.bytes)
        }
        if firstDraw != nil { machine.state.draws = cached.drawsAfter }
        for (variable, value) in zip(variables, cached.variables) { frame.slots[variable.slot] = value }
        machine.state.varies = false
        return cached.value
    }

    private func record(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        let isFirstRun: Bool = !hasRun
        let steps: Int = machine.stepsLeft
        let bytes: Int = machine.arena.used
        let collected: Int = machine.state.collected.count
        let value: Value = try watch(frame)
        // Pinning keeps all that this frame has made so far, so the total must be bounded.
        guard isFirstRun, !machine.state.varies, !value.isSignal, machine.state.collected.count == collected,
            machine.state.pinned.earlier + machine.arena.used <= machine.arena.limit / 4
        else { return value }
        machine.arena.pin()
        machine.state.pinned.now = machine.arena.used
        cached = Cached(
            value: value, variables: variables.map { frame.slots[$0.slot] }, steps: steps - machine.stepsLeft,
            bytes: machine.arena.used - bytes, drawsAfter: machine.state.draws)
        return value
    }

    private func watch(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        let isFirstRun: Bool = !hasRun
        let draws: UInt64 = machine.state.draws
        hasRun = true
        machine.state.varies = machine.state.cachesAreStale || variables.contains { $0.varies.pointee }
        let value: Value = try operand.evaluate(frame)
        if isFirstRun, !machine.state.varies, machine.state.draws != draws { firstDraw = draws }
        return value
    }
}

/// Notes whether the constant or the variable that was just worked out varies.
final class VariationNode: Node {
    private let varies: UnsafeMutablePointer<Bool>

    init(_ varies: UnsafeMutablePointer<Bool>) { self.varies = varies }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        varies.pointee = frame.machine.state.varies
        return .nothing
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

/// Runs an imported file, and drops whatever it draws.
final class ImportNode: Node {
    private let body: Operand

    init(_ body: Operand) { self.body = body }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let earlier: Int = frame.machine.state.collected.count
        _ = try body.evaluate(frame)
        frame.machine.dropCollected(from: earlier)
        return .nothing
    }
}

/// Runs a statement that leaves no trace on the frame's random numbers, and cannot end its file.
final class AsideNode: Node {
    private let body: Operand

    init(_ body: Operand) { self.body = body }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let draws: UInt64 = frame.machine.state.draws
        _ = try body.evaluate(frame)
        frame.machine.state.draws = draws
        return .nothing
    }
}
