import ShapeEngine
import ShapeScene
import ShapeStrings
import ShapeSyntax
import ShapeSystem
import ShapeTerminal

/// The state of a REPL: its script, the script's past, and the clock.
final class Session {
    /// An entry that a line starting with `.` or `else` would extend.
    struct Extensible {
        let text: String
        /// The script without it.
        let base: Draft
        /// Whether `:undo` already leads back to before it.
        var hasChangedScript: Bool = false
    }

    private static let mostUndoSteps: Int = 1000

    let host: CommandLineServices
    let evaluator: Evaluator
    let display: Display?
    /// Nil if the input is not a terminal.
    let editor: LineEditor?
    /// From `-D`.
    let initialParameters: [String: String]
    private(set) var draft: Draft
    private var past: [Draft] = []
    var time: Double
    var lastEntry: Extensible?
    /// An entry that failed, which a further line may yet mend.
    var failedEntry: Extensible?
    /// The file that `:save` writes by default, and those that it may replace unasked, as they were last seen.
    var file: String?
    var ownFiles: [FileStatus] = []
    /// Text from `:edit` that had an error.
    var rejectedEdit: String?
    var hasEnded: Bool = false
    var failures: Int = 0
    /// What ended a piped session early.
    private(set) var outputFailure: (any Error)?
    private var lastShown: Picture?

    init(host: CommandLineServices, options: LoadedScript.Options, time: Double, display: Display?, editor: LineEditor?)
    {
        var plain: LoadedScript.Options = options
        plain.parameters = [:]
        self.host = host
        self.time = time
        self.display = display
        self.editor = editor
        initialParameters = options.parameters
        evaluator = Evaluator(options: plain, display: display?.showsPictures == true ? display : nil)
        draft = Draft(parameters: options.parameters)
    }

    func commit(_ new: Draft, isUndoStep: Bool = true) {
        if isUndoStep { past = past.suffix(Session.mostUndoSteps - 1) + [draft] }
        draft = new
        lastEntry = nil
        failedEntry = nil
        rejectedEdit = nil
    }

    func undo() throws(EngineError) {
        guard let previous = past.popLast() else { throw EngineError("there is nothing to undo", cause: .script) }
        // What came before a `:load` must not be saved over the loaded file unasked.
        if previous.origin != draft.origin {
            file = previous.origin
            ownFiles = []
        }
        commit(previous, isUndoStep: false)
    }

    /// Runs a whole new script, and takes it if it works.
    func adopt(_ new: Draft, from entry: Entry? = nil) throws {
        let printed: Monitor<String> = Monitor("")
        let outcome: Evaluator.Outcome = try evaluator.run(
            new, at: time, from: entry?.source, draws: new.hasPicture, printed: printed)
        if entry != nil { printNews(in: printed, since: draft) }
        commit(new)
        try show(outcome)
    }

    func redraw() throws { try show(evaluator.run(draft, at: time, draws: draft.hasPicture)) }

    func show(_ outcome: Evaluator.Outcome, onlyIfChanged: Bool = false) throws {
        guard let (picture, placement) = outcome.frame, !onlyIfChanged || picture != lastShown else { return }
        lastShown = picture
        try display?.show(picture, at: placement)
    }

    /// On a terminal a failure is only reported, so that the user can still save.
    func output(_ text: String) throws {
        do {
            try host.output(text)
        } catch  where editor == nil {
            outputFailure = error
            hasEnded = true
        }
    }

    func printValue(of outcome: Evaluator.Outcome) throws {
        guard let text = outcome.value?.source ?? (outcome.endsInValue ? "nil" : nil) else { return }
        let swatch: String? = host.isColored ? outcome.value?.color.flatMap { display?.swatch(of: $0) } : nil
        try output(text.escapedForTerminal + (swatch.map { " " + $0 } ?? ""))
    }

    func printNews(in printed: Monitor<String>, since old: Draft) {
        let news: String = evaluator.news(in: printed.update { $0 }, since: old, at: time)
        if !news.isEmpty { evaluator.options.print(news) }
    }

    func note(_ message: String, hint: String? = nil) {
        host.report(SourceDiagnostic(message, hint: hint, severity: .note))
    }

    func report(_ error: any Error) {
        failures += 1
        (error as? EngineError ?? EngineError("\(error)", cause: .system)).diagnostics.forEach(host.report)
    }
}
