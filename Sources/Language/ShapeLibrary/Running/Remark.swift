import ShapeInterpreter
import ShapeSyntax

/// What a built-in tells the user without stopping the script.
package struct Remark: Sendable {
    package enum Severity: Sendable {
        /// The result is surely wrong or incomplete, so `check --strict` fails.
        case warning
        /// A guess that may well be right.
        case note
    }

    package let fault: Fault
    package let severity: Severity
    /// Remarks on data hold for any script. The rest wait for a scene or a drawing, which a library never has.
    var waitsForDrawing: Bool = false
    /// One call may have several of these.
    package var isAboutFile: Bool = false
}

extension Remark {
    init(warning fault: Fault) { self.init(fault: fault, severity: .warning, waitsForDrawing: true) }
}

extension Call {
    /// A loop over many files must not pile up notes without end.
    private static var mostNotes: Int { 200 }

    /// Each call warns once.
    func warn(aboutData message: String, hint: String) {
        guard stage.warnedSpans.insert(span).inserted else { return }
        stage.warnings.append(Remark(fault: Fault(message, at: span, hint: hint), severity: .warning))
    }

    /// Each call says each thing once.
    func note(_ message: String, hint: String) { remark(.note, message, hint: hint) }

    func remark(_ severity: Remark.Severity, _ message: String, hint: String?) {
        guard stage.notes.count < Self.mostNotes, stage.notes.insert(Fault.Note(message, at: span)).inserted else {
            return
        }
        stage.warnings.append(
            Remark(fault: Fault(message, at: span, hint: hint), severity: severity, isAboutFile: true))
    }
}
