extension Unicode.Scalar {
    /// Includes the no-break and zero-width spaces that word processors and web pages leave in pasted text.
    var isBlank: Bool {
        guard !isASCII else { return self == " " || self == "\t" || self == "\r" || self == "\u{C}" }
        return properties.isWhitespace || self == "\u{FEFF}" || self == "\u{200B}"
    }

    var endsLine: Bool { self == "\n" || self == "\u{2028}" || self == "\u{2029}" || self == "\u{85}" }

    var startsName: Bool {
        isASCII ? self == "_" || ("a"..."z").contains(self) || ("A"..."Z").contains(self) : properties.isXIDStart
    }

    var continuesName: Bool {
        isASCII ? startsName || ("0"..."9").contains(self) : properties.isXIDContinue
    }
}

extension UInt8 {
    static let lineFeed: UInt8 = UInt8(ascii: "\n")

    var isDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
    var isIndentation: Bool { self == UInt8(ascii: " ") || self == UInt8(ascii: "\t") }
    var isLowercaseLetter: Bool { self >= UInt8(ascii: "a") && self <= UInt8(ascii: "z") }
}

extension StringProtocol {
    /// Whether it can be written bare, as a label, a field or a symbol.
    package var isName: Bool {
        unicodeScalars.first?.startsName == true && unicodeScalars.allSatisfy(\.continuesName)
    }
}
