import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// Entering code.
extension Session {
    /// An entry that has run, and waits to be taken.
    struct Trial {
        var draft: Draft
        var outcome: Evaluator.Outcome
        var changesScript: Bool = true
        /// Whether it is shown even if it looks like the last picture.
        var addsDrawing: Bool = false
        var givesValue: Bool = false
    }

    /// Runs the inputs that came together: one typed line, or many that were pasted or piped.
    func run(_ inputs: [Input]) {
        var rest: ArraySlice<Input> = inputs[...]
        var singles: Int = 0
        while !hasEnded {
            if singles == 0 { singles = takeBatches(from: &rest) }
            guard let input = rest.popFirst() else { return }
            singles -= 1
            do {
                switch input {
                case .command(let line): try perform(line)
                case .code(let parts): try enter(parts, ahead: &rest)
                }
            } catch {
                report(error)
            }
            if evaluator.options.isInterrupted() { return }
        }
    }

    /// Runs an entry on a copy of `base`.
    func attempt(_ text: String, on base: Draft, printed: Monitor<String>) throws(EngineError) -> Trial {
        let entry: Entry = try Entry(text)
        let known: Set<String> = base.names
        let redefined: [(name: String, isCalled: Bool)] = entry.items.filter { $0.kind != .function }.flatMap {
            (item: Item) in
            item.uses.intersection(item.names).intersection(known).map { ($0, item.effects.calls.contains($0)) }
        }
        // In `let star = star(6)` the name means the built-in. In `let size = size * 2` it means the old value, and so
        // it does in `let box = [box]`, where the built-in function is not called.
        let meansOldValue: Bool = redefined.contains { !$0.isCalled && Draft.builtinFunctions.contains($0.name) }
        do {
            return try attempt(entry, on: base, usesOldValues: meansOldValue, printed: printed)
        } catch {
            guard error.cause != .interruption, !meansOldValue, !redefined.isEmpty else { throw error }
            printed.update { $0 = "" }
            return try attempt(entry, on: base, usesOldValues: true, printed: printed)
        }
    }

    private func attempt(_ entry: Entry, on base: Draft, usesOldValues: Bool, printed: Monitor<String>)
        throws(EngineError) -> Trial
    {
        var new: Draft = base
        let hasReplaced: Bool = try new.merge(entry, usesOldValues: usesOldValues)
        guard let last = entry.items.last else { return Trial(draft: new, outcome: Evaluator.Outcome()) }
        let draws: Bool = entry.items.contains { $0.kind == .scene || $0.effects.mayDraw }
        let outcome: Evaluator.Outcome = try evaluator.run(
            new, at: time, from: entry.source, givesValue: last.kind == .result,
            draws: draws || (hasReplaced && new.hasPicture), printed: printed)
        var trial: Trial = Trial(draft: new, outcome: outcome, addsDrawing: draws)
        if last.kind == .result, !outcome.isDrawing, last.effects.mayDraw {
            let isEmpty: Bool = outcome.value == nil || outcome.value?.source == "[]"
            trial.givesValue =
                !isEmpty || (!last.effects.steersScript && !new.canGiveGraphic(at: new.items.count - 1))
        }
        // `list.removeLast()` has a value to show, and is also a step of the script.
        let isQuestion: Bool = trial.givesValue && !last.holdsChange
        if trial.givesValue, !last.isChange {
            let asked: Item = trial.draft.items.removeLast()
            if !isQuestion { trial.draft.items.append(try asked.applying([TextEdit(asked.span.emptyAtStart, "_ = ")])) }
        }
        trial.draft.items.removeAll { $0.source === entry.source && !$0.hasEffect }
        trial.changesScript = entry.items.dropLast(isQuestion ? 1 : 0).contains(where: \.hasEffect)
        return trial
    }

