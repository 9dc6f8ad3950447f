import ShapeEngine
import ShapeSystem

/// Each entry runs the whole script again. So a long paste of entries that only add to the script is taken in batches.
extension Session {
    private static let smallestBatch: Int = 32
    /// The entries before a command or the end are taken one by one, so that `:undo` and extensions work on each.
    private static let singleEntries: Int = 4

    /// Takes as many inputs from the start as it can in batches. Gives how many to take singly before trying again.
    func takeBatches(from inputs: inout ArraySlice<Input>) -> Int {
        var code: ArraySlice<String> = inputs.prefix { $0.code != nil }.compactMap(\.code).dropLast(
            Session.singleEntries)[...]
        var size: Int = Session.smallestBatch
        while code.count >= Session.smallestBatch, size >= Session.smallestBatch, !evaluator.options.isInterrupted() {
            let batch: ArraySlice<String> = code.prefix(size)
            guard take(batch) else {
                size = batch.count / 2
                continue
            }
            code.removeFirst(batch.count)
            inputs.removeFirst(batch.count)
            size *= 4
        }
        return Session.smallestBatch
    }

    /// False, with nothing changed, if any of them fails, has a value to show, prints or replaces something.
    private func take(_ batch: ArraySlice<String>) -> Bool {
        // A blank line comes as a line end.
        let text: String = batch.map { $0 == "\n" ? "" : $0 }.joined(separator: "\n") + "\n"
        guard !Input.extends(text), let entry = try? Entry(text), entry.items.allSatisfy(\.hasEffect) else {
            return false
        }
        var new: Draft = draft
        let printed: Monitor<String> = Monitor("")
        guard (try? new.merge(entry, usesOldValues: false)) == false, case let givers = new.graphicGivers,
            !entry.items.contains(where: {
                $0.holdsChange || ($0.kind == .result && $0.effects.mayDraw && $0.uses.isDisjoint(with: givers))
            }),
            (try? evaluator.run(new, at: time, draws: false, printed: printed)) != nil,
            evaluator.news(in: printed.update { $0 }, since: draft, at: time).isEmpty
        else { return false }
        commit(new)
        return true
    }
}
