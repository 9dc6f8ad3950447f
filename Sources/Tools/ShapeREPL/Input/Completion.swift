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
        Token.Kind.keywords.map(\.rawValue) + ["param", "shape", "modifier", "import"]

    let draft: Draft
    let renderFlags: [String]
    private let builtins: [Builtin] = Library.topics.flatMap(\.builtins)

    init(draft: Draft, renderFlags: [String]) { (self.draft, self.renderFlags) = (draft, renderFlags) }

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
        let file: SourceFile = SourceFile(name: "", text: String(code.dropLast(word.count)))
        let tokens: [(kind: Token.Kind, text: String)] = Lexer(file).tokens.dropLast().map {
            ($0.kind, file.text(in: $0.span))
        }
        if let last = tokens.last, last.kind == .invalid, last.text.hasPrefix("\"") {
            return files(startingWith: last.text.dropFirst() + word, in: draft.folder)
        }
        let call: (name: String, position: Int)? = Completer.openCall(in: tokens)
        let labels: [String] = call.map { self.labels(of: $0.name) } ?? []
        guard tokens.last?.kind == .dot else {
            let startsArgument: Bool = [.leftParen, .comma].contains(tokens.last?.kind)
            let offered: [String] = startsArgument ? labels.map { $0 + ": " } : []
            // A label that fits is likelier than a name.
            let labelled: Completion = Completion(typed: word, among: offered)
            if word.isEmpty || !labelled.candidates.isEmpty { return labelled }
            let own: [String] = tokens.filter { $0.kind == .name }.map(\.text)
            return Completion(
                typed: word, among: names.filter { $0.first != "." && $0.first != "#" } + Completer.keywords + own)
        }
        let before: ArraySlice<(kind: Token.Kind, text: String)> = tokens.dropLast()
        guard let call, [.leftParen, .comma, .colon, .question].contains(before.last?.kind) else {
            return Completion(typed: word, among: names.filter { $0.first == "." }.map { String($0.dropFirst()) })
        }
        let label: String? =
            before.last?.kind == .colon ? before.dropLast().last?.text : labels.dropFirst(call.position).first
        return Completion(
            typed: word, among: Symbols.names(forParameter: label ?? "", of: String(call.name.drop { $0 == "." })))
    }

    private var names: [String] { Array(draft.names.union(Draft.builtins)) }

    /// The innermost call that is not closed, and how many arguments it already has. A modifier comes with its dot.
    private static func openCall(in tokens: [(kind: Token.Kind, text: String)]) -> (name: String, position: Int)? {
        var open: [(name: String, position: Int)?] = []
        for (index, token) in tokens.enumerated() {
            switch token.kind {
            case .leftParen where index > 0 && tokens[index - 1].kind == .name:
                open.append(((index > 1 && tokens[index - 2].kind == .dot ? "." : "") + tokens[index - 1].text, 0))
            case .leftParen, .leftBracket, .leftBrace: open.append(nil)
            case .rightParen, .rightBracket, .rightBrace: _ = open.popLast()
            case .comma where !open.isEmpty: open[open.count - 1]?.position += 1
            default: break
            }
        }
        return open.last ?? nil
    }

    private func labels(of callee: String) -> [String] {
        let isModifier: Bool = callee.hasPrefix(".")
        if let item = draft.items.first(where: { $0.names.contains(callee) }) {
            return Array(item.labels.dropFirst(isModifier ? 1 : 0))
        }
        guard let builtin = builtins.first(where: { ($0.isMember ? "." : "") + $0.name == callee }),
            !builtin.declaration.hasSuffix("...)")
        else { return [] }
        return Signature(builtin).parameters.dropFirst(isModifier ? 1 : 0).map { $0.labels[0] }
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
