import ShapeStrings
import ShapeSyntax

indirect enum JSONValue {
    /// Nil is `null`.
    case string(String?)
    case number(Double?)
    case boolean(Bool)
    case array([JSONValue])
    case object(KeyValuePairs<String, JSONValue>)

    static func count(_ number: Int?) -> JSONValue { .number(number.map(Double.init)) }

    /// On one line.
    var text: String {
        switch self {
        case .string(let text): text?.quotedAsJSON ?? "null"
        case .number(let number): number?.source ?? "null"
        case .boolean(let flag): String(flag)
        case .array(let items): "[" + items.map(\.text).joined(separator: ", ") + "]"
        case .object(let fields):
            "{" + fields.map { "\($0.key.quotedAsJSON): \($0.value.text)" }.joined(separator: ", ") + "}"
        }
    }
}
