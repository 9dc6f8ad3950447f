import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeSyntax

/// Places in scripts, as the page's editor counts them.
extension Request {
    func problems(_ diagnostics: [SourceDiagnostic]) -> JSONValue {
        .array(
            diagnostics.map { (diagnostic: SourceDiagnostic) in
                let notes: [JSONValue] = (diagnostic.notes + diagnostic.trace).map {
                    .object(["message": .string($0.message), "place": place($0.location)])
                }
                let edits: [JSONValue] = diagnostic.edits.map {
                    let range: JSONValue = $0.range.start.range(to: $0.range.end)
                    return .object([
                        "path": .string(folder.name(of: $0.start.file)), "range": range, "text": .string($0.text),
                    ])
                }
                return .object([
                    "severity": .string(diagnostic.severity.rawValue), "message": .string(diagnostic.message),
                    "hint": .string(diagnostic.hint), "time": .number(diagnostic.time),
                    "place": diagnostic.location.map(place) ?? .null, "notes": .array(notes), "edits": .array(edits),
                ])
            })
    }

    func place(_ location: SourceDiagnostic.Location) -> JSONValue {
        let (start, end): (Position, Position) = location.range
        let word: String.UnicodeScalarView.SubSequence = location.lineText.unicodeScalars
            .dropFirst(location.column - 1).prefix(min(location.endColumn - location.column, 60))
        return .object([
            "path": .string(folder.name(of: location.file)), "text": .string(String(word)),
            "range": start.range(to: end),
        ])
    }
}

extension Position {
    /// Four numbers, since a script has thousands of tokens.
    fileprivate func range(to end: Position) -> JSONValue {
        .array([.count(line), .count(character), .count(end.line), .count(end.character)])
    }
}

extension Positions {
    func numbers(of span: Span) -> JSONValue { self[span.start].range(to: self[span.end]) }

    func edit(_ edit: TextEdit, path: String) -> JSONValue {
        .object(["path": .string(path), "range": numbers(of: edit.span), "text": .string(edit.text)])
    }
}
