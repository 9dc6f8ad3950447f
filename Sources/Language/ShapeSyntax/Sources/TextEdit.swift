/// New text for a span. An empty span inserts, and an empty text deletes.
package struct TextEdit: Hashable, Sendable {
    package var span: Span
    package var text: String

    package init(_ span: Span, _ text: String) {
        self.span = span
        self.text = text
    }
}

extension SourceFile {
    /// The text of a span, or of the whole file, after edits that lie inside it and do not overlap.
    package func text(in span: Span? = nil, applying edits: [TextEdit]) -> String {
        var start: UInt32 = span?.start ?? base
        var result: String = ""
        for edit in edits.sorted(by: { ($0.span.start, $0.span.end) < ($1.span.start, $1.span.end) }) {
            result += text(in: Span(start, edit.span.start)) + edit.text
            start = edit.span.end
        }
        return result + text(in: Span(start, span?.end ?? end))
    }
}
