/// Between paths and `file:` URIs.
enum FileURI {
    /// Nil for any other scheme, and for a file on another machine.
    static func path(of uri: String) -> String? {
        guard uri.prefix(5).lowercased() == "file:" else { return nil }
        var rest: ArraySlice<UInt8> = Array(uri.utf8).dropFirst(5)
        if let host = ["///", "//localhost/"].first(where: { rest.starts(with: $0.utf8) }) {
            rest.removeFirst(host.utf8.count - 1)
        }
        guard rest.starts(with: "/".utf8), !rest.starts(with: "//".utf8) else { return nil }
        var bytes: [UInt8] = []
        while let byte = rest.popFirst() {
            let digits: String = byte == UInt8(ascii: "%") ? String(decoding: rest.prefix(2), as: UTF8.self) : ""
            let escaped: UInt8? = digits.count == 2 && digits.allSatisfy(\.isHexDigit) ? UInt8(digits, radix: 16) : nil
            if escaped != nil { rest.removeFirst(2) }
            bytes.append(escaped ?? byte)
        }
        return String(validating: bytes, as: UTF8.self)
    }

    static func uri(of path: String) -> String {
        let parts: [String] = path.utf8.map { (byte: UInt8) in
            let character: Character = Character(Unicode.Scalar(byte))
            let isPlain: Bool =
                character.isASCII && (character.isLetter || character.isNumber || "/-._~".contains(character))
            return isPlain ? String(character) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }
        return "file://" + parts.joined()
    }
}
