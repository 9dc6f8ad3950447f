/// Something wrong with a script, placed by spans. The engine gives it lines and columns.
package struct Fault: Error, Sendable {
    /// Who has to act, which decides the exit code.
    package enum Cause: Sendable {
        case script, options, system, interruption
    }

    /// A second place that bears on the fault.
    package struct Note: Hashable, Sendable {
        package var message: String
        package var span: Span

        package init(_ message: String, at span: Span) {
            self.message = message
            self.span = span
        }
    }

    package var message: String
    /// Nil while the code that failed does not know its place. The nearest caller that does fills it in.
    package var span: Span?
    package var hint: String?
    /// The changes that follow the hint, for a tool to apply together. Empty if a person has to decide.
    package var edits: [TextEdit] = []
    package var notes: [Note]
    package var cause: Cause
    /// The calls that led here, innermost first.
    package var trace: [Note] = []

    package init(
        _ message: String, at span: Span? = nil, hint: String? = nil, notes: [Note] = [], cause: Cause = .script
    ) {
        self.message = message
        self.span = span
        self.hint = hint
        self.notes = notes
        self.cause = cause
    }

    package func hinting(_ hint: String?) -> Fault {
        var fault: Fault = self
        fault.hint = hint
        return fault
    }

    /// The same fault, mended by writing `text` in the place of `span`, or else of its own.
    package func replacing(_ span: Span? = nil, with text: String?) -> Fault {
        guard let span = span ?? self.span, let text else { return self }
        var mended: Fault = self
        mended.edits.append(TextEdit(span, text))
        return mended
    }
}

/// All that was found wrong before anything ran, in source order.
package struct Faults: Error, Sendable {
    /// Past this many, more errors are mostly echoes of the first ones.
    package static let most: Int = 20

    package var all: [Fault]

    package init(_ faults: [Fault]) {
        all = Array(faults.sorted { ($0.span?.start ?? 0) < ($1.span?.start ?? 0) }.prefix(Faults.most))
    }
}
