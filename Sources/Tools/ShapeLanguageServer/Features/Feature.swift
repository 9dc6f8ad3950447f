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
        return [
            Feature(
                "completion", Session.completions, as: "completion", ["triggerCharacters": strings([".", "\"", "/"])]),
            Feature(
                "signatureHelp", Session.signature, as: "signatureHelp",
                ["triggerCharacters": strings(["(", ",", ":"])]),
            Feature("hover", Session.hover, as: "hover"),
            Feature("definition", Session.definition, as: "definition"),
            Feature("references", Session.references, as: "references"),
            Feature("documentHighlight", Session.occurrences, as: "documentHighlight"),
            Feature("documentSymbol", Session.symbols, as: "documentSymbol"),
            Feature("rename", Session.rename, as: "rename", ["prepareProvider": .boolean(true)]),
            Feature("prepareRename", Session.prepareRename),
            Feature("codeAction", Session.fixes, as: "codeAction", ["codeActionKinds": strings(["quickfix"])]),
            Feature("formatting", Session.formatting, as: "documentFormatting"),
            Feature(
                "semanticTokens/full", Session.tokens, as: "semanticTokens", ["legend": legend, "full": .boolean(true)]),
            Feature("documentColor", Session.colors, as: "color"),
            Feature("colorPresentation", Session.colorPresentations),
        ]
    }
}
