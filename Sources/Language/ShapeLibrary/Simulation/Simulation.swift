import ShapeAnalysis
import ShapeGeometry
import ShapeInterpreter
import ShapeMotion
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// One call of `simulate`.
struct Simulation {
    static let mostRuns: Int = 1_000_000

    let call: Call
    let start: Argument
    let block: Argument
    let rate: Double

    private var cache: SimulationCache { call.stage.simulations }

    /// The state at a time of the local clock. The frame pays the same, however many runs it had to wait for.
    func value(at time: Double) throws -> Value {
        let runs: Double = max(0, Clock(time: time, duration: 0).frame(fps: rate))
        guard runs <= Double(Simulation.mostRuns) else {
            throw Fault(
                "at \(time.source)s this simulation needs more than \(Spelling.grouped(Simulation.mostRuns)) runs, which is the limit",
                hint: "go to an earlier time, or lower its 'rate'")
        }
        let (key, stream): (Fingerprint?, UInt64) = try identify()
        let history: SimulationHistory = cache.history(for: key, in: call.machine)
        var state: SimulationState =
            try history.state(upTo: Int(runs))
            ?? SimulationState(step: 0, data: keep(start.value, from: start, likeSize: 0), printed: "")
        if state.step < Int(runs) {
            var inputs: GlobalInputs = history.inputs
            defer { history.inputs = inputs }
            try inputs.recording(in: call.machine) { try advance(&state, to: Int(runs), stream: stream, in: history) }
        }
        _ = try call.arena.keep(state, bytes: state.bytes)
        history.keep(state, askedIn: cache.frame)
        call.stage.printed += state.printed
        return state.data.value
    }

    /// The key covers all that a run can tell apart, except top-level constants. The stream of random numbers follows
    /// only the start and the call's turn in the script, so an edit elsewhere leaves the picture alone.
    private func identify() throws -> (key: Fingerprint?, stream: UInt64) {
        var reader: Fingerprinter = Fingerprinter(for: call.machine)
        reader.add(start.value)
        let stream: UInt64 = (reader.result?.bits ?? 0).mixed(with: UInt64(call.findings.ordinal))
        for value in [
            block.value, Value(rate), Value(count: call.machine.callDepth), Value(count: call.findings.ordinal),
        ] {
            reader.add(value)
        }
        try call.machine.spend(Cost.simulation + reader.work / Cost.copiedItemsPerStep)
        return (reader.result, stream)
    }

    private func advance(_ state: inout SimulationState, to last: Int, stream: UInt64, in history: SimulationHistory)
        throws
    {
        let outer: (clock: Clock, time: Double, hasLocalDuration: Bool, printed: String) = (
            call.stage.clock, call.stage.time, call.stage.hasLocalDuration, call.stage.printed
        )
        defer {
            (call.stage.clock, call.stage.time, call.stage.hasLocalDuration) = (
                outer.clock, outer.time, outer.hasLocalDuration
            )
        }
        var progress: SimulationProgress = SimulationProgress(total: last, report: call.stage.options.progress)
        defer { progress.end() }
        let (paid, frameTime): (PaidWork, Double?) = (call.stage.paid, call.stage.frameTime)
        defer { (call.stage.paid, call.stage.frameTime) = (paid, frameTime) }
        call.stage.frameTime = nil
        call.stage.hasLocalDuration = false
        while state.step < last {
            call.stage.time = Double(state.step) / rate
            call.stage.clock = call.stage.sceneClock
            call.stage.printed = ""
            call.stage.paid = PaidWork()
            do {
                state = try call.machine.runAlone(in: cache.workspace, draws: stream.mixed(with: UInt64(state.step))) {
                    try run(from: state)
                }
            } catch {
                call.stage.printed = outer.printed + call.stage.printed
                throw error
            }
            history.pass(state, room: cache.room)
            progress.reach(state.step)
        }
        call.stage.printed = outer.printed
    }

    private func run(from state: SimulationState) throws -> SimulationState {
        do {
            let next: Value = try call.run(block.value, state.data.value, Value(count: state.step))
            guard next.kind != .nothing else {
                throw Fault(
                    "this block must give the next state, but gives nil", at: block.span,
                    hint: "end it with the new state")
            }
            return SimulationState(
                step: state.step + 1, data: try keep(next, from: block, likeSize: state.data.bytes),
                printed: call.stage.printed)
        } catch {
            var fault: Fault = call.machine.locate(error, at: block.span ?? call.span)
            if call.machine.hasCollected {
                fault.hint = "this block gives the next state, and cannot draw: draw after 'simulate'"
            }
            if fault.cause != .interruption { fault.message += " (in step \(state.step) of the simulation)" }
            throw fault
        }
    }

    private func keep(_ value: Value, from argument: Argument, likeSize: Int) throws -> KeptValue {
        do {
            return try KeptValue(value, limit: cache.largestState, likeSize: likeSize)
        } catch {
            guard case .notData(let kind) = error else {
                throw Fault(
                    "the state takes more than \(Spelling.grouped(cache.largestState >> 10)) KiB, which is the limit",
                    at: argument.span,
                    hint: "look for a list that keeps growing, or raise the limit: it is a sixteenth of --max-memory")
            }
            throw Fault(
                "the state of a simulation must be data, but it holds \(kind.noun)", at: argument.span,
                hint: "keep numbers, points and the like in the state, and draw them after 'simulate'")
        }
    }
}

/// Tells of a long wait, a few times a second.
private struct SimulationProgress {
    let total: Int
    let report: @Sendable (_ done: Int, _ total: Int) -> Void
    var nextReport: Double = monotonicSeconds() + 0.2
    var hasReported: Bool = false

    mutating func reach(_ step: Int) {
        guard step < total, case let now = monotonicSeconds(), now >= nextReport else { return }
        nextReport = now + 0.1
        hasReported = true
        report(step, total)
    }

    func end() { if hasReported { report(total, total) } }
}
