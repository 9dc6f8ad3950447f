import ShapeAnalysis
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// Runs one program, frame after frame, on one thread with a deep stack (see `Threads`).
///
/// The values that a run gives are valid until the next run.
package final class Interpreter {
    /// Owns the memory, so that it is freed even if `Interpreter.init` fails.
    private final class Memory {
        let slots: UnsafeMutablePointer<Value> = .allocate(capacity: Machine.slotCount)
        let calls: UnsafeMutablePointer<LiveCall> = .allocate(capacity: Machine.deepestCall)
        let store: Arena = Arena(limit: 512 << 20)
        let machine: Machine

        init(limits: WorkLimits, host: any InterpreterHost.Type, context: UnsafeMutableRawPointer) {
            store.begin(.constants)
            machine = Machine(pointer: .allocate(capacity: 1))
            machine.pointer.initialize(
                to: Machine.State(
                    lastSlot: slots + Machine.slotCount, calls: calls, arena: Arena(limit: limits.bytes),
                    context: context, reserve: .max / 2, limits: limits, host: host))
        }

        deinit {
            machine.arena.destroy()
            machine.pointer.deinitialize(count: 1)
            machine.pointer.deallocate()
            store.destroy()
            slots.deallocate()
            calls.deallocate()
        }
    }

    private let memory: Memory
    private let statements: [(steps: [Operand], span: Span)]
    private let usedBuiltins: Set<String>

    package init(
        _ program: Program, builtins: BuiltinTable, host: any InterpreterHost.Type, context: UnsafeMutableRawPointer,
        limits: WorkLimits
    )
        throws(Faults)
    {
        memory = Memory(limits: limits, host: host, context: context)
        let block: Block = program.statements
        let start: Span = block.first?.span ?? Span(0, 0)
        let lowering: Lowering
        do {
            lowering = try Lowering(program, builtins: builtins, machine: memory.machine, store: memory.store)
            statements = Array(zip(try lowering.steps(of: block, isFinal: program.givesValue), block.map(\.span)))
        } catch {
            let message: String =
                "the script takes more than \(memory.store.limit >> 20) MiB to load, which is the limit"
            throw Faults([Fault(message, at: start, hint: "move its data into a CSV or JSON file")])
        }
        if lowering.function.slotCount > Machine.slotCount {
            lowering.report(memory.machine.locate(memory.machine.tooDeep(), at: start))
        }
        let faults: [Fault] = lowering.faults + program.analysis.faults
        guard faults.isEmpty else { throw Faults(faults) }
        memory.machine.state.globals = lowering.globals
        usedBuiltins = lowering.usedBuiltins
    }

    package var machine: Machine { memory.machine }

    package var lastStatement: Span { statements.last?.span ?? Span(0, 0) }

    /// The parameters that have been evaluated so far.
    package var parameters: [ParameterDescription] { machine.state.parameters }

    /// Whether the script itself names this built-in anywhere.
    package func uses(_ builtin: String) -> Bool { usedBuiltins.contains(builtin) }

    /// Runs the top level, and stops early once `isDone` holds before a statement.
    ///
    /// Gives a flat list of what was collected, and the last value if the program gives one.
    package func run(until isDone: () -> Bool = { false }) throws(Fault) -> (collected: Value, last: Value) {
        let machine: Machine = machine
        machine.arena.reset()
        machine.forgetCharacters()
        machine.state.fuel = 0
        machine.state.reserve = machine.limits.steps
        machine.state.depth = 0
        machine.state.draws = 0
        machine.state.cachesAreStale = false
        machine.state.pinned = (machine.state.pinned.earlier + machine.state.pinned.now, 0)
        for global in machine.state.globals { global.pointee = Global() }
        var span: Span = statements.first?.span ?? Span(0, 0)
        var last: Value = .nothing
        do {
            machine.state.collected = try machine.arena.emptyList(capacity: 0)
            for statement in statements where !last.isSignal && !isDone() {
                span = statement.span
                last = .nothing
                for step in statement.steps {
                    last = try step.evaluate(CallFrame(slots: memory.slots, machine: machine))
                }
            }
            return (try machine.collected(from: 0), last.isSignal ? .nothing : last)
        } catch {
            throw machine.locate(error, at: span)
        }
    }

    /// For running blocks once the top level has ended.
    package var reentry: Reentry { Reentry(machine: machine, top: memory.slots) }
}
