import CJansson
import ShapeStrings
import ShapeSyntax

extension JSONValue {
    /// On one line.
    package var text: String {
        Jansson.prepare()
        let text: String = Jansson.text(of: node)
        return holdsNumber ? JSONValue.shorteningNumbers(in: text) : text
    }

    private var holdsNumber: Bool {
        switch self {
        case .number: true
        case .array(let items): items.contains(where: \.holdsNumber)
        case .object(let fields): fields.all.contains { $0.value?.holdsNumber == true }
        case .null, .string, .count, .boolean: false
        }
    }

    /// The caller owns it.
    private var node: Jansson.Node? {
        switch self {
        case .null: return json_null()
        case .count(let count): return count.flatMap { json_integer(json_int_t($0)) } ?? json_null()
        case .string(let text): return text.flatMap(Jansson.node) ?? json_null()
        case .number(let number): return number.flatMap(json_real) ?? json_null()
        case .boolean(let flag): return flag ? json_true() : json_false()
        case .array(let items):
            let array: Jansson.Node? = json_array()
            for item in items { json_array_append_new(array, item.node) }
            return array
        case .object(let fields):
            let object: Jansson.Node? = json_object()
            for case (let key, let value?) in fields.all { json_object_set_new(object, key, value.node) }
            return object
        }
    }

    /// jansson 2.14 has one precision for a whole document, so 0.1 would be 0.10000000000000001, and 3 would be 3.0.
    private static func shorteningNumbers(in json: String) -> String {
        var rest: Substring.UnicodeScalarView = json[...].unicodeScalars
        var result: String = ""
        var isInString: Bool = false
        while let first = rest.first {
            let isNumber: Bool = !isInString && "-0123456789".unicodeScalars.contains(first)
            let piece: Substring.UnicodeScalarView =
                isNumber ? rest.prefix { !",]}".unicodeScalars.contains($0) } : rest.prefix(first == "\\" ? 2 : 1)
            result += (isNumber ? Double(String(piece))?.source : nil) ?? String(piece)
            if first == "\"" { isInString.toggle() }
            rest = rest[piece.endIndex...]
        }
        return result
    }
}
