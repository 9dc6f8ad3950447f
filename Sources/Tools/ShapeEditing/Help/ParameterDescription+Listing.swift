import ShapeInterpreter
import ShapeSyntax

extension ParameterDescription {
    /// As `shape info` and `:set` list it. It is not yet escaped for a terminal.
    package var listing: String {
        let shown: String = isString ? value.source : value
        let notes: String = (allowed.map { " in \($0)" } ?? "") + (help.map { "  // \($0)" } ?? "")
        return "\(name) = \(shown)\(notes)"
    }
}
