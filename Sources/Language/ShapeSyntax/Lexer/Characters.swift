extension Unicode.Scalar {
    /// Includes the no-break and zero-width spaces that word processors and web pages leave in pasted text.
    var isBlank: Bool {
        guard !isASCII else { return self == " " || self == "\t" || self == "\r" || self == "\u{C}" }
        return properties.isWhitespace || self == "\u{FEFF}" || self == "\u{200B}"
    }

    var startsName: Bool {
        isASCII ? self == "_" || (value | 32 >= 97 && value | 32 <= 122) : properties.isXIDStart
    }

    var continuesName: Bool {
        isASCII ? startsName || (value >= 48 && value <= 57) : properties.isXIDContinue
    }
}

extension StringProtocol {
    /// Whether it can be written bare, as a label, a field or a symbol.
    package var isName: Bool {
        unicodeScalars.first?.startsName == true && unicodeScalars.allSatisfy(\.continuesName)
    }
}
