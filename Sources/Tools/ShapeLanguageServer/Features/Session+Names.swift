import ShapeData
import ShapeEditing
import ShapeJSON
import ShapeSyntax

/// Going to names, finding them and changing them.
extension Session {
    func definition(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        return script.definition(at: try request.offset(in: positions)).map { locations(of: [$0], from: document)[0] }
            ?? .null
    }

    func occurrences(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        return .array(
            script.occurrences(at: try request.offset(in: positions)).map { .object(["range": positions.range($0)]) })
    }

    func references(in document: Document, _ request: Request) throws -> JSONValue {
        guard let found = try search(from: document, request) else { return .null }
        let hasDeclaration: Bool = request.parameters["context"]["includeDeclaration"].isTrue
        return .array(locations(of: found.places.filter { hasDeclaration || $0 != found.declaration }, from: document))
    }

    func prepareRename(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        return script.renamable(at: try request.offset(in: positions)).map(positions.range) ?? .null
    }

    func rename(in document: Document, _ request: Request) throws -> JSONValue {
        guard let name = request.parameters["newName"].string else {
            throw RequestError(.invalidParams, "there is no newName")
        }
        guard case .object = try prepareRename(in: document, request), let found = try search(from: document, request)
        else {
            throw RequestError(.requestFailed, "only a name that a script declares can be renamed")
        }
        try found.checkRenaming(to: name)
        let changes: [(String, JSONValue?)] = ranges(of: found.places, from: document).map {
            (uri: String, ranges: [JSONValue]) in
            (uri, .array(ranges.map { .object(["range": $0, "newText": .string(name)]) }))
        }
        return .object(["changes": .object(JSONValue.Fields(changes))])
    }

    func symbols(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        func nested(_ symbol: Symbol) -> JSONValue {
            .object([
                "name": .string(symbol.name), "kind": .count(symbol.kind.code), "range": positions.range(symbol.span),
                "selectionRange": positions.range(symbol.nameSpan), "children": .array(symbol.children.map(nested)),
            ])
        }
        func flat(_ symbol: Symbol, in container: String?) -> [JSONValue] {
            let own: JSONValue = .object([
                "name": .string(symbol.name), "kind": .count(symbol.kind.code),
                "containerName": container.map { .string($0) },
                "location": .object(["uri": .string(document.uri), "range": positions.range(symbol.span)]),
            ])
            return [own] + symbol.children.flatMap { flat($0, in: symbol.name) }
        }
        let symbols: [Symbol] = Symbol.all(in: script.tree.root)
        let isNested: Bool = client["textDocument"]["documentSymbol"]["hierarchicalDocumentSymbolSupport"].isTrue
        return .array(isNested ? symbols.map(nested) : symbols.flatMap { flat($0, in: nil) })
    }

    private func search(from document: Document, _ request: Request) throws -> References? {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        return try References(
            at: request.offset(in: positions), in: script, of: documents.workspace, isCancelled: request.isCancelled)
    }

    private func locations(of places: [Place], from document: Document) -> [JSONValue] {
        ranges(of: places, from: document).flatMap { (uri: String, ranges: [JSONValue]) in
            ranges.map { .object(["uri": .string(uri), "range": $0]) }
        }
    }

    private func ranges(of places: [Place], from document: Document) -> [(uri: String, ranges: [JSONValue])] {
        let uri: (String) -> String = documents.uriMaker
        return Dictionary(grouping: places, by: \.path).sorted { $0.key < $1.key }.map {
            (path: String, places: [Place]) in
            let positions: Positions = Positions(places[0].ownFile)
            return (path == document.path ? document.uri : uri(path), places.map { positions.range($0.span) })
        }
    }
}

extension Symbol.Kind {
    /// The protocol's `SymbolKind`.
    fileprivate var code: Int {
        switch self {
        case .modifier: 6
        case .parameter: 7
        case .function: 12
        case .variable: 13
        case .constant: 14
        }
    }
}
