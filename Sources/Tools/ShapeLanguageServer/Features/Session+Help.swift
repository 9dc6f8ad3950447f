import ShapeData
import ShapeEditing
import ShapeInterpreter
import ShapeJSON
import ShapeSyntax

/// Completion, signatures and hovers.
extension Session {
    /// Of a longer list, only what starts like the typed word is sent, and the editor asks again.
    private static let mostCompletions: Int = 1_000

    func completions(in document: Document, _ request: Request) throws -> JSONValue {
        let source: ScriptText = documents.source(of: document)
        let positions: Positions = document.analysed?.positions ?? Positions(SourceFile(name: "", text: source.text))
        let found: Completions = try Completions(
            at: request.offset(in: positions), in: source, catalog: documents.catalog)
        let isLong: Bool = found.suggestions.count > Session.mostCompletions
        let typed: String = positions.file.text(in: found.typed).lowercased()
        let shown: [Suggestion] =
            isLong
            ? Array(
                found.suggestions.lazy.filter { $0.label.lowercased().hasPrefix(typed) }.prefix(Session.mostCompletions)
            ) : found.suggestions
        let formats: DataValue = client["textDocument"]["completion"]["completionItem"]["documentationFormat"]
        let isInWord: Bool = typed.allSatisfy(\.isASCII)
        let items: [JSONValue] = shown.enumerated().map { (index: Int, suggestion: Suggestion) in
            let span: Span = Span(found.typed.start - suggestion.reach, found.typed.end)
            let passed: String = positions.file.text(in: Span(span.start, found.typed.start))
            // Editors replace a plain word by themselves, and writing out the ranges is slow.
            let isPlain: Bool = isInWord && suggestion.kind.isWord && suggestion.text == suggestion.label
            return .object([
                "label": .string(suggestion.label), "kind": .count(suggestion.kind.code),
                "detail": suggestion.detail.map { .string($0) },
                "documentation": suggestion.summary.map { documentation($0, in: formats) },
                "sortText": .string(String(10_000 + index)),
                "filterText": passed.isEmpty ? nil : .string(passed + suggestion.label),
                "textEdit": isPlain
                    ? nil : .object(["range": positions.range(span), "newText": .string(suggestion.text)]),
            ])
        }
        return .object(["isIncomplete": .boolean(isLong), "items": .array(items)])
    }

    func signature(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        guard let (callable, position) = script.signature(at: try request.offset(in: positions)) else { return .null }
        let wishes: DataValue = client["textDocument"]["signatureHelp"]["signatureInformation"]
        var start: Int = callable.name.utf16.count + 1
        let parameters: [JSONValue] = callable.parameters.map { (parameter: Signature.Parameter, text: String) in
            defer { start += text.utf16.count + 2 }
            let offsets: JSONValue = .array([.count(start), .count(start + text.utf16.count)])
            return .object([
                "label": wishes["parameterInformation"]["labelOffsetSupport"].isTrue ? offsets : .string(text),
                "documentation": parameter.typeDescription.map {
                    documentation(.markdown($0), in: wishes["documentationFormat"])
                },
            ])
        }
        let signature: JSONValue = .object([
            "label": .string(callable.text), "parameters": .array(parameters),
            "documentation": callable.summary.map { documentation($0, in: wishes["documentationFormat"]) },
        ])
        return .object([
            "signatures": .array([signature]), "activeSignature": .count(0),
            "activeParameter": .count(position ?? parameters.count),
        ])
    }

    func hover(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        guard let (span, paragraphs) = script.help(at: try request.offset(in: positions)) else { return .null }
        return .object([
            "contents": markup(paragraphs, in: client["textDocument"]["hover"]["contentFormat"]),
            "range": positions.range(span),
        ])
    }

    /// An editor that names no formats takes a bare string.
    private func documentation(_ prose: Prose, in formats: DataValue) -> JSONValue {
        formats.items.isEmpty ? .string(prose.text(asMarkdown: false)) : markup([prose], in: formats)
    }

    private func markup(_ paragraphs: [Prose], in formats: DataValue) -> JSONValue {
        let isMarkdown: Bool = formats.items.contains(.string("markdown"))
        let text: String = paragraphs.map { $0.text(asMarkdown: isMarkdown) }.joined(separator: "\n\n")
        return .object(["kind": .string(isMarkdown ? "markdown" : "plaintext"), "value": .string(text)])
    }
}

extension Suggestion.Kind {
    /// The others may stand in a string, or end in a colon.
    fileprivate var isWord: Bool { [.modifier, .function, .variable, .property, .keyword, .constant].contains(self) }

    /// The protocol's `CompletionItemKind`.
    fileprivate var code: Int {
        switch self {
        case .modifier: 2
        case .function: 3
        case .field: 5
        case .variable: 6
        case .property, .label: 10
        case .font: 12
        case .keyword: 14
        case .file: 17
        case .folder: 19
        case .symbol: 20
        case .constant: 21
        }
    }
}
