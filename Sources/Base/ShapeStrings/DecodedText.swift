import ShapeSystem

package struct TextError: Error, Equatable {
    package var message: String
}

/// The text of a file, however its editor saved it: UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends.
package struct DecodedText: Sendable {
    /// With no byte order mark, and with `\n` for each line end.
    package let text: String
    /// Set if the file is partly UTF-8.
    package let strayByte: StrayByte?

    package init(bytes: [UInt8]) throws(TextError) {
        var stray: StrayByte?
        var text: String = try Self.decode(bytes, stray: &stray)
        strayByte = stray
        let census: (controls: Int, hasNull: Bool, hasReturn: Bool) = text.withUTF8(Self.census)
        guard !census.hasNull, census.controls <= 2 + text.utf8.count / 32 else {
            throw TextError(message: "this is a binary file, not text")
        }
        self.text = census.hasReturn ? text.withPlainLineEnds : text
    }

    private static func decode(_ bytes: [UInt8], stray: inout StrayByte?) throws(TextError) -> String {
        if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return try convert(bytes[4...], from: "UTF-32", order: "LE") }
        if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return try convert(bytes[4...], from: "UTF-32", order: "BE") }
        if bytes.starts(with: [0xFF, 0xFE]) { return try convert(bytes[2...], from: "UTF-16", order: "LE") }
        if bytes.starts(with: [0xFE, 0xFF]) { return try convert(bytes[2...], from: "UTF-16", order: "BE") }
        if let bigEndian = unmarkedUTF16IsBigEndian(bytes) {
            return try convert(bytes[...], from: "UTF-16", order: bigEndian ? "BE" : "LE")
        }
        let isMarked: Bool = bytes.starts(with: [0xEF, 0xBB, 0xBF])
        if let text = String(validating: bytes[(isMarked ? 3 : 0)...], as: UTF8.self) { return text }
        let mixed: MixedText = MixedText(bytes)
        guard !isMarked else {
            throw TextError(message: "this file is marked as UTF-8, but is damaged or cut short on line \(mixed.line)")
        }
        stray = mixed.strayByte
        guard mixed.isMostlyUTF8 else { return try windowsText(bytes[...]) }
        return mixed.text(highBytes: Array(try windowsText(ArraySlice(128...255)).unicodeScalars))
    }

    /// Windows reads the five bytes that its encoding leaves undefined as their own code points.
    private static func windowsText(_ bytes: ArraySlice<UInt8>) throws(TextError) -> String {
        try convert(bytes, from: "WINDOWS-1252") { Unicode.Scalar($0) }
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

    private static func convert(
        _ bytes: ArraySlice<UInt8>, from encoding: String, order: String = "",
        substitute: (UInt8) -> Unicode.Scalar? = { _ in nil }
    ) throws(TextError) -> String {
        do {
            return try Iconv.string(from: bytes, encoding: encoding + order, substitute: substitute)
        } catch {
            let cause: String =
                error == .damaged ? "is damaged or cut short" : "this system's iconv cannot convert that"
            throw TextError(message: "this file looks like \(encoding), but \(cause)")
        }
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
}
