package struct PathDataError: Error, Equatable {
    /// In characters from the start of the data.
    package var offset: Int
    package var message: String
}

/// The commands, numbers and flags of SVG path data.
struct PathDataScanner {
    private let bytes: [UInt8]
    private(set) var offset: Int = 0

    init(_ data: String) {
        bytes = Array(data.utf8)
        skipSpace()
    }

    var isAtEnd: Bool { offset == bytes.count }
    var isAtNumber: Bool { next == "-" || next == "+" || next == "." || isAtDigit }

    private var next: Unicode.Scalar? { isAtEnd ? nil : Unicode.Scalar(bytes[offset]) }
    private var isAtDigit: Bool { next.map { $0 >= "0" && $0 <= "9" } ?? false }

    mutating func command(among allowed: String, expected: String) throws(PathDataError) -> Unicode.Scalar {
        guard let letter = next, allowed.unicodeScalars.contains(letter) else { throw unexpected(expected) }
        offset += 1
        skipSpace()
        return letter
    }

    /// A number ends where it must, so that `1.5.5-2` is three.
    mutating func number(_ expected: @autoclosure () -> String) throws(PathDataError) -> Double {
        let start: Int = offset
        _ = take("-") || take("+")
        var digits: Int = takeDigits()
        if take(".") { digits += takeDigits() }
        guard digits > 0 else { throw unexpected(expected()) }
        if take("e") || take("E") {
            _ = take("-") || take("+")
            guard takeDigits() > 0 else { throw unexpected("the digits of an exponent") }
        }
        guard let value = Double(String(decoding: bytes[start..<offset], as: UTF8.self)), value.isFinite else {
            throw error("this number is too large", at: start)
        }
        skipSeparator()
        return value
    }

    mutating func flag() throws(PathDataError) -> Bool {
        let isSet: Bool = take("1")
        guard isSet || take("0") else { throw unexpected("an arc's flag, which is 0 or 1") }
        skipSeparator()
        return isSet
    }

    func error(_ message: String, at place: Int) -> PathDataError {
        PathDataError(offset: String(decoding: bytes[..<place], as: UTF8.self).count, message: message)
    }

    private func unexpected(_ expected: String) -> PathDataError {
        let found: Unicode.Scalar? = String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first
        let rest: String = found.map { "found '\($0.escaped(asASCII: false))'" } ?? "the path data ends"
        return error("expected \(expected), but \(rest)", at: offset)
    }

    private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
        guard next == scalar else { return false }
        offset += 1
        return true
    }

    private mutating func takeDigits() -> Int {
        let start: Int = offset
        while isAtDigit { offset += 1 }
        return offset - start
    }

    private mutating func skipSpace() {
        while take(" ") || take("\n") || take("\t") || take("\r") || take("\u{C}") {}
    }

    private mutating func skipSeparator() {
        skipSpace()
        if take(",") { skipSpace() }
    }
}
