import ShapeStrings

/// A data file as UTF-8 with plain line ends, and the memory that is left for reading it.
struct DataText {
    let bytes: [UInt8]
    let strayByte: StrayByte?
    private var memoryLeft: Int

    init(_ file: [UInt8], format: String, memoryLimit: Int) throws(DataError) {
        guard file.count <= memoryLimit / 2 else {
            throw DataError(line: 1, column: 1, message: Self.overLimit, hint: Self.limitHint)
        }
        do {
            let decoded: DecodedText = try DecodedText(bytes: file)
            bytes = Array(decoded.text.utf8)
            strayByte = decoded.strayByte
        } catch {
            throw DataError(line: 1, column: 1, message: error.message, hint: "save it as \(format) text, in UTF-8")
        }
        memoryLeft = memoryLimit - 2 * bytes.count
    }

    private static let overLimit: String = "this file needs more than the memory limit"
    private static let limitHint: String = "raise it with --max-memory"

    mutating func reserve(_ count: Int, at offset: Int) throws(DataError) {
        memoryLeft -= count
        if memoryLeft < 0 { throw error(Self.overLimit, at: offset, hint: Self.limitHint) }
    }

    func string(_ range: Range<Int>) -> String {
        bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
    }

    func note(_ message: String, at offset: Int, hint: String) -> DataNote {
        DataNote(line: line(at: offset), message: message, hint: hint)
    }

    func line(at offset: Int) -> Int { 1 + bytes[..<offset].count { $0 == 10 } }

    func error(_ message: String, at offset: Int, hint: String? = nil) -> DataError {
        let start: Int = bytes[..<offset].lastIndex(of: 10).map { $0 + 1 } ?? 0
        return DataError(line: line(at: offset), column: string(start..<offset).count + 1, message: message, hint: hint)
    }
}

extension String {
    var trimmed: String {
        if (33..<128).contains(utf8.first ?? 33), (33..<128).contains(utf8.last ?? 33) { return self }
        guard let first = firstIndex(where: { !$0.isWhitespace }), let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[first...last])
    }

    /// In quotes and cut short, for a message.
    var excerpt: String {
        let start: String = String(unicodeScalars.prefix(40))
        return (start.utf8.count < utf8.count ? start + "…" : start).quotedAsJSON
    }
}

extension UInt8 {
    var isDigit: Bool { self &- 48 < 10 }
}
