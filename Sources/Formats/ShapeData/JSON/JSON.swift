import CJansson
import ShapeStrings

package enum JSON {
    private static let flags: Int32 =
        JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL

    /// Reads RFC 8259 strictly, in any encoding that `DecodedText` knows.
    package static func parse(_ bytes: [UInt8], memoryLimit: Int) throws(DataError) -> DataValue {
        var text: DataText = try DataText(bytes, format: "JSON", memoryLimit: memoryLimit)
        try text.checkJSONLimits()
        var failure: json_error_t = json_error_t()
        var disguise: NullDisguise?
        var root: Jansson.Node? = load(text.bytes, failure: &failure)
        if root == nil, json_error_code(&failure) == json_error_null_byte_in_key {
            let disguised: NullDisguise = NullDisguise(text.bytes)
            root = load(disguised.bytes, failure: &failure)
            disguise = disguised
        }
        guard let root else {
            let end: Int = Int(failure.position)
            throw text.error(failure, endingAt: disguise?.originalOffset(of: end) ?? end)
        }
        defer { json_decref(root) }
        return try Conversion(text: text, isDisguised: disguise != nil).value(of: root)
    }

    private static func load(_ bytes: [UInt8], failure: inout json_error_t) -> Jansson.Node? {
        Jansson.prepare()
        return json_loadb(bytes, bytes.count, Int(flags), &failure)
    }
}

/// Copies jansson's tree.
private struct Conversion {
    let text: DataText
    let isDisguised: Bool

    func value(of node: Jansson.Node) throws(DataError) -> DataValue {
        switch node.pointee.type {
        case JSON_OBJECT: return try record(of: node)
        case JSON_ARRAY:
            var items: [DataValue] = []
            items.reserveCapacity(json_array_size(node))
            while let item = json_array_get(node, items.count) { items.append(try value(of: item)) }
            return .list(items)
        case JSON_STRING: return .string(string(json_string_value(node), count: json_string_length(node)))
        case JSON_REAL, JSON_INTEGER: return .number(json_number_value(node))
        case JSON_TRUE: return .bool(true)
        case JSON_FALSE: return .bool(false)
        default: return .null
        }
    }

    private func record(of node: Jansson.Node) throws(DataError) -> DataValue {
        var fields: [(name: String, value: DataValue)] = []
        var names: Set<String> = []
        var place: UnsafeMutableRawPointer? = json_object_iter(node)
        while let item = json_object_iter_value(place) {
            let name: String = string(json_object_iter_key(place), count: json_object_iter_key_len(place))
            // jansson compares bytes, while é is one name whether its accent is composed or not.
            guard names.insert(name).inserted else {
                let offset: Int? = text.bytes.indices.first { text.bytes[$0...].starts(with: "\"\(name)\"".utf8) }
                throw text.error("the name \(name.excerpt) appears twice", at: offset ?? 0)
            }
            fields.append((name, try value(of: item)))
            place = json_object_iter_next(node, place)
        }
        return .record(fields)
    }

    private func string(_ start: UnsafePointer<CChar>?, count: Int) -> String {
        let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(start: start, count: count)
        return isDisguised ? NullDisguise.reveal(bytes) : String(decoding: bytes, as: UTF8.self)
    }
}
