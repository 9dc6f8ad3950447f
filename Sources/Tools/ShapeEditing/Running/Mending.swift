import ShapeEngine
import ShapeSyntax

/// A script after the edits that its errors carry, and those of the errors that then show.
package struct Mending {
    private static let mostRounds: Int = 200

    package private(set) var text: String
    package private(set) var mended: [SourceDiagnostic] = []
    /// The errors that a person has to mend.
    package private(set) var left: [SourceDiagnostic] = []

    package init(_ source: ScriptText) {
        text = source.text
        var seen: Set<String> = []
        while seen.count < Mending.mostRounds, seen.insert(text).inserted {
            let file: SourceFile = SourceFile(name: source.name, text: text)
            var edits: [TextEdit] = []
            left = []
            for error in Trial.diagnostics(of: source.with(text: text)) where error.severity == .error {
                let own: [TextEdit] = error.edits.compactMap { $0.textEdit(in: file) }
                let isFree: Bool = !own.contains { (edit: TextEdit) in edits.contains { $0.span.overlaps(edit.span) } }
                guard !own.isEmpty, own.count == error.edits.count, isFree, !own.contains(where: file.losesComment)
                else {
                    left.append(error)
                    continue
                }
                edits += own
                mended.append(error)
            }
            text = file.text(applying: edits)
        }
    }
}

extension SourceDiagnostic.Edit {
    /// Nil if it belongs to another file.
    fileprivate func textEdit(in file: SourceFile) -> TextEdit? {
        start.file == file.name ? TextEdit(Span(start.offset(in: file), end.offset(in: file)), text) : nil
    }
}

extension SourceDiagnostic.Location {
    func offset(in file: SourceFile) -> UInt32 {
        file.span(ofLine: line).start + UInt32(String(lineText.unicodeScalars.prefix(column - 1)).utf8.count)
    }
}

extension SourceFile {
    fileprivate func losesComment(_ edit: TextEdit) -> Bool {
        func comments(in text: String) -> Int {
            Lexer(SourceFile(name: "", text: text)).tokens.count { $0.kind == .lineComment || $0.kind == .blockComment }
        }
        return comments(in: text(in: edit.span)) > comments(in: edit.text)
    }
}
