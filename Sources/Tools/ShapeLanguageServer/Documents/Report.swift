import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeSyntax

/// What is wrong with one version of a document.
struct Report: Sendable {
    let uri: String
    let path: String
    let version: Int?
    var diagnostics: [SourceDiagnostic] = []
    /// By the name of each imported file, the document's own line that brings it in.
    var entries: [String: SourceDiagnostic.Location] = [:]
    let uriOfFile: @Sendable (String) -> String

    func uri(of file: String) -> String { file == path ? uri : uriOfFile(file) }

    var parameters: JSONValue.Fields {
        ["uri": .string(uri), "version": version.map { .count($0) }, "diagnostics": .array(diagnostics.map(json))]
    }

    /// An error in another file shows at the call or the `import` that led there.
    func range(of diagnostic: SourceDiagnostic) -> (start: Position, end: Position) {
        let places: [SourceDiagnostic.Location?] = [diagnostic.location] + diagnostic.trace.map(\.location)
        let own: SourceDiagnostic.Location? = places.lazy.compactMap { $0 }.first { $0.file == path }
        return (own ?? entries[diagnostic.location?.file ?? ""])?.range ?? (
            Position(line: 0, character: 0), Position(line: 0, character: 0)
        )
    }

    func json(_ diagnostic: SourceDiagnostic) -> JSONValue {
        let (start, end): (Position, Position) = range(of: diagnostic)
        let elsewhere: SourceDiagnostic.Location? = diagnostic.location.flatMap { $0.file == path ? nil : $0 }
        let lines: [String?] = [
            diagnostic.message + (diagnostic.time.map { " (at t = \($0.source)s)" } ?? ""),
            diagnostic.hint.map { "hint: \($0)" },
        ]
        let related: [(String, SourceDiagnostic.Location)] =
            (elsewhere.map { [("it is here", $0)] } ?? [])
            + (diagnostic.notes + diagnostic.trace).map { ($0.message, $0.location) }
        return .object([
            "range": start.range(to: end),
            "severity": .count(diagnostic.severity == .error ? 1 : diagnostic.severity == .warning ? 2 : 3),
            "source": .string("shape"), "message": .string(lines.compactMap { $0 }.joined(separator: "\n")),
            "relatedInformation": related.isEmpty ? nil : .array(related.map(note)),
        ])
    }

    private func note(_ message: String, at place: SourceDiagnostic.Location) -> JSONValue {
        let range: JSONValue = place.range.start.range(to: place.range.end)
        return .object([
            "message": .string(message), "location": .object(["uri": .string(uri(of: place.file)), "range": range]),
        ])
    }
}
