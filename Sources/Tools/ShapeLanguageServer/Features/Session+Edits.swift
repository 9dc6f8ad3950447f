import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeStrings
import ShapeSyntax

/// Formatting and quick fixes.
extension Session {
    /// A script with a syntax error has its diagnostics already, so saving it should not raise another message.
    func formatting(in document: Document, _ request: Request) throws -> JSONValue {
        let (script, positions): (AnalysedScript, Positions) = try documents.analysis(of: document)
        guard script.tree.faults.isEmpty else { return .null }
        do {
            return .array(
                try Formatter.edits(for: script.tree).map { edit(positions.range($0.span), $0.text, in: document) })
        } catch {
            throw RequestError(.requestFailed, error.all[0].message)
        }
    }

    func fixes(in document: Document, _ request: Request) throws -> JSONValue {
        let start: Position = try Position(request.parameters["range"]["start"])
        let end: Position = try Position(request.parameters["range"]["end"])
        let kinds: [DataValue] = request.parameters["context"]["only"].items
        if document.needsChecking { check(document) }
        guard let report = checker.report(for: document.uri), kinds.isEmpty || kinds.contains(.string("quickfix"))
        else { return .array([]) }
        let fixable: [SourceDiagnostic] = report.diagnostics.filter { (diagnostic: SourceDiagnostic) in
            let range: (start: Position, end: Position) = report.range(of: diagnostic)
            return !diagnostic.edits.isEmpty && range.start.line <= end.line && start.line <= range.end.line
        }
        return .array(fixable.map { fix(for: $0, of: report, in: document) })
    }

    private func fix(for diagnostic: SourceDiagnostic, of report: Report, in document: Document) -> JSONValue {
        let changes: [(String, JSONValue?)] = Dictionary(grouping: diagnostic.edits, by: \.start.file).map {
            (file: String, edits: [SourceDiagnostic.Edit]) in
            let list: [JSONValue] = edits.map {
                edit($0.range.start.range(to: $0.range.end), $0.text, in: document)
            }
            return (report.uri(of: file), .array(list))
        }
        return .object([
            "title": .string(diagnostic.hint ?? diagnostic.message), "kind": .string("quickfix"),
            "isPreferred": .boolean(true),
            "diagnostics": .array([report.json(diagnostic)]),
            "edit": .object(["changes": .object(JSONValue.Fields(changes))]),
        ])
    }

    private func edit(_ range: JSONValue, _ text: String, in document: Document) -> JSONValue {
        .object(["range": range, "newText": .string(document.usesReturns ? text.withWindowsLineEnds : text)])
    }
}
