package import CJansson

/// What readers and writers of JSON share.
package enum Jansson {
    package typealias Node = UnsafeMutablePointer<json_t>

    private static let seeding: Void = json_object_seed(0)

    /// Seeds jansson's hashes once, as it asks before threads make objects.
    package static func prepare() { seeding }

    package static func node(_ text: String) -> Node? { json_stringn(text, text.utf8.count) }

    /// One line that is safe to print on a terminal. It releases the node.
    package static func text(of node: Node?) -> String {
        defer { json_decref(node) }
        let size: Int = json_dumpb(node, nil, 0, Int(JSON_ENCODE_ANY))
        let text: String = String(unsafeUninitializedCapacity: size) { (buffer: UnsafeMutableBufferPointer<UInt8>) in
            buffer.withMemoryRebound(to: CChar.self) { json_dumpb(node, $0.baseAddress, size, Int(JSON_ENCODE_ANY)) }
        }
        // JSON allows these inside a string, so jansson leaves them as they are.
        return text.replacingScalars { $0.controlsDisplay ? "\\u" + $0.hexDigits : nil }
    }
}

extension String {
    /// A JSON string, with its quotes.
    package var quotedAsJSON: String { Jansson.text(of: Jansson.node(self)) }
}
