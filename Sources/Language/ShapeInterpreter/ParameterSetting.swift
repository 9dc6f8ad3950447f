/// A parameter's value from outside, before its type is known.
package struct ParameterSetting: Sendable {
    /// What a string takes.
    let text: String
    /// The expression that any other type takes. With none, it keeps its default if the text is empty.
    let source: String?
    /// Whether a parameter whose default is nil takes the text, even if that reads as an expression.
    let isText: Bool

    /// As `-D` has it.
    package init(_ text: String) { self.init(text: text, source: text, isText: false) }

    package init(text: String, source: String?, isText: Bool) {
        self.text = text
        self.source = source
        self.isText = isText
    }
}
