import ShapeEngine
import ShapeSyntax
import ShapeSystem
import Synchronization

/// Does one kind of work for one page, a request at a time. A newer request interrupts the one under way, so an endless
/// script holds nothing up.
final class Lane: Sendable {
    private final class Tickets: Sendable {
        let latest: Atomic<Int> = Atomic(0)
        let running: Atomic<Int> = Atomic(0)
    }

    /// For the work under way, to ask from any thread.
    let isInterrupted: @Sendable () -> Bool
    private let tickets: Tickets = Tickets()
    private let turn: Monitor<Viewer?> = Monitor(nil)

    init() {
        isInterrupted = { [tickets] in
            tickets.running.load(ordering: .relaxed) != tickets.latest.load(ordering: .relaxed)
        }
    }

    func interrupt() { tickets.latest.add(1, ordering: .relaxed) }

    func run<Output>(_ body: () throws -> Output) throws -> Output { try takeTurn { _ in try body() } }

    /// The viewer is kept for the next request, with its constants and the states of its simulations.
    func view<Output>(_ script: LoadedScript, _ body: (Viewer) throws -> Output) throws -> Output {
        try takeTurn { (kept: inout Viewer?) in
            if kept?.script !== script { kept = nil }
            let viewer: Viewer = try kept ?? Viewer(script, isInterrupted: isInterrupted)
            kept = viewer
            return try body(viewer)
        }
    }

    private func takeTurn<Output>(_ body: (inout Viewer?) throws -> Output) throws -> Output {
        let ticket: Int = tickets.latest.add(1, ordering: .relaxed).newValue
        return try turn.update { (viewer: inout Viewer?) in
            tickets.running.store(ticket, ordering: .relaxed)
            guard !isInterrupted() else { throw EngineError("a newer request came", cause: .interruption) }
            return try body(&viewer)
        }
    }
}
