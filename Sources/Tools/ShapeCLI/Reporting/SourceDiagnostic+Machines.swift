import ShapeEngine
import ShapeJSON
import ShapeStrings
import ShapeSyntax

/// Diagnostics for programs to read.
extension SourceDiagnostic {
    var json: JSONValue {
        func list(_ notes: [Note]) -> JSONValue {
            .array(
                notes.map {
                    .object([
                        "message": .string($0.message), "file": .string($0.location.file),
                        "line": .count($0.location.line), "column": .count($0.location.column),
                    ])
                })
        }
        return .object([
            "severity": .string(severity.rawValue), "message": .string(message), "file": .string(location?.file),
            "line": .count(location?.line),
            "column": .count(location?.column), "endColumn": .count(location?.endColumn), "hint": .string(hint),
            "time": .number(time),
            "notes": list(notes), "trace": list(trace), "edits": .array(edits.map(\.json)),
        ])
    }

    /// A workflow command of GitHub Actions, which shows the message beside the line.
    var annotation: String {
        func escape(_ text: String, also extra: String = "") -> String {
            text.escapedForTerminal.unicodeScalars.map { (scalar: Unicode.Scalar) in
                ("%\n" + extra).unicodeScalars.contains(scalar)
                    ? "%" + (scalar == "\n" ? "0A" : String(scalar.value, radix: 16, uppercase: true)) : String(scalar)
            }
            .joined()
        }
        let place: String =
            location.map {
                " file=\(escape($0.file, also: ":,")),line=\($0.line),col=\($0.column),endColumn=\(max($0.column, $0.endColumn - 1))"
            } ?? ""
        let details: [String?] = [message, hint.map { "hint: \($0)" }, time.map { "at t = \($0.source)s" }]
        let lines: [String] =
            details.compactMap { $0 } + notes.map { "\($0.location): \($0.message)" }
            + trace.map { "\($0.message) at \($0.location)" }
        return "::\(severity == .note ? "notice" : severity.rawValue)\(place)::\(escape(lines.joined(separator: "\n")))"
    }
}

extension SourceDiagnostic.Edit {
    fileprivate var json: JSONValue {
        .object([
            "file": .string(start.file), "line": .count(start.line), "column": .count(start.column),
            "endLine": .count(end.line), "endColumn": .count(end.column), "text": .string(text),
        ])
    }
}

extension String {
    /// GitHub Actions also obeys `##[command]` anywhere in a line.
    var withoutWorkflowCommands: String {
        split(separator: "##[", omittingEmptySubsequences: false).joined(separator: "## [")
    }
}
