import ShapeData
import ShapeEditing
import ShapeJSON
import ShapeScene
import ShapeSyntax

/// The colours of tokens, and those that a script writes.
extension Session {
    /// In the order of their bits.
    static let tokenModifiers: [String] = ["declaration", "readonly", "defaultLibrary"]

    func tokens(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        let kinds: [Highlight.Kind] = Highlight.Kind.allCases
        var numbers: [Int] = []
        var previous: Position = Position(line: 0, character: 0)
        for highlight in script.highlights {
            let modifiers: Int =
                (highlight.isDeclaration ? 1 : 0) + (highlight.isConstant ? 2 : 0) + (highlight.isBuiltin ? 4 : 0)
            // Not every editor takes a token of several lines.
            for line in positions.file.line(at: highlight.span.start)...positions.file.line(at: highlight.span.end) {
                let whole: Span = positions.file.span(ofLine: line)
                let start: Position = positions[max(whole.start, highlight.span.start)]
                let length: Int = positions[min(whole.end, highlight.span.end)].character - start.character
                guard length > 0 else { continue }
                let step: Int = start.character - (start.line == previous.line ? previous.character : 0)
                numbers += [
                    start.line - previous.line, step, length, kinds.firstIndex(of: highlight.kind) ?? 0, modifiers,
                ]
                previous = start
            }
        }
        return .object(["data": .array(numbers.map { .count($0) })])
    }

    func colors(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        return .array(
            script.swatches.map { (swatch: Swatch) in
                func channel(_ shift: UInt32) -> JSONValue { .number(Double(swatch.color >> shift & 0xFF) / 255) }
                let color: JSONValue = .object([
                    "red": channel(24), "green": channel(16), "blue": channel(8), "alpha": channel(0),
                ])
                return .object(["range": positions.range(swatch.span), "color": color])
            })
    }

    func colorPresentations(in document: Document, _ request: Request) throws -> JSONValue {
        let channels: [Double] = ["red", "green", "blue", "alpha"].compactMap { request.parameters["color"][$0].number }
            .map { min(max($0, 0), 1) }
        guard channels.count == 4 else {
            throw RequestError(.invalidParams, "a colour needs red, green, blue and alpha")
        }
        let range: JSONValue = try Position(request.parameters["range"]["start"]).range(
            to: Position(request.parameters["range"]["end"]))
        let hex: String = Color(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3]).hex
        let parts: [String] = channels.dropLast(channels[3] == 1 ? 1 : 0).map { (($0 * 1000).rounded() / 1000).source }
        return .array(
            [hex, "rgb(\(parts.joined(separator: ", ")))"].map {
                .object(["label": .string($0), "textEdit": .object(["range": range, "newText": .string($0)])])
            })
    }
}
