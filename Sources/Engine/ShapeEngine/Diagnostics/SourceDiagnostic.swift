import ShapeSyntax

/// One error or warning about a script. Its description is the text that the `shape` command shows.
package struct SourceDiagnostic: Sendable, Equatable, CustomStringConvertible {
    package struct Location: Sendable, Hashable, CustomStringConvertible {
        package let file: String
        /// Counted from 1.
        package let line: Int
        /// Counted from 1, in Unicode scalars.
        package let column: Int
        package let endColumn: Int
        package let lineText: String

        package init(_ place: ShapeSyntax.Location) {
            file = place.file
            line = place.line
            column = place.column
            endColumn = place.endColumn
            lineText = place.lineText
        }

        package var description: String { "\(file):\(line):\(column)" }
    }

    package enum Severity: String, Sendable {
        case error, warning, note
    }

    package struct Note: Sendable, Equatable {
        package let message: String
        package let location: Location
    }

    /// New text for all from one place up to another.
    package struct Edit: Sendable, Equatable {
        package let start: Location
        package let end: Location
        package let text: String
    }

    package var message: String
    package let hint: String?
    /// It is about what the script reads, and not about the script.
    package var isAboutFile: Bool = false
    /// Nil if the cause is not at a place in a script, as with a missing file.
    package let location: Location?
    /// The scene's time in seconds, if the script had read the clock.
    package let time: Double?
    package var severity: Severity
    package var notes: [Note] = []
    /// Together they follow the hint. Empty if a person has to decide.
    package var edits: [Edit] = []
    /// The calls that led there, innermost first, each with how many times in a row.
    package var trace: [Note] = []

    package init(
        _ message: String, hint: String? = nil, severity: Severity = .error, location: Location? = nil,
        time: Double? = nil
    ) {
        self.message = message
        self.hint = hint
        self.severity = severity
        self.location = location
        self.time = time
    }

    package init(_ fault: Fault, in sources: SourceMap, severity: Severity = .error, time: Double? = nil) {
        func note(_ message: String, at span: Span) -> Note? {
            sources.location(of: span).map { Note(message: message, location: Location($0)) }
        }
        self.init(
            fault.message, hint: fault.hint, severity: severity,
            location: fault.span.flatMap(sources.location).map(Location.init), time: time)
        notes = fault.notes.compactMap { note($0.message, at: $0.span) }
        edits = fault.edits.compactMap { (edit: TextEdit) in
            guard let start = sources.location(of: edit.span), let end = sources.location(of: edit.span.emptyAtEnd)
            else { return nil }
            return Edit(start: Location(start), end: Location(end), text: edit.text)
        }
        var runs: [(call: Fault.Note, count: Int)] = []
        for call in fault.trace {
            if runs.last?.call == call { runs[runs.count - 1].count += 1 } else { runs.append((call, 1)) }
        }
        // The two ends of a long trace say what went wrong and how it began.
        let kept: [(call: Fault.Note, count: Int)] = runs.count > 10 ? Array(runs.prefix(6) + runs.suffix(4)) : runs
        trace = kept.enumerated().compactMap { (index: Int, run: (call: Fault.Note, count: Int)) in
            let gap: String = runs.count > 10 && index == 6 ? "… and further out, " : ""
            return note(
                gap + run.call.message + (run.count > 1 ? " \(Spelling.grouped(run.count)) times" : ""),
                at: run.call.span)
        }
    }

    package var description: String { text(isColored: false) }

    /// For a script that was put together from other texts. It leaves out the edits.
    package func movingLocations(_ move: (Location) -> Location) -> SourceDiagnostic {
        var moved: SourceDiagnostic = SourceDiagnostic(
            message, hint: hint, severity: severity, location: location.map(move), time: time)
        moved.notes = notes.map { Note(message: $0.message, location: move($0.location)) }
        moved.trace = trace.map { Note(message: $0.message, location: move($0.location)) }
        return moved
    }
}
