extension JSONParser {
    private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
        "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
    ]

    /// From its opening quote.
    mutating func string() throws(DataError) -> String {
        let start: Int = offset
        var bytes: [UInt8] = []
        offset += 1
        while !take("\"") {
            guard let scalar = next, scalar != "\n" else {
                throw text.error("this string has no closing quote", at: start)
            }
            guard scalar >= " " else {
                throw text.error("a control character in a string must be escaped", at: offset, hint: #"a tab is \t"#)
            }
            offset += 1
            if scalar == "\\" { bytes += try escape().utf8 } else { bytes.append(UInt8(scalar.value)) }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private mutating func escape() throws(DataError) -> Unicode.Scalar {
        let start: Int = offset - 1
        if let letter = next, let scalar = Self.escapes[letter] {
            offset += 1
            return scalar
        }
        guard take("u") else {
            throw unexpected(#"one of " \ / b f n r t u after a backslash"#, hint: #"a backslash is \\"#)
        }
        var value: UInt32 = try codeUnit()
        if (0xD800..<0xDC00).contains(value), take(word: "\\u") {
            let low: UInt32 = try codeUnit()
            if (0xDC00..<0xE000).contains(low) { value = 0x10000 + (value - 0xD800) << 10 + (low - 0xDC00) }
        }
        guard let scalar = Unicode.Scalar(value) else {
            throw text.error("this is half of a surrogate pair", at: start)
        }
        return scalar
    }

    private mutating func codeUnit() throws(DataError) -> UInt32 {
        var value: UInt32 = 0
        for _ in 0..<4 {
            guard let digit = next.flatMap({ Character($0).hexDigitValue }) else {
                throw unexpected("a hexadecimal digit")
            }
            value = value << 4 | UInt32(digit)
            offset += 1
        }
        return value
    }
}
