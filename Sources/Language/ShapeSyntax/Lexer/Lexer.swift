import ShapeStrings

/// Splits a file into tokens, spaces and comments included. It reports what it cannot read and goes on, so the parser
/// always gets a whole file.
package struct Lexer {
    private let file: SourceFile
    let bytes: [UInt8]
    var position: Int = 0
    private var startsLine: Bool = true
    var interpolations: [Interpolation] = []
    package internal(set) var tokens: [Token] = []
    package private(set) var faults: [Fault] = []
    /// Inside a comment or a string of several lines.
    var endsTooSoon: Bool = false

    /// Keywords and punctuation by their first byte, longest first.
    private static let spellings: [[(kind: Token.Kind, bytes: [UInt8])]] = {
        var table: [[(kind: Token.Kind, bytes: [UInt8])]] = Array(repeating: [], count: 256)
        for kind in Token.Kind.allCases.sorted(by: { $0.rawValue.utf8.count > $1.rawValue.utf8.count }) {
            let bytes: [UInt8] = Array(kind.rawValue.utf8)
            if !bytes.contains(UInt8(ascii: " ")) { table[Int(bytes[0])].append((kind, bytes)) }
        }
        return table
    }()

    package init(_ file: SourceFile) {
        self.file = file
        bytes = file.bytes
        if matches("#!") { takeRestOfLine(as: .shebang) }
        while position < bytes.count { scan() }
        add(.end, from: position)
    }

    private mutating func scan() {
        let start: Int = position
        let (scalar, length): (Unicode.Scalar, Int) = peek()
        if scalar.endsLine {
            position += length
            add(.lineEnd, from: start)
            startsLine = true
            while interpolations.last?.longPieces.isEmpty == true { interpolations.removeLast() }
        } else if scalar.isBlank {
            skip { $0.isBlank && !$0.endsLine }
            add(.spaces, from: start)
        } else if scalar.startsName {
            skip(while: \.continuesName)
            add(
                Lexer.spellings[Int(bytes[start])].first { $0.bytes[...] == bytes[start..<position] }?.kind ?? .name,
                from: start)
        } else if isDigit(at: position) {
            scanNumber()
        } else if scalar == "\"" {
            startString()
        } else if scalar == ")", interpolations.last?.parentheses == 0 {
            resumeString()
        } else if scalar == "$", isDigit(at: position + 1), !isDigit(at: position + 2) {
            position += 2
            add(.shorthand, from: start)
        } else if scalar == "/", matches("//") {
            takeRestOfLine(as: .lineComment)
        } else if scalar == "/", matches("/*") {
            scanBlockComment()
        } else if scalar == "#" {
            scanColor()
        } else if scalar == "\u{2212}" || scalar == "\u{2013}" {
            position += length
            add(.minus, from: start)
        } else {
            scanPunctuation(scalar, length: length)
        }
    }

    /// Takes the unit too. `SourceFile.number` reads the value.
    private mutating func scanNumber() {
        let start: Int = position
        func isSign(_ index: Int) -> Bool { index < bytes.count && "+-".utf8.contains(bytes[index]) }
        while isDigit(at: position) || matches("_") { position += 1 }
        if matches("."), isDigit(at: position + 1) { position += 1 }
        while isDigit(at: position) || matches("_") { position += 1 }
        if matches("e") || matches("E"), isSign(position + 1), isDigit(at: position + 2) { position += 2 }
        skip(while: \.continuesName)
        if matches("°") { position += 2 }
        add(.number, from: start)
    }

    private mutating func scanColor() {
        let start: Int = position
        position += 1
        skip(while: \.continuesName)
        let digits: Substring = text(from: start).dropFirst()
        let isHex: Bool = digits.allSatisfy { $0.isASCII && $0.isHexDigit }
        if isHex, [3, 4, 6, 8].contains(digits.count) { return add(.color, from: start) }
        if digits.isEmpty || (startsLine && !isHex) {
            reject("'#' starts a colour", from: start, hint: "a comment starts with //")
            return takeRestOfLine(as: .unread)
        }
        reject("'#\(digits)' is not a colour", from: start, hint: "write 3, 4, 6 or 8 hex digits: #f80, #ff880080")
    }

    private mutating func scanPunctuation(_ scalar: Unicode.Scalar, length: Int) {
        let start: Int = position
        let match: (kind: Token.Kind, bytes: [UInt8])? = Lexer.spellings[Int(bytes[start])].first {
            bytes[start...].starts(with: $0.bytes)
        }
        let (kind, known): (Token.Kind?, Int) = (match?.kind, match?.bytes.count ?? 0)
        if let foreign = ForeignSpellings.punctuation[bytes[position]]?.first(where: {
            $0.text.utf8.count > known && matches($0.text)
        }) {
            position += foreign.text.utf8.count
            reject(
                "'\(foreign.text)' is not part of this language", from: start, hint: foreign.hint,
                replacement: foreign.replacement)
            if ForeignSpellings.quotes.contains(foreign.text) { takeRestOfLine(as: .unread) }
        } else if let kind {
            position += known
            if !interpolations.isEmpty, kind == .leftParen || kind == .rightParen {
                interpolations[interpolations.count - 1].parentheses += kind == .leftParen ? 1 : -1
            }
            add(kind, from: start)
        } else {
            position += length
            reject("unexpected character '\(scalar)' (U+\(scalar.hexDigits))", from: start, hint: nil)
        }
    }

    private mutating func scanBlockComment() {
        let start: Int = position
        var depth: Int = 0
        while position < bytes.count {
            let change: Int = matches("/*") ? 1 : matches("*/") ? -1 : 0
            if bytes[position] == .lineFeed { startsLine = true }
            position += change == 0 ? 1 : 2
            depth += change
            if depth == 0 { return add(.blockComment, from: start) }
        }
        endsTooSoon = true
        reject("this comment has no closing */", from: start, hint: nil)
    }

    private mutating func takeRestOfLine(as kind: Token.Kind) {
        let start: Int = position
        while position < bytes.count, bytes[position] != .lineFeed { position += 1 }
        if position > start { add(kind, from: start) }
    }

    private mutating func skip(while isWanted: (Unicode.Scalar) -> Bool) {
        while position < bytes.count, case (let scalar, let length) = peek(), isWanted(scalar) {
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

    private func isDigit(at index: Int) -> Bool { index < bytes.count && bytes[index].isDigit }

    func matches(_ text: String) -> Bool {
        var index: Int = position
        for byte in text.utf8 {
            guard index < bytes.count, bytes[index] == byte else { return false }
            index += 1
        }
        return true
    }

    private func text(from start: Int) -> String { String(decoding: bytes[start..<position], as: UTF8.self) }

    mutating func add(_ kind: Token.Kind, from start: Int) {
        let span: Span = Span(file.base + UInt32(start), file.base + UInt32(position))
        tokens.append(Token(span: span, kind: kind, startsLine: startsLine))
        if !kind.isTrivia { startsLine = false }
    }

    mutating func reject(_ message: String, from start: Int, hint: String?, replacement: String? = nil) {
        add(.invalid, from: start)
        guard faults.count < Faults.most else { return }
        faults.append(Fault(message, at: tokens[tokens.count - 1].span, hint: hint).replacing(with: replacement))
    }
}
