import ShapeEngine
import ShapeExport
import ShapeJSON
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Results go to standard output. Errors, `print` and progress go to standard error, in the chosen style.
final class Console: RenderObserver, Sendable {
    enum Style: String, CaseIterable {
        case text, json, github
    }

    private struct State {
        var style: Style = .text
        var isQuiet: Bool = false
        var remarks: Set<String> = []
        var progress: ProgressBar = ProgressBar()
    }

    private let state: Monitor<State> = Monitor(State())

    static func usesColor(_ stream: FileDescriptor) -> Bool {
        stream.isTerminal && (environmentVariable("NO_COLOR") ?? "").isEmpty && environmentVariable("TERM") != "dumb"
    }

    func configure(with arguments: Arguments) throws {
        let style: Style = try arguments.choice(.diagnostics) ?? .text
        state.update {
            $0.style = style
            $0.isQuiet = arguments.has(.quiet)
        }
    }

    var isQuiet: Bool { state.update { $0.isQuiet } }

    func output(_ text: String) throws {
        endProgress()
        do {
            try FileDescriptor.standardOutput.write(text + "\n")
        } catch {
            throw EngineError(cannotWrite: "-", error)
        }
    }

    func report(_ diagnostic: SourceDiagnostic) {
        guard diagnostic.severity != .note || !isQuiet else { return }
        write { (style: Style) in
            switch style {
            case .text: diagnostic.text(isColored: Console.usesColor(.standardError))
            case .json: diagnostic.json.text
            case .github: diagnostic.annotation
            }
        }
    }

    /// Each is shown once, however many workers or entries meet it.
    @Sendable func remark(_ diagnostic: SourceDiagnostic) {
        let key: String = "\(diagnostic.location?.file ?? ""): \(diagnostic.message)"
        if state.update({ $0.remarks.insert(key).inserted }) { report(diagnostic) }
    }

    func report(failure: any Error) -> ExitCode {
        let error: EngineError = failure as? EngineError ?? EngineError("\(failure)", cause: .system)
        error.diagnostics.forEach(report)
        return error.cause == .options ? .usage : error.cause == .system ? .system : .failed
    }

    /// The lines of a script's `print`.
    @Sendable func print(_ text: String) {
        let lines: [Substring] = text.split(separator: "\n", omittingEmptySubsequences: false).dropLast()
        write { (style: Style) in
            lines.map { (line: Substring) in
                switch style {
                case .text: String(line).escapedForTerminal
                case .json: JSONValue.object(["severity": .string("print"), "message": .string(String(line))]).text
                case .github: "print: " + String(line).escapedForTerminal.withoutWorkflowCommands
                }
            }
            .joined(separator: "\n")
        }
    }

    func count(progressIn noun: String) { state.update { $0.progress.noun = noun } }

    func advance(done: Int, of total: Int) {
        state.update { if !$0.isQuiet, $0.style == .text { $0.progress.show(done: done, of: total) } }
    }

    @Sendable func showSimulation(done: Int, of total: Int) {
        state.update { if !$0.isQuiet, $0.style == .text { $0.progress.showSimulation(done: done, of: total) } }
    }

    func endProgress() {
        state.update {
            $0.progress.erase()
            $0.progress = ProgressBar()
        }
    }

    /// There is nowhere to report a failure to write here.
    private func write(_ text: (Style) -> String) {
        state.update { (state: inout State) in
            state.progress.erase()
            try? FileDescriptor.standardError.write(text(state.style) + "\n")
        }
    }
}
