import ShapeSyntax

/// Why a script could not be loaded or drawn.
package struct EngineError: Error, Sendable, CustomStringConvertible {
    /// One or more, in source order.
    package let diagnostics: [SourceDiagnostic]
    package let cause: Fault.Cause

    package init(_ diagnostics: [SourceDiagnostic], cause: Fault.Cause) {
        self.diagnostics = diagnostics
        self.cause = cause
    }

    package init(_ message: String, hint: String? = nil, cause: Fault.Cause) {
        self.init([SourceDiagnostic(message, hint: hint)], cause: cause)
    }

    package init(_ faults: [Fault], in sources: SourceMap, time: Double? = nil) {
        self.init(faults.map { SourceDiagnostic($0, in: sources, time: time) }, cause: faults.first?.cause ?? .script)
    }

    package var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}
