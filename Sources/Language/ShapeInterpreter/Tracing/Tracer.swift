import ShapeLanes
import ShapeSyntax
import ShapeSystem

/// Runs a block once for all pixels. Its arguments are `varying` values, and what is done to them is noted as formulas,
/// while all else is simply evaluated.
///
/// Both sides of a branch are run, and their results merged. Where that cannot be, as with a `return` or a loop's
/// condition, the block is run again for each way through it. A way that fails is left out, so the interpreter meets its
/// pixels one by one, and gives their colour or their error.
package final class Tracer {
    /// What a built-in gives for arguments of which some vary. Nil lets it run as usual.
    package typealias Builtins = (Tracer, _ name: String, Call) throws -> Value?

    /// Ends a way that cannot be traced. Nobody sees it.
    package static var refusal: Fault { Fault("this cannot be worked out for many pixels at once") }

    private static let mostWays: Int = 1_024
    private static let mostDecisions: Int = 512
    private static let mostFormulas: Int = 50_000
    private static let mostNestedBranches: Int = 64

    package let graph: LaneGraph = LaneGraph()
    let machine: Machine
    private let builtins: Builtins
    private var paidUses: Int = 0
    private let firstDraws: UInt64
    /// The branches whose sides could not be merged.
    private var forks: Set<Span> = []
    fileprivate var merging: Int = 0
    private var nestedBranches: Int = 0
    /// Of the way that is being run. Past those that are given, a condition is taken to hold.
    private var given: [Bool] = []
    private var decisions: [(condition: Lane, holds: Bool)] = []
    private var decided: [Int32: Bool] = [:]

    package init(_ machine: Machine, builtins: @escaping Builtins) {
        self.machine = machine
        self.builtins = builtins
        firstDraws = machine.state.draws
    }

    /// The colours that `run` gives on each way, the shortest first. What they point to lives in the machine's arena.
    package func outcomes(of run: () throws -> Value) -> [LaneOutcome] {
        let outer: Unmanaged<Tracer>? = machine.state.tracer
        machine.state.tracer = .passUnretained(self)
        defer { machine.state.tracer = outer }
        var pending: [[Bool]] = [[]]
        var found: [(length: Int, outcome: LaneOutcome)] = []
        for _ in 0..<Tracer.mostWays {
            guard let next = pending.indices.min(by: { pending[$0].count < pending[$1].count }), machine.stepsLeft > 0
            else { break }
            (given, decisions, decided) = (pending.remove(at: next), [], [:])
            let knownForks: Int = forks.count
            let color: [Lane]? = attempt(run)
            guard forks.count == knownForks else {
                (pending, found) = ([[]], [])
                continue
            }
            for index in decisions.indices.dropFirst(given.count) {
                pending.append(decisions[..<index].map(\.holds) + [false])
            }
            guard let color else { continue }
            let condition: Lane = decisions.reduce(graph.constant(1)) {
                $0.and($1.holds ? $1.condition : $1.condition.not)
            }
            found.append((decisions.count, LaneOutcome(condition: condition, color: color)))
        }
        return found.sorted { $0.length < $1.length }.map(\.outcome)
    }

    private func attempt(_ run: () throws -> Value) -> [Lane]? {
        let before: (depth: Int, collected: Int, draws: UInt64) = (
            machine.state.depth, machine.state.collected.count, machine.state.draws
        )
        defer {
            (machine.state.depth, machine.state.draws) = (before.depth, before.draws)
            machine.dropCollected(from: before.collected)
        }
        // Each pixel has random numbers of its own.
        guard let result = try? run(), machine.state.draws == before.draws else { return nil }
        return try? lanes(of: result, as: .color)
    }

    func pay() throws {
        try machine.spend((graph.uses - paidUses) * Cost.tracedFormula)
        paidUses = graph.uses
        guard graph.count <= Tracer.mostFormulas, machine.state.draws == firstDraws else { throw Tracer.refusal }
    }

    @inline(never) func result(of call: Call) throws -> Value? {
        guard call.allValues.contains(where: { $0.kind == .varying }) else { return nil }
        return try builtins(self, call.site.takeUnretainedValue().entry.builtin.writtenName, call)
    }

    /// Chooses a way at a condition that varies.
    @inline(never) func decide(_ test: Value) throws -> Bool {
        let condition: Lane = try lanes(of: test, as: .boolean)[0]
        if let known = decided[condition.id] { return known }
        guard merging == 0, decisions.count < Tracer.mostDecisions else { throw Tracer.refusal }
        let holds: Bool = decisions.count < given.count ? given[decisions.count] : true
        decisions.append((condition, holds))
        decided[condition.id] = holds
        return holds
    }

    func branch(on test: Value, at site: Span, _ frame: CallFrame, liveSlots: Int, _ side: (Bool) throws -> Value)
        throws -> Value
    {
        // The limit on calls does not count the stack that this takes.
        guard nestedBranches < Tracer.mostNestedBranches else { throw Tracer.refusal }
        nestedBranches += 1
        defer { nestedBranches -= 1 }
        let condition: Lane = try lanes(of: test, as: .boolean)[0]
        guard !forks.contains(site) else { return try side(decide(test)) }
        merging += 1
        defer { merging -= 1 }
        do {
            try machine.spend(Cost.tracedBranch(liveSlots: liveSlots))
            return try merge(
                on: condition, slots: UnsafeMutableBufferPointer(start: frame.slots, count: liveSlots), side)
        } catch {
            forks.insert(site)
            throw error
        }
    }

    private func merge(on condition: Lane, slots: UnsafeMutableBufferPointer<Value>, _ side: (Bool) throws -> Value)
        throws -> Value
    {
        let (before, collected): ([Value], Int) = (Array(slots), machine.state.collected.count)
        let first: Value = try side(true)
        let afterFirst: [Value] = Array(slots)
        _ = slots.update(fromContentsOf: before)
        let second: Value = try side(false)
        guard !first.isSignal, !second.isSignal, machine.state.collected.count == collected else {
            throw Tracer.refusal
        }
        for index in slots.indices { slots[index] = try select(condition, afterFirst[index], slots[index]) }
        return try select(condition, first, second)
    }
}

extension Machine {
    /// For a change to a list or a record in place, which the other side of a branch must not see.
    @inline(__always) func requireOneWay() throws {
        if state.tracer != nil, try tracer.merging > 0 { throw Tracer.refusal }
    }

    /// A value that varies cannot outlive its tracer, since both live in one run.
    var tracer: Tracer {
        get throws {
            guard let tracer = state.tracer else { throw Tracer.refusal }
            return tracer.takeUnretainedValue()
        }
    }
}
