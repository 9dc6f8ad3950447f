import ShapeEngine
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Draft {
    /// The script as a file in the folder `target`, with the values that were set as its defaults.
    func text(savedIn target: String, parameters described: [ParameterDescription]) throws(EngineError) -> String {
        let prefix: String = Draft.route(from: target, to: folder)
        let declared: Set<String> = names
        var saved: Draft = self
        for (index, item) in items.enumerated() {
            var edits: [TextEdit] = []
            if !prefix.isEmpty {
                let paths: [Span] =
                    item.kind == .import
                    ? [item.operand].compactMap { $0 }
                    : item.uses.intersection(declared).isDisjoint(with: Draft.fileReaders)
                        ? item.effects.paths : []
                edits = paths.flatMap { Draft.edits(prefixing: $0, in: item.source, with: prefix) }
            }
            if item.kind == .parameter, let name = item.names.first, let text = parameters[name],
                let span = item.operand,
                let parameter = described.first(where: { $0.name == name })
            {
                edits = [TextEdit(span, Draft.source(of: text, for: parameter, shadowed: declared))]
            }
            saved.items[index] = try item.applying(edits)
        }
        return saved.text
    }

    /// The way from one folder to another, with a `/` at its end. It is empty if they are the same.
    static func route(from start: String, to end: String) -> String {
        let from: [String] = realComponents(of: start)
        let to: [String] = realComponents(of: end)
        let shared: Int = zip(from, to).prefix { $0 == $1 }.count
        return (Array(repeating: "..", count: from.count - shared) + to[shared...]).map { $0 + "/" }.joined()
    }

    static func realComponents(of folder: String) -> [String] {
        FilePath.components(of: (try? FileSystem.realPath(folder)) ?? folder)
    }

    private static func edits(prefixing path: Span, in source: SourceFile, with prefix: String) -> [TextEdit] {
        let bytes: ArraySlice<UInt8> = source.bytes(in: path)
        if bytes.starts(with: "\"/".utf8) { return [] }
        if bytes.starts(with: "\"".utf8) {
            return [TextEdit(Span(path.start, path.start + 1), String(prefix.source.dropLast()))]
        }
        return [TextEdit(path.emptyAtStart, prefix.source + " + ("), TextEdit(path.emptyAtEnd, ")")]
    }

    /// A value as `-D` reads it, as source. What was typed is kept where it can be, since a printed colour is rounded.
    private static func source(of text: String, for parameter: ParameterDescription, shadowed: Set<String>) -> String {
        if parameter.type == "string" { return text.source }
        if parameter.type == "symbol" { return parameter.value }
        for spelling in [text, "(\(text))"] {
            guard let items = try? Entry(spelling).items, items.count == 1, items[0].kind == .result,
                items[0].code == spelling
            else { continue }
            guard items[0].uses.isSubset(of: builtins) else { break }
            return items[0].uses.isDisjoint(with: shadowed) ? spelling : parameter.value
        }
        // A parameter whose default is nil takes any other text as a string.
        return parameter.value == text ? text.source : parameter.value
    }
}
