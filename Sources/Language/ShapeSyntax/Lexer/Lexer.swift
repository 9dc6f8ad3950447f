import ShapeStrings

/// Splits a file into tokens. It reports what it cannot read and goes on, so the parser always gets a whole file.
package struct Lexer {
    private let file: SourceFile
    private let bytes: [UInt8]
    private var position: Int = 0
    private var startsLine: Bool = true
    /// For each `\(` that is open, how many parentheses are open inside it.
    private var interpolations: [Int] = []
    package private(set) var tokens: [Token] = []
    package private(set) var faults: [Fault] = []
    private(set) var endsInsideComment: Bool = false

    private static let keywords: [String: Token.Kind] = Dictionary(
        uniqueKeysWithValues: Token.Kind.keywords.map { ($0.rawValue, $0) })

    /// By first byte, longest first.
    private static let punctuation: [UInt8: [Token.Kind]] = Dictionary(
        grouping: Token.Kind.allCases.filter { !$0.rawValue.contains(where: \.isLetter) }
            .sorted { $0.rawValue.utf8.count > $1.rawValue.utf8.count },
        by: { $0.rawValue.utf8.first ?? 0 })

    package init(_ file: SourceFile) {
        self.file = file
        bytes = file.bytes
        if matches("#!") { skipLine() }
        while position < bytes.count, faults.count < Faults.most { scan() }
        add(.end, from: position)
    }

    private mutating func scan() {
        let start: Int = position
        let (scalar, length): (Unicode.Scalar, Int) = peek()
        if scalar == "\n" || scalar == "\u{2028}" || scalar == "\u{2029}" || scalar == "\u{85}" {
            position += length
            startsLine = true
            interpolations.removeAll()
        } else if scalar.isBlank {
            position += length
        } else if scalar.startsName {
            skipName()
            add(Lexer.keywords[text(from: start)] ?? .name, from: start)
        } else if isDigit(at: position) {
            scanNumber()
        } else if scalar == "\"" {
            scanString(whole: .string, open: .stringStart)
        } else if scalar == ")", interpolations.last == 0 {
            interpolations.removeLast()
            scanString(whole: .stringEnd, open: .stringMiddle)
        } else if scalar == "/", matches("//") {
            skipLine()
        } else if scalar == "/", matches("/*") {
            skipBlockComment()
        } else if scalar == "#" {
            scanColor()
        } else if scalar == "\u{2212}" || scalar == "\u{2013}" {
            position += length
            add(.minus, from: start)
        } else {
            scanPunctuation(scalar, length: length)
        }
    }

    /// Takes the unit too. The parser reads the value.
    private mutating func scanNumber() {
        let start: Int = position
        func isSign(_ index: Int) -> Bool { index < bytes.count && (bytes[index] == 43 || bytes[index] == 45) }
        while isDigit(at: position) || matches("_") { position += 1 }
        if matches("."), isDigit(at: position + 1) { position += 1 }
        while isDigit(at: position) || matches("_") { position += 1 }
        if matches("e") || matches("E"), isSign(position + 1), isDigit(at: position + 2) { position += 2 }
        skipName()
        if matches("°") { position += 2 }
        add(.number, from: start)
    }

    private mutating func scanColor() {
        let start: Int = position
        position += 1
        skipName()
        let digits: Substring = text(from: start).dropFirst()
        let isHex: Bool = digits.allSatisfy { $0.isASCII && $0.isHexDigit }
        if isHex, [3, 4, 6, 8].contains(digits.count) { return add(.color, from: start) }
        if digits.isEmpty || (startsLine && !isHex) {
            reject("'#' starts a colour", from: start, hint: "a comment starts with //")
            return skipLine()
        }
        reject("'#\(digits)' is not a colour", from: start, hint: "write 3, 4, 6 or 8 hex digits: #f80, #ff880080")
    }

    private mutating func scanString(whole: Token.Kind, open: Token.Kind) {
        let start: Int = position
        position += 1
        while position < bytes.count, bytes[position] != 10 {
            position += 1
            if bytes[position - 1] == 34 { return add(whole, from: start) }
            guard bytes[position - 1] == 92, position < bytes.count, bytes[position] != 10 else { continue }
            position += 1
            if bytes[position - 1] == 40 {
                interpolations.append(0)
                return add(open, from: start)
            }
        }
        reject(
            "this string has no closing quote", from: start, hint: #"end it with " on the same line; \n breaks a line"#)
    }

    private mutating func scanPunctuation(_ scalar: Unicode.Scalar, length: Int) {
        let start: Int = position
        let kind: Token.Kind? = Lexer.punctuation[bytes[position]]?.first { matches($0.rawValue) }
        let known: Int = kind?.rawValue.utf8.count ?? 0
        if let habit = ForeignSpellings.punctuation[bytes[position]]?.first(where: {
            $0.text.utf8.count > known && matches($0.text)
        }) {
            position += habit.text.utf8.count
            reject("'\(habit.text)' is not part of this language", from: start, hint: habit.hint)
            // The rest of a wrongly quoted string would give more errors.
            if ForeignSpellings.quotes.contains(habit.text) { skipLine() }
        } else if let kind {
            position += known
            if !interpolations.isEmpty, kind == .leftParen || kind == .rightParen {
                interpolations[interpolations.count - 1] += kind == .leftParen ? 1 : -1
            }
            add(kind, from: start)
        } else {
            position += length
            reject("unexpected character '\(scalar)' (U+\(scalar.hexDigits))", from: start, hint: nil)
        }
    }

    private mutating func skipBlockComment() {
        let start: Int = position
        var depth: Int = 0
        while position < bytes.count {
            let change: Int = matches("/*") ? 1 : matches("*/") ? -1 : 0
            if bytes[position] == 10 { startsLine = true }
            position += change == 0 ? 1 : 2
            depth += change
            if depth == 0 { return }
        }
        endsInsideComment = true
        reject("this comment has no closing */", from: start, hint: nil)
    }

    private mutating func skipLine() {
        while position < bytes.count, bytes[position] != 10 { position += 1 }
    }

    private mutating func skipName() {
        while position < bytes.count, case (let scalar, let length) = peek(), scalar.continuesName {
            position += length
        }
    }

    private func peek() -> (scalar: Unicode.Scalar, length: Int) {
        let first: UInt8 = bytes[position]
        guard first >= 0x80 else { return (Unicode.Scalar(first), 1) }
        let length: Int = (~first).leadingZeroBitCount
        return (
            String(decoding: bytes[position..<position + length], as: UTF8.self).unicodeScalars.first ?? " ", length
        )
    }

    private func isDigit(at index: Int) -> Bool { index < bytes.count && bytes[index] >= 48 && bytes[index] <= 57 }

    private func matches(_ text: String) -> Bool {
        var index: Int = position
        for byte in text.utf8 {
            guard index < bytes.count, bytes[index] == byte else { return false }
            index += 1
        }
        return true
    }

    private func text(from start: Int) -> String { String(decoding: bytes[start..<position], as: UTF8.self) }

    private mutating func add(_ kind: Token.Kind, from start: Int) {
        let span: Span = Span(file.base + UInt32(start), file.base + UInt32(position))
        tokens.append(Token(span: span, kind: kind, startsLine: startsLine))
        startsLine = false
    }

    private mutating func reject(_ message: String, from start: Int, hint: String?) {
        add(.invalid, from: start)
        faults.append(Fault(message, at: tokens[tokens.count - 1].span, hint: hint))
    }
}
