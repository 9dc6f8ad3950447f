extension Lexer {
    /// A `\(` that is open.
    struct Interpolation {
        /// How many are open inside it.
        var parentheses: Int = 0
        /// In a string of several lines, the indexes of its tokens so far. They learn their margin at its end.
        var longPieces: [Int] = []
    }

    private static let longQuote: String = #"""""#

    mutating func startString() {
        guard matches(Lexer.longQuote) else { return scanString(whole: .string, open: .stringStart) }
        let start: Int = position
        position += 3
        scanLongString(from: start, after: [])
    }

    /// At the `)` that ends an interpolation.
    mutating func resumeString() {
        let pieces: [Int] = interpolations.removeLast().longPieces
        guard !pieces.isEmpty else { return scanString(whole: .stringEnd, open: .stringMiddle) }
        position += 1
        scanLongString(from: position - 1, after: pieces)
    }

    private mutating func scanString(whole: Token.Kind, open: Token.Kind) {
        let start: Int = position
        position += 1
        while position < bytes.count, bytes[position] != .lineFeed {
            position += 1
            if bytes[position - 1] == UInt8(ascii: "\"") { return add(whole, from: start) }
            guard bytes[position - 1] == UInt8(ascii: "\\"), position < bytes.count, bytes[position] != .lineFeed else {
                continue
            }
            position += 1
            if bytes[position - 1] == UInt8(ascii: "(") {
                interpolations.append(Interpolation())
                return add(open, from: start)
            }
        }
        reject(
            "this string has no closing quote", from: start,
            hint: #"end it with " on the same line; a string of several lines stands between two lines with """"#)
    }

    private mutating func scanLongString(from start: Int, after earlier: consuming [Int]) {
        var pieces: [Int] = earlier
        let isFirst: Bool = pieces.isEmpty
        pieces.append(tokens.count)
        while position < bytes.count, !matches(Lexer.longQuote) {
            guard matches(#"\("#) else {
                position = min(position + (matches(#"\"#) ? 2 : 1), bytes.count)
                continue
            }
            position += 2
            interpolations.append(Interpolation(longPieces: pieces))
            add(isFirst ? .stringStart : .stringMiddle, from: start)
            tokens[tokens.count - 1].margin = 0
            return
        }
        guard position < bytes.count else {
            endsTooSoon = true
            return reject(#"this string has no closing """"#, from: start, hint: nil)
        }
        let indentation: Int = bytes[..<position].reversed().prefix(while: \.isIndentation).count
        let isAlone: Bool = bytes[position - indentation - 1] == .lineFeed
        position += 3
        guard isAlone, let margin = UInt16(exactly: indentation) else {
            return reject(
                #"the closing """ must start a line"#, from: start,
                hint: #"put the text on lines of its own, or write it in one line as "text""#)
        }
        add(isFirst ? .string : .stringEnd, from: start)
        for piece in pieces { tokens[piece].margin = margin }
    }
}
