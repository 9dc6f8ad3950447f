extension String {
    /// Safe as XML or HTML text, and inside either kind of quotes. What XML 1.0 forbids becomes a visible sign.
    package var escapedForXML: String {
        replacingScalars { (scalar: Unicode.Scalar) in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\"": "&quot;"
            case "'", "\t", "\n", "\r": "&#\(scalar.value);"
            case "\0"..<" ": String(Unicode.Scalar(0x2400 + scalar.value) ?? "\u{FFFD}")
            case "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
            default: nil
            }
        }
    }

    /// Spells out, as `\u{1B}`, whatever could move the cursor or reorder a line. Line feeds and tabs stay.
    package var escapedForTerminal: String {
        replacingScalars { (scalar: Unicode.Scalar) in
            guard scalar.controlsDisplay, scalar != "\n", scalar != "\t" else { return nil }
            return "\\u{" + String(scalar.value, radix: 16, uppercase: true) + "}"
        }
    }

    package var quotedForShell: String { "'" + replacingScalars { $0 == "'" ? #"'\''"# : nil } + "'" }

    /// Quoted only if it needs to be.
    package var asShellWord: String {
        let isPlain: Bool = utf8.allSatisfy {
            $0 < 0x80 && (Character(Unicode.Scalar($0)).isLetter || "0123456789_-./=,:".utf8.contains($0))
        }
        return isPlain && !isEmpty && !hasPrefix("=") ? self : quotedForShell
    }

    func replacingScalars(_ replacement: (Unicode.Scalar) -> String?) -> String {
        var result: String = ""
        var kept: Index = startIndex
        for index in unicodeScalars.indices {
            guard let text = replacement(unicodeScalars[index]) else { continue }
            result += String(unicodeScalars[kept..<index]) + text
            kept = unicodeScalars.index(after: index)
        }
        return kept == startIndex ? self : result + String(unicodeScalars[kept...])
    }
}

extension Unicode.Scalar {
    /// At least four digits, as they follow `U+`.
    package var hexDigits: String {
        String(value, radix: 16, uppercase: true).zeroPadded(to: 4)
    }

    /// C0, DEL, C1, the line and paragraph separators, and bidirectional embeddings, overrides and isolates.
    var controlsDisplay: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
        default: false
        }
    }
}
