package struct TextError: Error, Equatable {
    package var message: String
}

/// The text of a file, however its editor saved it: UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends.
package struct DecodedText: Sendable {
    /// With no byte order mark, and with `\n` for each line end.
    package let text: String

    package init(bytes: [UInt8]) throws(TextError) {
        var text: String = try Self.decode(bytes)
        let census: (controls: Int, hasNull: Bool, hasReturn: Bool) = text.withUTF8(Self.census)
        guard !census.hasNull, census.controls <= 2 + text.utf8.count / 32 else {
            throw TextError(message: "this is a binary file, not text")
        }
        self.text = census.hasReturn ? Self.withPlainLineEnds(text) : text
    }

    private static func decode(_ bytes: [UInt8]) throws(TextError) -> String {
        if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return try decode(bytes[4...], as: UTF32.self, bigEndian: false) }
        if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return try decode(bytes[4...], as: UTF32.self, bigEndian: true) }
        if bytes.starts(with: [0xFF, 0xFE]) { return try decode(bytes[2...], as: UTF16.self, bigEndian: false) }
        if bytes.starts(with: [0xFE, 0xFF]) { return try decode(bytes[2...], as: UTF16.self, bigEndian: true) }
        if let bigEndian = unmarkedUTF16IsBigEndian(bytes) {
            return try decode(bytes[...], as: UTF16.self, bigEndian: bigEndian)
        }
        let isMarked: Bool = bytes.starts(with: [0xEF, 0xBB, 0xBF])
        if let text = String(validating: bytes[(isMarked ? 3 : 0)...], as: UTF8.self) { return text }
        guard !isMarked else { throw TextError(message: "this file is marked as UTF-8, but is damaged or cut short") }
        return String(
            decoding: bytes.map { $0 & 0xE0 == 0x80 ? windows1252[Int($0 & 31)] : UInt16($0) }, as: UTF16.self)
    }

    /// Spaces, digits and line ends have a zero byte in UTF-16, always on the same side. Nil for other files.
    private static func unmarkedUTF16IsBigEndian(_ bytes: [UInt8]) -> Bool? {
        let count: Int = min(bytes.count, 4096)
        var zeros: [Int] = [0, 0]
        for index in 0..<count where bytes[index] == 0 { zeros[index % 2] += 1 }
        let most: Int = max(zeros[0], zeros[1])
        guard bytes.count % 2 == 0, most > count / 16, most > 4 * min(zeros[0], zeros[1]) else { return nil }
        return zeros[0] > zeros[1]
    }

    private static func decode<Encoding: Unicode.Encoding>(
        _ bytes: ArraySlice<UInt8>, as encoding: Encoding.Type, bigEndian: Bool
    ) throws(TextError) -> String {
        let width: Int = Encoding.CodeUnit.bitWidth / 8
        let units: [Encoding.CodeUnit] = (0..<bytes.count / width).map { (index: Int) in
            let start: Int = bytes.startIndex + index * width
            let unit: Encoding.CodeUnit = bytes[start..<start + width].reduce(0) { $0 << 8 | Encoding.CodeUnit($1) }
            return bigEndian ? unit : unit.byteSwapped
        }
        guard bytes.count % width == 0, let text = String(validating: units, as: encoding) else {
            throw TextError(message: "this file looks like UTF-\(width * 8), but is damaged or cut short")
        }
        return text
    }

    private static func census(_ bytes: UnsafeBufferPointer<UInt8>) -> (controls: Int, hasNull: Bool, hasReturn: Bool) {
        var controls: Int = 0
        var seen: UInt32 = 0
        for byte in bytes where byte < 32 {
            seen |= 1 << UInt32(byte)
            if byte < 9 || byte > 13 { controls += 1 }
        }
        return (controls, seen & 1 != 0, seen & 1 << 13 != 0)
    }

    private static func withPlainLineEnds(_ text: String) -> String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(text.utf8.count)
        var previous: UInt8 = 0
        for byte in text.utf8 {
            if byte != 10 || previous != 13 { bytes.append(byte == 13 ? 10 : byte) }
            previous = byte
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Bytes 0x80 to 0x9F. All others are their own code points.
    private static let windows1252: [UInt16] = Array("€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".utf16)
}
