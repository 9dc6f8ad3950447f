// The inverse of the lexer.

extension Double {
    /// The shortest literal that reads back as this number.
    package var source: String {
        if abs(self) < 1e15, self == rounded() { return String(Int(self)) }
        let parts: [Substring] = description.split(separator: "e")
        let digits: Substring = parts[0].hasSuffix(".0") ? parts[0].dropLast(2) : parts[0]
        return parts.dropFirst().first.flatMap { Int($0) }.map { "\(digits)e\($0)" } ?? String(digits)
    }
}

extension String {
    /// A literal that reads back as this string.
    package var source: String {
        var result: String = "\""
        for scalar in unicodeScalars {
            switch scalar {
            case "\"", "\\": result += "\\\(scalar)"
            case "\n": result += "\\n"
            case "\t": result += "\\t"
            case "\0"..<" ", "\u{7F}"..."\u{9F}", "\u{202A}"..."\u{202E}", "\u{2066}"..."\u{2069}":
                result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result + "\""
    }
}
