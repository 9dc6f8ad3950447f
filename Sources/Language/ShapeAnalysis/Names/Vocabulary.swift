/// How a built-in is used.
package enum BuiltinUsage {
    /// With parentheses, as a function or a modifier is.
    case called
    /// Without, as a constant, a variable or a property is.
    case read
    /// A property, and a modifier that needs an argument, as `.first` is.
    case either
}

/// The names that a script has without declaring them. Members come with their dot.
package protocol Vocabulary {
    var allNames: [String] { get }
    func usage(of name: String) -> BuiltinUsage?
    /// What to write instead of a name from another tool.
    func advice(for name: String) -> String?
    /// Our spelling of a call or a constant from another tool. See `Respelling`.
    func template(for selector: String) -> String?
}

struct EmptyVocabulary: Vocabulary {
    var allNames: [String] { [] }
    func usage(of name: String) -> BuiltinUsage? { nil }
    func advice(for name: String) -> String? { nil }
    func template(for selector: String) -> String? { nil }
}
