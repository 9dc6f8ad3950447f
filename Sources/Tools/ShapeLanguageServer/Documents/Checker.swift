import ShapeEditing
import ShapeEngine
import ShapeSystem

/// Publishes diagnostics. Those of the analysis go out at once, and then a thread of its own runs the script.
final class Checker: Sendable {
    /// No frame starts after `usual`, and one that is under way is given up after `most`.
    private static let seconds: (usual: Double, most: Double) = (1, 10)
    /// In milliseconds. Loading cannot be stopped, so a long script is not run between keystrokes.
    private static let rest: UInt32 = 200

    private struct Entry {
        /// What the analysis found.
        let report: Report
        /// What the editor shows.
        var shown: Report
        /// Set until it is run.
        var source: ScriptText?
        let serial: Int
    }

    private struct State {
        /// By URI.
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
            // When only another file has changed, the last run's errors stay until the next one ends.
            let old: Entry? = state.entries[report.uri]
            let isSame: Bool =
                source != nil && old?.report.version == report.version && old?.report.diagnostics == report.diagnostics
            let shown: Report = (isSame ? old?.shown : nil) ?? report
            state.entries[report.uri] = Entry(report: report, shown: shown, source: source, serial: state.serial)
            connection.send("textDocument/publishDiagnostics", shown.parameters)
        }
    }

    func stopRun(of uri: String) {
        state.update { (state: inout State) in
            state.entries[uri]?.source = nil
            if state.entries[uri]?.serial == state.running { state.running = nil }
        }
    }

    func forget(_ uri: String) {
        stopRun(of: uri)
        state.update { $0.entries[uri] = nil }
    }

    func report(for uri: String) -> Report? { state.update { $0.entries[uri]?.shown } }

    func end() { state.update { $0 = State(hasEnded: true) } }

    /// Returns after `end`.
    func run() {
        while let entry = takeNewest(), var source = entry.source {
            let deadline: Double = monotonicSeconds() + Checker.seconds.most
            let serial: Int = entry.serial
            source.options.isInterrupted = { [state] in
                state.update { $0.running != serial } || monotonicSeconds() > deadline
            }
            if Session.longScripts.contains(source.text.utf8.count) { pause(milliseconds: Checker.rest) }
            if source.options.isInterrupted() { continue }
            var report: Report = entry.report
            let found: [SourceDiagnostic] = Trial.diagnostics(of: source, seconds: Checker.seconds.usual)
            report.diagnostics =
                found
                + report.diagnostics.filter { (old: SourceDiagnostic) in !found.contains { $0.location == old.location }
                }
            state.update { (state: inout State) in
                guard state.running == serial else { return }
                state.entries[report.uri] = Entry(report: entry.report, shown: report, source: nil, serial: serial)
                if report.diagnostics != entry.shown.diagnostics {
                    connection.send("textDocument/publishDiagnostics", report.parameters)
                }
            }
        }
    }

    private func takeNewest() -> Entry? {
        let hasNews: (State) -> Bool = { $0.hasEnded || $0.entries.values.contains { $0.source != nil } }
        return state.update(when: hasNews) { (state: inout State) in
            let entry: Entry? =
                state.hasEnded ? nil : state.entries.values.filter { $0.source != nil }.max { $0.serial < $1.serial }
            state.running = entry?.serial
            return entry
        }
    }
}
