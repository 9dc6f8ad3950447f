import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// One top-level statement of the growing script, as text.
struct Item {
    enum Kind {
        case value, parameter, function, scene, `import`
        /// Sets a whole variable without reading it.
        case overwrite
        /// An expression, an `if` or a `switch`.
        case result
        case action
    }

    /// A change to `code`, by the spans of the source that it was read from.
    typealias Edit = (span: Span, text: String)

    /// No script can write this name. The `scene` call declares it.
    static let sceneName: String = "#scene"

    /// The comments and blank lines above it, each with its line end.
    var lead: String
    /// With any comment that ends its last line.
    let code: String
    let source: SourceFile
    /// Where `code` was in the source.
    let span: Span
    let kind: Kind
    /// A modifier's name comes with its dot.
    let declared: [Name]
    let mentions: Mentions
    let uses: Set<String>
    /// A parameter's default, or an import's path.
    private(set) var operand: Span?
    /// A function's parameters.
    private(set) var labels: [String] = []

    init(_ statement: Statement, lead: String, span: Span, in source: SourceFile) {
        (self.lead, self.span, self.source, code) = (lead, span, source, source.text(in: span))
        mentions = Mentions(statement)
        uses = Set(mentions.names.map(\.text))
        switch statement.kind {
        case .binding(let pattern, _, _): (kind, declared) = (.value, pattern.names.filter { $0.text != "_" })
        case .parameter(let syntax): (kind, declared, operand) = (.parameter, [syntax.name], syntax.defaultValue.span)
        case .function(let name, let syntax):
            (kind, declared, labels) = (.function, [name], syntax.parameters.map(\.name.text))
        case .modifier(let name, let syntax):
            (kind, declared) = (.function, [Name("." + name.text, at: name.span)])
            labels = syntax.parameters.map(\.name.text)
        case .import(let path):
            let quote: Int = source.bytes(in: statement.span).firstIndex(of: UInt8(ascii: "\"")) ?? 0
            (kind, declared) = (.import, [Name("#import " + path, at: span)])
            operand = Span(UInt32(quote), statement.span.end)
        case .expression(let call) where call.calledName == "scene":
            (kind, declared) = (.scene, [Name(Item.sceneName, at: span)])
        case .assignment(let target, nil, _)
        where target.rootName?.span == target.span
            && mentions.names.count(where: { [mentions] in mentions.writes.contains($0.text) }) == 1:
            (kind, declared) = (.overwrite, [])
        case .expression, .branch, .choice: (kind, declared) = (.result, [])
        default: (kind, declared) = (.action, [])
        }
    }

    var names: [String] { declared.map(\.text) }

    /// Whether it could matter to the rest of the script, as a lone `print` cannot unless it takes a random number.
    var hasEffect: Bool {
        (kind != .result && kind != .action) || mentions.mayDraw || mentions.steersScript || uses.contains("random")
    }

    private func code(with edits: [Edit]) -> String {
        var bytes: [UInt8] = Array(code.utf8)
        for edit in edits.sorted(by: { $0.span.start > $1.span.start }) {
            bytes.replaceSubrange(
                Int(edit.span.start - span.start)..<Int(edit.span.end - span.start), with: edit.text.utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// The item read again from its changed text, so that it no longer points into an entry.
    func applying(_ edits: [Edit]) throws(EngineError) -> Item {
        guard !edits.isEmpty, var item = try Entry(code(with: edits), name: Draft.name).items.first else { return self }
        item.lead = lead
        return item
    }

    func renamingUses(_ new: [String: String]) throws(EngineError) -> Item {
        try applying(mentions.names.compactMap { (use: Name) in new[use.text].map { (use.span, $0) } })
    }

    func renamingDeclarations(_ new: (String) -> String?) throws(EngineError) -> Item {
        try applying(declared.compactMap { (name: Name) in new(name.text).map { (name.span, $0) } })
    }
}

/// A text that was typed or loaded, cut into its statements.
struct Entry {
    let source: SourceFile
    private(set) var items: [Item] = []
    private(set) var shebang: String = ""
    /// The comments after the last statement.
    private(set) var tail: String = ""

    init(_ text: String, name: String = "<input>") throws(EngineError) {
        source = SourceFile(name: name, text: text)
        if text.hasPrefix("#!") { shebang = source.text(in: source.span(ofLine: 1)) + "\n" }
        // The tree is made, walked and freed on a stack that is deep enough for it.
        let isValid: Bool = Threads.withDeepStack { (try? Parser.parse(source)).map { cut($0.statements) } != nil }
        // Loading words the error, and knows the files of other programs.
        if !isValid { _ = try LoadedScript(source: text, name: name, folder: ".", options: LoadedScript.Options()) }
    }

    private mutating func cut(_ statements: Block) {
        var start: UInt32 = min(UInt32(shebang.utf8.count), source.end)
        for (index, statement) in statements.enumerated() {
            let next: UInt32 = index + 1 < statements.count ? statements[index + 1].span.start : source.end
            let rest: ArraySlice<UInt8> = source.bytes(in: Span(statement.span.end, next)).prefix { $0 != 10 }
            let hasComment: Bool = rest.drop(while: Entry.isFiller).starts(with: "//".utf8)
            let span: Span = Span(statement.span.start, statement.span.end + UInt32(hasComment ? rest.count : 0))
            items.append(
                Item(
                    statement, lead: comments(in: Span(start, span.start), followsCode: index > 0), span: span,
                    in: source))
            start = span.end
        }
        tail = comments(in: Span(start, source.end), followsCode: !statements.isEmpty)
    }

    private func comments(in gap: Span, followsCode: Bool) -> String {
        var bytes: ArraySlice<UInt8> = source.bytes(in: gap).drop(while: Entry.isFiller)
        if followsCode, bytes.first == 10 { bytes.removeFirst() }
        while bytes.last == 32 || bytes.last == 9 { bytes.removeLast() }
        return String(decoding: bytes, as: UTF8.self) + (bytes.isEmpty || bytes.last == 10 ? "" : "\n")
    }

    private static func isFiller(_ byte: UInt8) -> Bool { " \t;".utf8.contains(byte) }
}
