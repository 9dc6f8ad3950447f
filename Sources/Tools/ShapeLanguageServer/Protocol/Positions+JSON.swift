import ShapeData
import ShapeEditing
import ShapeJSON
import ShapeSyntax

extension Position {
    init(_ value: DataValue) throws(RequestError) {
        guard let line = value["line"].count, let character = value["character"].count else {
            throw RequestError(.invalidParams, "a position needs a line and a character, counted from 0")
        }
        self.init(line: line, character: character)
    }

    var json: JSONValue { .object(["line": .count(line), "character": .count(character)]) }

    func range(to end: Position) -> JSONValue { .object(["start": json, "end": end.json]) }
}

extension Positions {
    func range(_ span: Span) -> JSONValue { self[span.start].range(to: self[span.end]) }
}
