import ShapeEngine
import ShapeLibrary
import ShapeScene
import ShapeSyntax
import ShapeSystem
import ShapeTerminal

/// Runs drafts. It keeps nothing from one run to the next.
struct Evaluator {
    struct Outcome {
        var value: (source: String, color: Color?)?
        var isDrawing: Bool = false
        /// Whether the last statement is an expression whose value is worth printing, even if that is nil.
        var endsInValue: Bool = false
        var frame: (picture: Picture, placement: Display.Placement)?
    }

    let options: LoadedScript.Options
    /// Nil if there are no pictures.
    let display: Display?

    /// `options` may set parameters over the draft's.
    func load(_ draft: Draft, options given: LoadedScript.Options? = nil, givesValue: Bool = false) throws(EngineError)
        -> LoadedScript
    {
        var options: LoadedScript.Options = given ?? options
        options.parameters.merge(parameters(of: draft)) { (own: String, _: String) in own }
        options.isInterrupted = self.options.isInterrupted
        if let origin = draft.origin { options.dependencies.add(origin) }
        return try LoadedScript(
            source: draft.text, name: Draft.name, folder: draft.folder, options: options, givesValue: givesValue)
    }

    /// The parameters of its imports, as in `theme.dark`. Only loading it finds those of an import's imports.
    func importedNames(of draft: Draft) -> [String] {
        var options: LoadedScript.Options = options
        options.print = { _ in }
        options.remark = nil
        return (try? LoadedScript(source: draft.text, name: Draft.name, folder: draft.folder, options: options))?
            .importedNames ?? []
    }

    /// The values that were set for parameters that it still has.
    func parameters(of draft: Draft) -> [String: String] {
        let setsImports: Bool = draft.parameters.keys.contains { $0.contains(".") }
        let declared: [String] = draft.parameterNames + (setsImports ? importedNames(of: draft) : [])
        return draft.parameters.filter { declared.contains($0.key) }
    }

    /// Errors in what came from `source` point into it. What `print` writes is added to `printed`.
    func run(
        _ draft: Draft, at time: Double, from source: SourceFile? = nil, givesValue: Bool = false, draws: Bool = true,
        printed: Monitor<String> = Monitor("")
    ) throws(EngineError) -> Outcome {
        var options: LoadedScript.Options = options
        options.print = { (text: String) in printed.update { $0 += text } }
        do {
            let script: LoadedScript = try load(draft, options: options, givesValue: givesValue)
            let placement: Display.Placement? = draws ? display?.placement(of: script) : nil
            return try script.withFrame(at: time) { (worker: Worker) in
                var outcome: Outcome = Outcome()
                outcome.isDrawing = worker.frames.isLastValueDrawing
                outcome.endsInValue = givesValue && script.endsInValue
                if !outcome.isDrawing { outcome.value = try worker.frames.lastValue() }
                guard let placement, outcome.value == nil else { return outcome }
                var picture: Picture = Picture()
                try worker.draw(size: placement.pixels, into: &picture)
                outcome.frame = (picture, placement)
                return outcome
            }
        } catch {
            throw draft.locating(error, in: source)
        }
    }

    /// The lines of `printed` that `old` does not print too.
    func news(in printed: String, since old: Draft, at time: Double) -> String {
        guard !printed.isEmpty, !options.isInterrupted() else { return "" }
        let before: Monitor<String> = Monitor("")
        _ = try? run(old, at: time, draws: false, printed: before)
        var counts: [String: Int] = [:]
        for line in before.update({ $0 }).lines.dropLast() { counts[line, default: 0] += 1 }
        return printed.lines.dropLast().filter { (line: String) in
            counts[line, default: 0] -= 1
            return counts[line, default: 0] < 0
        }
        .map { $0 + "\n" }.joined()
    }
}
