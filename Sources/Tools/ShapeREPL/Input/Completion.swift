import ShapeEditing
import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// What Tab offers.
struct Completion {
    /// The end of the line that a candidate replaces.
    let typed: String
    let candidates: [String]

    init(typed: String, among words: [String]) {
        self.typed = typed
        candidates = Set(words.filter { $0.utf8.starts(with: typed.utf8) }).sorted()
    }
}

/// Works out completions from the text before the cursor.
struct Completer {
    let draft: Draft
    let options: LoadedScript.Options
    let renderFlags: [String]
    let catalog: Catalog = Catalog()

    func complete(_ text: String) -> Completion {
        guard text.hasPrefix(":") else { return complete(code: text) }
        let (name, rest): (String, String) = MetaCommand.split(text)
        guard text.contains(" ") else { return Completion(typed: name, among: MetaCommand.all.map { $0.name + " " }) }
        let word: String = String(text.reversed().prefix { $0 != " " }.reversed())
        switch (try? MetaCommand.named(name))?.operand {
        case "CODE": return complete(code: String(text.drop { $0 != " " }))
        case "[NAME=VALUE]": return Completion(typed: word, among: draft.parameterNames.map { $0 + "=" })
        case "[NAME]":
            return Completion(typed: word, among: Draft.builtins.flatMap { [$0, String($0.drop { $0 == "." })] })
        case "FILE", "[FILE]": return files(startingWith: rest)
        case "FILE [flags]":
            return word.hasPrefix("-")
                ? Completion(typed: word, among: renderFlags) : files(startingWith: word)
        default: return Completion(typed: word, among: [])
        }
    }

    /// The code is completed as the end of the script so far.
    private func complete(code: String) -> Completion {
        let source: ScriptText = ScriptText(
            draft.text + ";" + code, name: Draft.name, folder: draft.folder, options: options)
        let found: Completions? = Threads.withDeepStack {
            try? Completions(at: UInt32(source.text.utf8.count), in: source, catalog: catalog)
        }
        guard let found else { return Completion(typed: "", among: []) }
        let typed: String = String(
            decoding: source.text.utf8.suffix(Int(found.typed.end - found.typed.start)), as: UTF8.self)
        // A label that fits is likelier than a name, and all names at once are no help.
        let labelled: Completion = Completion(
            typed: typed, among: found.suggestions.filter { $0.kind == .label }.map(\.text))
        if !labelled.candidates.isEmpty || (typed.isEmpty && found.suggestions.last?.kind == .keyword) {
            return labelled
        }
        return Completion(typed: typed, among: found.suggestions.filter { $0.reach == 0 }.map(\.text))
    }

    private func files(startingWith typed: String) -> Completion {
        let folder: String = String(typed.reversed().drop { $0 != "/" }.reversed())
        let real: String = folder.isEmpty ? "." : Words.expandingHome(folder)
        let names: [String] = ((try? FileSystem.names(in: real)) ?? []).filter { typed != folder || !$0.hasPrefix(".") }
        return Completion(
            typed: typed,
            among: names.map { folder + $0 + (FileStatus(FilePath.join(real, $0))?.kind == .folder ? "/" : "") })
    }
}
