import ShapeEditing
import ShapeEngine
import ShapeInterpreter
import ShapeJSON
import ShapeStrings
import ShapeSyntax

/// What the editor shows and offers. Each works on the text that comes with the request.
extension Request {
    private static let mostCompletions: Int = 2_000

    func analyse() throws -> Response {
        let source: ScriptText = try source()
        return try tab.withCatalog { (catalog: Catalog) in
            let script: AnalysedScript = try AnalysedScript(source, catalog: catalog)
            let positions: Positions = Positions(script.tree.file)
            let tokens: [JSONValue] = script.highlights.filter { $0.kind != .variable || $0.isBuiltin }.map {
                .array([positions.numbers(of: $0.span), .string($0.kind == .variable ? "builtin" : $0.kind.rawValue)])
            }
            let swatches: [JSONValue] = script.swatches.map {
                .array([positions.numbers(of: $0.span), .string("#" + String($0.color, radix: 16).zeroPadded(to: 8))])
            }
            return Response([
                "tokens": .array(tokens), "swatches": .array(swatches), "problems": problems(script.diagnostics),
                "numbers": .array(script.tree.numberLiterals.map(positions.numbers)),
            ])
        }
    }

    func complete() throws -> Response {
        let source: ScriptText = try source()
        let positions: Positions = Positions(SourceFile(name: "", text: source.text))
        let cursor: Position = try Position(
            line: count("line", in: 0...1 << 30), character: count("ch", in: 0...1 << 30))
        return try tab.withCatalog { (catalog: Catalog) in
            let found: Completions = try Completions(at: positions.offset(at: cursor), in: source, catalog: catalog)
            let typed: String = positions.file.text(in: found.typed).lowercased()
            let matches: [Suggestion] = found.suggestions.filter {
                typed.isEmpty || $0.label.lowercased().contains(typed)
            }
            let items: [JSONValue] = matches.prefix(Request.mostCompletions).map { (suggestion: Suggestion) in
                .object([
                    "label": .string(suggestion.label), "text": .string(suggestion.text),
                    "kind": .string("\(suggestion.kind)"), "detail": .string(suggestion.detail),
                    "summary": .string(suggestion.summary?.text(asMarkdown: false)),
                    "range": positions.numbers(of: Span(found.typed.start - suggestion.reach, found.typed.end)),
                ])
            }
            return Response(["typed": .string(typed), "items": .array(items)])
        }
    }

    func format() throws -> Response {
        let file: SourceFile = SourceFile(name: "", text: try source().text)
        let (positions, path): (Positions, String) = (Positions(file), try string("path"))
        do {
            let edits: [TextEdit] = try Formatter.edits(for: Parser.parse(file))
            return Response(["edits": .array(edits.map { positions.edit($0, path: path) })])
        } catch {
            throw Refusal(.failed, "not formatted: \(error.all[0].message)")
        }
    }

    /// The edits that make a loaded scene's values its defaults.
    func defaults() throws -> Response {
        let scene: Tab.Scene = try scene()
        let tree: SyntaxTree = Parser.parse(SourceFile(name: "", text: scene.source.text))
        let positions: Positions = Positions(tree.file)
        let edits: [TextEdit] = scene.script.parameters.filter(\.isChanged).compactMap {
            tree.edit(makingDefault: $0, writtenAs: scene.script.options.parameters[$0.name] ?? $0.value)
        }
        return Response(["edits": .array(edits.map { positions.edit($0, path: folder.name(of: scene.source.name)) })])
    }
}
