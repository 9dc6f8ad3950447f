import ShapeEngine
import ShapeSystem
import ShapeTerminal

package enum REPL {
    /// Runs until the input ends. Gives false if the input is not a terminal, and an entry failed.
    package static func run(
        script: String?, options: LoadedScript.Options, time: Double, graphics: Graphics, host: CommandLineServices
    )
        throws -> Bool
    {
        // A `-D` that the script lacks is a wrong command line, and is reported as one.
        if let script, !options.parameters.isEmpty { _ = try LoadedScript(contentsOf: script, options: options) }
        let screen: FileDescriptor? = [.standardOutput, .standardError].first(where: \.isTerminal)
        guard FileDescriptor.standardInput.isTerminal, let screen else {
            let session: Session = Session(host: host, options: options, time: time, display: nil, editor: nil)
            if let script { try session.load(fileAt: script) }
            try readPipe(into: session)
            return session.failures == 0
        }
        let terminal: Terminal = try Terminal(input: .standardInput, output: screen)
        defer { terminal.close() }
        var options: LoadedScript.Options = options
        options.isInterrupted = terminal.isInterrupted
        let editor: LineEditor = LineEditor(terminal)
        let session: Session = Session(
            host: host, options: options, time: time, display: Display(graphics, on: terminal), editor: editor)
        if let script { try session.load(fileAt: script) } else { terminal.write(Session.banner + "\n") }
        readKeys(from: editor, into: session)
        return true
    }

    private static func readPipe(into session: Session) throws {
        var reader: PipeReader = PipeReader()
        var splitter: InputSplitter = InputSplitter()
        while !session.hasEnded, let lines = try reader.nextLines() { session.run(splitter.split(lines)) }
        session.run(splitter.finish())
        if let failure = session.outputFailure { throw failure }
    }

    private static func readKeys(from editor: LineEditor, into session: Session) {
        var splitter: InputSplitter = InputSplitter()
        editor.complete = { (line: String) in
            Completer(draft: session.draft, options: session.evaluator.options, renderFlags: session.host.renderFlags)
                .complete(
                    (splitter.pending + [line]).joined(separator: "\n"))
        }
        // The lines of the entry being typed, and those that came too fast to be typed.
        var lines: [String] = []
        var inputs: [Input] = []
        while !session.hasEnded {
            let reading: LineEditor.Reading = editor.read(prompt: splitter.pending.isEmpty ? "shape> " : "  ...> ")
            switch reading {
            case .line(let text):
                lines.append(text)
                inputs += splitter.split(text.lines)
            case .dropped, .end: _ = splitter.finish()
            }
            if splitter.pending.isEmpty {
                editor.history.add(lines.joined(separator: "\n"))
                lines = []
            }
            if case .line = reading, inputs.last?.code != nil, editor.terminal.hasWholeLineWaiting() { continue }
            if case .dropped = reading { inputs = [] }
            session.run(inputs)
            inputs = []
            if case .end = reading { return }
        }
    }
}
