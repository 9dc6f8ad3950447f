/// The first byte that is not UTF-8, in a file that holds UTF-8 too.
package struct StrayByte: Equatable, Sendable {
    package static let hint: String = "retype that character, and save the file as UTF-8"

    package let line: Int
    package let message: String
}

/// Bytes that are not valid UTF-8: either Windows-1252, or UTF-8 into which a few other bytes have strayed.
struct MixedText {
    private let bytes: [UInt8]
    private var firstStray: Int = 0
    /// Neighbours count as one.
    private var strays: Int = 0
    private var characters: Int = 0

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        var index: Int = 0
        var lastStray: Int = -2
        while index < bytes.count {
            guard let length = length(at: index) else {
                if strays == 0 { firstStray = index }
                if lastStray != index - 1 { strays += 1 }
                lastStray = index
                index += 1
                continue
            }
            if length > 2 || length == 2 && Self.startsCommonLetter(bytes[index]) { characters += 1 }
            index += length
        }
    }

    var isMostlyUTF8: Bool { characters >= strays }

    /// Of the first stray byte.
    var line: Int {
        1
            + (0..<firstStray).count { (index: Int) in
                bytes[index] == 10 || bytes[index] == 13 && bytes[index + 1] != 10
            }
    }

    var strayByte: StrayByte? {
        guard characters > 0 else { return nil }
        let byte: String = String(bytes[firstStray], radix: 16, uppercase: true)
        let part: String = isMostlyUTF8 ? "it" : "the whole file"
        return StrayByte(line: line, message: "the byte 0x\(byte) is not UTF-8, so \(part) was read as Windows-1252")
    }

    /// `highBytes` has the characters for stray bytes from 128 to 255.
    func text(highBytes: [Unicode.Scalar]) -> String {
        var result: [UInt8] = []
        var start: Int = 0
        var index: Int = firstStray
        while index < bytes.count {
            if let length = length(at: index) {
                index += length
                continue
            }
            result += bytes[start..<index]
            result += highBytes[Int(bytes[index]) - 128].utf8
            index += 1
            start = index
        }
        return String(decoding: result + bytes[start...], as: UTF8.self)
    }

    /// Latin, Greek, Cyrillic, Hebrew or Arabic. Other pairs arise by chance in Windows-1252, as `ß“` and `É”` do.
    private static func startsCommonLetter(_ byte: UInt8) -> Bool {
        byte <= 0xC5 || [0xCE, 0xCF, 0xD0, 0xD1, 0xD7, 0xD8, 0xD9].contains(byte)
    }

    /// Of the UTF-8 character that starts here, if one does.
    private func length(at index: Int) -> Int? {
        if bytes[index] < 128 { return 1 }
        var parser: UTF8.ForwardParser = UTF8.ForwardParser()
        var rest: IndexingIterator<ArraySlice<UInt8>> = bytes[index...].makeIterator()
        guard case .valid(let character) = parser.parseScalar(from: &rest) else { return nil }
        return character.count
    }
}
