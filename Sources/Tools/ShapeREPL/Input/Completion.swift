import ShapeAnalysis
import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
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
    private static let keywords: [String] =
        Token.Kind.keywords.map(\.rawValue) + Parser.contextualKeywords.keys

    let draft: Draft
    let renderFlags: [String]
    private let builtins: [Builtin] = Library.topics.flatMap(\.builtins)

    init(draft: Draft, renderFlags: [String]) {
        self.draft = draft
        self.renderFlags = renderFlags
    }

    func complete(_ text: String) -> Completion {
        guard text.hasPrefix(":") else { return complete(code: text) }
        let (name, rest): (String, String) = MetaCommand.split(text)
        guard text.contains(" ") else { return Completion(typed: name, among: MetaCommand.all.map { $0.name + " " }) }
        let word: String = String(text.reversed().prefix { $0 != " " }.reversed())
        switch (try? MetaCommand.named(name))?.operand {
        case "CODE": return complete(code: String(text.drop { $0 != " " }))
        case "[NAME=VALUE]": return Completion(typed: word, among: draft.parameterNames.map { $0 + "=" })
        case "[NAME]": return Completion(typed: word, among: Array(Draft.builtins) + builtins.map(\.name))
        case "FILE", "[FILE]": return files(startingWith: rest, in: ".")
        case "FILE [flags]":
            return word.hasPrefix("-")
                ? Completion(typed: word, among: renderFlags) : files(startingWith: word, in: ".")
        default: return Completion(typed: word, among: [])
        }
    }

    private func complete(code: String) -> Completion {
        let word: String = String(code.reversed().prefix { $0.isLetter || $0.isNumber || $0 == "_" }.reversed())
        return Threads.withDeepStack { complete(word, after: Input.parse(String(code.dropLast(word.count)))) }
    }

    private func complete(_ word: String, after tree: SyntaxTree) -> Completion {
        let index: Int = tree.tokens.dropLast().lastIndex { !$0.kind.isTrivia } ?? 0
        let last: Token = tree.tokens[index]
        if last.kind == .invalid, case let text = tree.file.text(in: last.span), text.hasPrefix("\"") {
            return files(startingWith: text.dropFirst() + word, in: draft.folder)
        }
        let nodes: [SyntaxNode] = tree.nodes(holdingToken: index)
        let call: OpenCall? = OpenCall(innermostOf: nodes)
        let names: [String] =
            draft.names.union(Draft.builtins) + Analysis(fragment: Module(tree)).declarations.map(\.name.text)
        if last.kind == .dot {
            if let call, nodes.last?.kind == .symbol { return Completion(typed: word, among: symbols(for: call)) }
            return Completion(typed: word, among: names.filter { $0.first == "." }.map { String($0.dropFirst()) })
        }
        let startsArgument: Bool = last.kind == .leftParen || last.kind == .comma
        let offered: [String] = call.flatMap { startsArgument ? labels(of: $0.callee) : nil } ?? []
        // A label that fits is likelier than a name.
        let labelled: Completion = Completion(typed: word, among: offered.map { $0 + ": " })
        if word.isEmpty || !labelled.candidates.isEmpty { return labelled }
        return Completion(typed: word, among: names.filter { $0.first != "." && $0.first != "#" } + Completer.keywords)
    }

    private func symbols(for call: OpenCall) -> [String] {
        let label: String? = call.label ?? labels(of: call.callee).dropFirst(call.position).first
        return signature(of: call.callee)?.visible.first { $0.labels.contains(label ?? "") }?.symbols ?? []
    }

    private func signature(of callee: String) -> Signature? {
        builtins.first { $0.writtenName == callee }.map(Signature.init)
    }

    private func labels(of callee: String) -> [String] {
        if let item = draft.items.first(where: { $0.names.contains(callee) }) { return item.labels }
        guard let signature = signature(of: callee), !signature.isVariadic else { return [] }
        return signature.visible.map { $0.labels[0] }
    }

    private func files(startingWith typed: String, in base: String) -> Completion {
        let folder: String = String(typed.reversed().drop { $0 != "/" }.reversed())
        let real: String = FilePath.join(base, folder.isEmpty ? "." : Words.expandingHome(folder))
        let names: [String] = ((try? FileSystem.names(in: real)) ?? []).filter { typed != folder || !$0.hasPrefix(".") }
        return Completion(
            typed: typed,
            among: names.map { folder + $0 + (FileStatus(FilePath.join(real, $0))?.kind == .folder ? "/" : "") })
    }
}
