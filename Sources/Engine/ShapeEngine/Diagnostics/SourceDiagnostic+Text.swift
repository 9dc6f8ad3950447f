import ShapeStrings
import ShapeSyntax

extension SourceDiagnostic {
    /// Several lines, with no line end after the last. Whatever came from a script is escaped.
    package func text(isColored: Bool) -> String {
        func paint(_ text: String, _ code: String) -> String { isColored ? "\u{1B}[\(code)m\(text)\u{1B}[0m" : text }
        func block(_ severity: Severity, _ message: String, at place: Location?) -> [String] {
            let color: String = severity == .error ? "1;31" : severity == .warning ? "1;33" : "1;36"
            let heading: String =
                paint("\(place?.description.onOneLine ?? "shape"):", "1") + " " + paint("\(severity.rawValue):", color)
            guard let place else { return ["\(heading) \(message.onOneLine)"] }
            let (source, marks): (String, String) = place.excerpt
            let margin: String = String(repeating: " ", count: String(place.line).count)
            return [
                "\(heading) \(message.onOneLine)", paint(" \(place.line) | ", "2") + source,
                paint(" \(margin) | ", "2") + paint(marks, color),
            ]
        }
        var lines: [String] = block(severity, message, at: location)
        if let hint { lines.append("   \(paint("hint:", "1;36")) \(hint.onOneLine)") }
        lines += notes.flatMap { block(.note, $0.message, at: $0.location) }
        lines += trace.map { "   \($0.message) at \($0.location)".onOneLine }
        // Not rounded, so that `--time` with it gives the same frame.
        if let time { lines.append("   at t = \(time.source)s") }
        return lines.joined(separator: "\n")
    }
}

extension SourceDiagnostic.Location {
    /// The line, cut to a window around the place, and the carets that go under it.
    fileprivate var excerpt: (source: String, marks: String) {
        let first: Int = column > 100 ? column - 41 : 0
        var (source, marks): (String, String) = first > 0 ? ("…", " ") : ("", "")
        var shown: Int = first
        for scalar in lineText.unicodeScalars.dropFirst(first).prefix(160) {
            let piece: String = scalar == "\t" ? "    " : String(scalar).escapedForTerminal
            shown += 1
            source += piece
            if shown < endColumn { marks += String(repeating: shown < column ? " " : "^", count: piece.terminalWidth) }
        }
        if lineText.unicodeScalars.count > shown { source += "…" }
        return (source, marks.hasSuffix("^") ? marks : marks + "^")
    }
}
