// How text sits in a terminal.

extension String {
    /// Safe in a terminal, and unable to pass for another line of output.
    package var onOneLine: String {
        escapedForTerminal.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "\\n")
    }

    /// The columns that it takes: none for accents, and two for emoji and East Asian scripts.
    package var terminalWidth: Int {
        unicodeScalars.reduce(0) { (width: Int, scalar: Unicode.Scalar) in
            switch scalar.value {
            case ..<0x300: width + 1
            case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60, 0x20000...0x3FFFD:
                width + 2
            default:
                width
                    + ([.nonspacingMark, .enclosingMark, .format].contains(scalar.properties.generalCategory)
                        ? 0 : scalar.properties.isEmojiPresentation ? 2 : 1)
            }
        }
    }
}
