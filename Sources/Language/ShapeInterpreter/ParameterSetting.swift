/// A parameter's value from outside, before its type is known.
package struct ParameterSetting: Sendable {
    /// What a string takes.
    let text: String
    /// What a number takes, if the text is not in the language's own spelling.
    let number: Double?
    /// The expression that any other type takes. With none, it keeps its default if the text is empty.
    let source: String?
    /// Whether a parameter whose default is nil takes the text, even if that reads as an expression.
    let isText: Bool
    /// For when it does not fit.
    let hint: String?

    /// As `-D` has it.
    package init(_ text: String) { self.init(text: text, source: text) }

    package init(text: String, number: Double? = nil, source: String?, isText: Bool = false, hint: String? = nil) {
        self.text = text
        self.number = number
        self.source = source
        self.isText = isText
        self.hint = hint
    }
}
