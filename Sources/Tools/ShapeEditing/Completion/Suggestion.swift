import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax

/// One thing that could be written at the cursor.
package struct Suggestion {
    package enum Kind {
        case keyword, constant, variable, function, modifier, property, field, label, symbol, font, file, folder
    }

    package let label: String
    package let kind: Kind
    /// What is written.
    package var text: String
    package var detail: String?
    package var summary: Prose?
    /// How many bytes before the typed word it replaces too.
    package var reach: UInt32 = 0

    init(_ label: String, _ kind: Kind, text: String? = nil, detail: String? = nil, summary: Prose? = nil) {
        self.label = label
        self.kind = kind
        self.text = text ?? label
        self.detail = detail
        self.summary = summary
    }

    init(_ builtin: Builtin) {
        let kind: Kind =
            builtin.isMember ? (builtin.isCalled ? .modifier : .property) : (builtin.isCalled ? .function : .constant)
        self.init(builtin.name, kind, detail: builtin.signatureText, summary: .markdown(builtin.summary))
    }

    /// For the inside of a string.
    init(quoting label: String, _ kind: Kind) {
        self.init(label, kind, text: String(label.source.dropFirst().dropLast()))
    }
}
