import ShapeEditing
import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem
import ShapeTerminal

/// The commands that look at the scene, or change the script.
extension Session {
    func setTime(_ text: String) throws {
        guard !text.isEmpty else { return try output(time.source + "s") }
        let new: Double = try host.seconds(text) ?? evaluator.load(draft).time(ofMarker: text)
        let outcome: Evaluator.Outcome = try evaluator.run(draft, at: new, draws: draft.hasPicture)
        time = new
        try show(outcome)
    }

    func play(_: String) throws {
        guard let display, let terminal = editor?.terminal else {
            throw EngineError(
                "':play' needs a terminal", hint: "':render FILE.gif' writes the animation", cause: .options)
        }
        var player: Player = Player(
            try evaluator.load(draft), from: time, on: display, of: terminal, fillsScreen: false)
        time = try player.play().time
    }

    func showScene(_: String) throws { try show(evaluator.run(draft, at: time)) }

    func tryCode(_ code: String) throws {
        let printed: Monitor<String> = Monitor("")
        let entry: Extensible = extending(start(for: code), by: code)
        var trial: Trial
        do {
            defer { printNews(in: printed, since: draft) }
            trial = try attempt(entry.text, on: entry.base, printed: printed)
        }
        trial.addsDrawing = true
        try present(trial)
    }

    func setParameter(_ text: String) throws {
        guard !text.isEmpty else { return try listParameters() }
        guard let equals = text.firstIndex(of: "=") else {
            throw EngineError("':set' needs NAME=VALUE, but is given '\(text)'", cause: .options)
        }
        let name: String = String(text[..<equals]).trimmed
        let value: String = String(text[equals...].dropFirst()).trimmed
        let declared: [String] =
            draft.parameterNames + (draft.parameterNames.contains(name) ? [] : evaluator.importedNames(of: draft))
        guard declared.contains(name) else {
            let hint: String =
                declared.isEmpty || draft.names.contains(name)
                ? "declare one with: param \(name) = \(value)"
                : Spelling.choices(for: name, among: declared)
            throw EngineError("the script has no parameter '\(name)'", hint: hint, cause: .options)
        }
        var new: Draft = draft
        // There is no shell to take the quotes off.
        let words: [String]? = value.first == "\"" || value.first == "'" ? try? Words.split(value) : nil
        new.parameters[name] = words?.count == 1 ? words?.first : value
        try adopt(new)
    }

    func list(_: String) throws {
        let lines: [String] = draft.text.escapedForTerminal.lines.dropLast()
        guard !lines.isEmpty else { return }
        let width: Int = String(lines.count).count
        // Piped, the listing is itself a script.
        let numbered: [String] = lines.enumerated().map { (index: Int, line: String) in
            let margin: String = String(repeating: " ", count: width + 1 - String(index + 1).count) + "\(index + 1) | "
            return editor == nil ? line : (host.isColored ? "\u{1B}[2m\(margin)\u{1B}[0m" : margin) + line
        }
        try output(numbered.joined(separator: "\n"))
    }

    func undoLast(_: String) throws {
        try undo()
        try redraw()
    }

    func clear(_: String) throws {
        var new: Draft = draft
        new.items.removeAll(where: \.effects.mayDraw)
        try adopt(new)
    }

    func reset(_: String) {
        commit(Draft(parameters: [:]))
        time = 0
        file = nil
        ownFiles = []
    }

    func render(_ text: String) throws { try host.render(Words.split(text), loadForHost, time) }

    func pick(_ text: String) throws { try host.pick(Words.split(text), loadForHost, time) }

    func quit(_: String) { hasEnded = true }

    private func loadForHost(options: LoadedScript.Options) throws -> LoadedScript {
        // An output may not replace it.
        if let file { options.dependencies.add(file) }
        return try evaluator.load(draft, options: options)
    }

    private func listParameters() throws {
        for parameter in try evaluator.load(draft).parameters { try output(parameter.listing.onOneLine) }
    }
}
