import ShapeData
import ShapeEditing
import ShapeJSON
import ShapeSyntax

struct Request {
    let parameters: DataValue
    let isCancelled: () -> Bool

    init(_ parameters: DataValue, isCancelled: @escaping () -> Bool) {
        self.parameters = parameters
        self.isCancelled = isCancelled
    }

    func offset(in positions: Positions) throws(RequestError) -> UInt32 {
        positions.offset(at: try Position(parameters["position"]))
    }
}

/// A request about one document, and how the server announces it.
struct Feature {
    let method: String
    let answer: (Session) -> (Document, Request) throws -> JSONValue
    /// Nil if another feature announces it too.
    let capability: (name: String, options: JSONValue)?

    private init(
        _ method: String, _ answer: @escaping (Session) -> (Document, Request) throws -> JSONValue,
        as name: String? = nil, _ options: JSONValue.Fields? = nil
    ) {
        self.method = method
        self.answer = answer
        capability = name.map { ($0 + "Provider", options.map { .object($0) } ?? .boolean(true)) }
    }

    static var all: [Feature] {
        func strings(_ texts: [String]) -> JSONValue { .array(texts.map { .string($0) }) }
        let legend: JSONValue = .object([
            "tokenTypes": strings(Highlight.Kind.allCases.map(\.rawValue)),
            "tokenModifiers": strings(Session.tokenModifiers),
        ])
        // Closures, since Swift 6.0 cannot compile `Session.hover`.
        return [
            Feature(
                "completion", { $0.completions }, as: "completion", ["triggerCharacters": strings([".", "\"", "/"])]),
            Feature(
                "signatureHelp", { $0.signature }, as: "signatureHelp",
                ["triggerCharacters": strings(["(", ",", ":"])]),
            Feature("hover", { $0.hover }, as: "hover"),
            Feature("definition", { $0.definition }, as: "definition"),
            Feature("references", { $0.references }, as: "references"),
            Feature("documentHighlight", { $0.occurrences }, as: "documentHighlight"),
            Feature("documentSymbol", { $0.symbols }, as: "documentSymbol"),
            Feature("rename", { $0.rename }, as: "rename", ["prepareProvider": .boolean(true)]),
            Feature("prepareRename", { $0.prepareRename }),
            Feature("codeAction", { $0.fixes }, as: "codeAction", ["codeActionKinds": strings(["quickfix"])]),
            Feature("formatting", { $0.formatting }, as: "documentFormatting"),
            Feature(
                "semanticTokens/full", { $0.tokens }, as: "semanticTokens", ["legend": legend, "full": .boolean(true)]),
            Feature("documentColor", { $0.colors }, as: "color"),
            Feature("colorPresentation", { $0.colorPresentations }),
        ]
    }
}