    /// `parts` are an entry and the lines that extend it. The whole is tried first, since its start may fail alone.
    private func enter(_ parts: [String], ahead: inout ArraySlice<Input>) throws {
        let text: String = parts.joined(separator: "\n")
        let isExtension: Bool = Input.extends(text)
        let start: Extensible? = start(for: text)
        if isExtension, let failed = failedEntry, (try? take(text, after: failed, printsOnFailure: false)) != nil {
            failures -= 1
            return
        }
        if let failed = failedEntry, isExtension, failed.text != start?.text,
            start.map({ failed.text.hasPrefix($0.text + "\n") }) != true
        {
            // It belongs to the entry that failed, and must not change the one before that.
            return try take(text, after: failed)
        }
        let isAlone: Bool = parts.count == 1 && ahead.isEmpty
        do {
            try take(text, after: start, printsOnFailure: isAlone)
        } catch let error as EngineError where error.cause == .script {
            if !isAlone, takeWithLaterDeclarations(text, after: start, ahead: &ahead) { return }
            guard parts.count > 1 else {
                failedEntry = extending(start, by: text)
                throw error
            }
            var nothing: ArraySlice<Input> = []
            try enter([parts[0]], ahead: &nothing)
            run(parts.dropFirst().map { .code([$0]) })
        }
    }

    /// A script may use a function above its declaration, and a function may use a constant from further down.
    private func takeWithLaterDeclarations(_ first: String, after start: Extensible?, ahead: inout ArraySlice<Input>)
        -> Bool
    {
        var text: String = first
        var rest: ArraySlice<Input> = ahead
        let known: Set<String> = draft.names
        while let items = try? Entry(text).items {
            let missing: Set<String> = Set(items.flatMap(\.uses)).subtracting(known).subtracting(items.flatMap(\.names))
            let code: ArraySlice<Input> = rest.prefix { $0.code != nil }
            guard let end = code.firstIndex(where: { $0.declares(anyOf: missing) }) else { return false }
            text = ([text] + rest[...end].compactMap(\.code)).joined(separator: "\n")
            rest = rest[(end + 1)...]
            guard (try? take(text, after: start, printsOnFailure: false)) == nil else {
                ahead = rest
                return true
            }
        }
        return false
    }

    /// The entry that a text would extend.
    func start(for text: String) -> Extensible? { Input.extends(text) ? lastEntry ?? lastStatement : nil }

    func extending(_ start: Extensible?, by text: String) -> Extensible {
        guard let start else { return Extensible(text: text, base: draft) }
        return Extensible(text: start.text + "\n" + text, base: start.base, hasChangedScript: start.hasChangedScript)
    }

    /// What there is to extend after a command has changed the script.
    private var lastStatement: Extensible? {
        var base: Draft = draft
        guard let item = base.items.popLast() else { return nil }
        base.tail = item.lead
        return Extensible(text: draft.tail.isEmpty ? item.code : item.code + "\n" + draft.tail.dropLast(), base: base)
    }

    private func take(_ text: String, after start: Extensible?, printsOnFailure: Bool = true) throws {
        var entry: Extensible = extending(start, by: text)
        let printed: Monitor<String> = Monitor("")
        let trial: Trial
        do {
            trial = try attempt(entry.text, on: entry.base, printed: printed)
        } catch {
            if printsOnFailure { printNews(in: printed, since: draft) }
            throw error
        }
        printNews(in: printed, since: draft)
        guard !Input.isComment(entry.text) else {
            let previous: Extensible? = lastEntry
            commit(trial.draft, isUndoStep: false)
            lastEntry = previous.map { extending($0, by: text) }
            return
        }
        if trial.changesScript || start != nil {
            let isUndoStep: Bool = !entry.hasChangedScript && trial.draft.text != draft.text
            commit(trial.draft, isUndoStep: isUndoStep)
            entry.hasChangedScript = entry.hasChangedScript || isUndoStep
        }
        lastEntry = entry
        failedEntry = nil
        try present(trial)
    }

    func present(_ trial: Trial) throws {
        if trial.givesValue {
            try printValue(of: trial.outcome)
        } else {
            try show(trial.outcome, onlyIfChanged: !trial.addsDrawing)
        }
    }
}
