import ShapeEditing
import ShapeEngine
import ShapeSystem

/// Publishes diagnostics. Those of the analysis go out at once, and then a thread of its own runs the script.
final class Checker: Sendable {
    /// No frame starts after the first time, and one that is under way is given up after the second.
    private static let seconds: (usual: Double, most: Double) = (1, 10)

    private struct Entry {
        var report: Report
        /// Set until it is run.
        var source: ScriptText?
        let serial: Int
    }

    private struct State {
        var entries: [String: Entry] = [:]
        var serial: Int = 0
        /// Of the run that is under way, until it is outdated.
        var running: Int?
        var hasEnded: Bool = false
    }

    private let connection: Connection
    private let state: Monitor<State> = Monitor(State())

    init(_ connection: Connection) { self.connection = connection }

    /// With a `source`, it is run next. Any other run starts again afterwards.
    func publish(_ report: Report, thenRun source: ScriptText?) {
        state.update { (state: inout State) in
            state.serial += 1
            state.running = nil
            state.entries[report.path] = Entry(report: report, source: source, serial: state.serial)
            connection.send("textDocument/publishDiagnostics", report.parameters)
        }
    }

    /// Drops what is known of a document, and stops its run.
    func forget(_ path: String) {
        state.update { (state: inout State) in
            if state.entries.removeValue(forKey: path)?.serial == state.running { state.running = nil }
        }
    }

    func report(for path: String) -> Report? { state.update { $0.entries[path]?.report } }

    func end() { state.update { $0 = State(hasEnded: true) } }

    /// Returns after `end`.
    func run() {
        while let entry = takeNewest(), var source = entry.source {
            let deadline: Double = monotonicSeconds() + Checker.seconds.most
            let serial: Int = entry.serial
            source.options.isInterrupted = { [state] in
                state.update { $0.running != serial } || monotonicSeconds() > deadline
            }
            var report: Report = entry.report
            let found: [SourceDiagnostic] = Trial.diagnostics(of: source, seconds: Checker.seconds.usual)
            report.diagnostics =
                found
                + report.diagnostics.filter { (old: SourceDiagnostic) in !found.contains { $0.location == old.location }
                }
            state.update { (state: inout State) in
                guard state.running == serial else { return }
                state.entries[report.path] = Entry(report: report, source: nil, serial: serial)
                if report.diagnostics != entry.report.diagnostics {
                    connection.send("textDocument/publishDiagnostics", report.parameters)
                }
            }
        }
    }

    private func takeNewest() -> Entry? {
        state.update(when: { $0.hasEnded || $0.entries.values.contains { $0.source != nil } }) { (state: inout State) in
            let entry: Entry? =
                state.hasEnded ? nil : state.entries.values.filter { $0.source != nil }.max { $0.serial < $1.serial }
            state.running = entry?.serial
            return entry
        }
    }
}
