/// A number with its unit applied.
package enum Quantity {
    case number(Double)
    case angle(degrees: Double)
}

/// The values of literal tokens.
extension SourceFile {
    package func number(_ token: Token) throws(Fault) -> Quantity {
        // Most are short and whole, and so exact in any order of adding.
        if case let digits = self.bytes(in: token.span), digits.count < 16, digits.allSatisfy(\.isDigit) {
            return .number(digits.reduce(0) { 10 * $0 + Double($1 - UInt8(ascii: "0")) })
        }
        let bytes: [UInt8] = self.bytes(in: token.span).filter { $0 != UInt8(ascii: "_") }
        func isDigit(_ index: Int) -> Bool { index < bytes.count && bytes[index].isDigit }
        var end: Int = bytes.prefix { $0 == UInt8(ascii: ".") || $0.isDigit }.count
        if end + 1 < bytes.count, "eE".utf8.contains(bytes[end]), isDigit(end + 1) || isDigit(end + 2) {
            end += 2
            while isDigit(end) { end += 1 }
        }
        let digits: String = String(decoding: bytes[..<end], as: UTF8.self)
        let unit: String = String(decoding: bytes[end...], as: UTF8.self)
        guard let value = Double(digits) else { throw Fault("this is not a number", at: token.span) }
        func checked(_ result: Double) throws(Fault) -> Double {
            guard result.isFinite else {
                throw Fault("this number is too large", at: token.span, hint: "the largest is about 1.8e308")
            }
            return result
        }
        switch unit {
        case "", "s": return .number(try checked(value))
        case "ms": return .number(try checked(value / 1000))
        case "deg", "°", "º": return .angle(degrees: try checked(value))
        case "turn": return .angle(degrees: try checked(value * 360))
        case "rad": return .angle(degrees: try checked(value / .pi * 180))
        case "px", "pt":
            throw Fault("there is no unit '\(unit)'", at: token.span, hint: "lengths have no unit: write \(digits)")
                .replacing(with: digits)
        default: throw Fault("there is no unit '\(unit)'", at: token.span, hint: hint(forUnit: unit, after: digits))
        }
    }

    private func hint(forUnit unit: String, after digits: String) -> String {
        if digits == "0", unit.hasPrefix("x") { return "write a number in decimal, and a colour as #FF8800" }
        return "the units are s, ms, deg, rad and turn; to multiply, write \(digits) * \(unit)"
    }

    /// 0xRRGGBBAA.
    package func color(_ token: Token) -> UInt32 {
        var digits: [UInt32] = text(in: token.span).compactMap { $0.hexDigitValue.map(UInt32.init) }
        if digits.count <= 4 { digits = digits.flatMap { [$0, $0] } }
        if digits.count == 6 { digits += [15, 15] }
        return digits.reduce(0) { $0 << 4 | $1 }
    }

    /// The text of a string, or of one piece of it, with its escapes read.
    package func string(_ token: Token) throws(Fault) -> String {
        let isFirst: Bool = token.kind == .string || token.kind == .stringStart
        let isLast: Bool = token.kind == .string || token.kind == .stringEnd
        let quote: Int = token.margin == nil ? 1 : 3
        var rest: ArraySlice<UInt8> = bytes(in: token.span).dropFirst(isFirst ? quote : 1).dropLast(isLast ? quote : 2)
        var result: [UInt8] = []
        if let margin = token.margin, isFirst {
            rest = rest.drop(while: \.isIndentation)
            guard rest.popFirst() == .lineFeed else {
                throw Fault(
                    #"the text must start on the line after """"#, at: Span(token.span.start, token.span.start + 3))
            }
            try skip(margin, in: &rest)
        }
        while let byte = rest.popFirst() {
            // A backslash joins two lines, and the last line end belongs to the closing quotes.
            if let margin = token.margin, byte == .lineFeed || (byte == UInt8(ascii: "\\") && rest.first == .lineFeed) {
                if byte != .lineFeed { rest.removeFirst() }
                try skip(margin, in: &rest)
                if byte == .lineFeed, !(isLast && rest.isEmpty) { result.append(byte) }
                continue
            }
            guard byte == UInt8(ascii: "\\") else {
                result.append(byte)
                continue
            }
            let start: UInt32 = base + UInt32(rest.startIndex - 1)
            guard let scalar = readEscape(&rest) else {
                throw Fault(
                    "this is not an escape", at: Span(start, start + 1),
                    hint: #"the escapes are \\ \" \n \t \r \0 \u{1F600} and \(value); paths use /"#)
            }
            result += scalar.utf8
        }
        return String(decoding: result, as: UTF8.self)
    }

    private func skip(_ margin: UInt16, in line: inout ArraySlice<UInt8>) throws(Fault) {
        let found: Int = line.prefix(Int(margin)).prefix(while: \.isIndentation).count
        line.removeFirst(found)
        guard found < margin, line.first != .lineFeed else { return }
        let start: UInt32 = base + UInt32(line.startIndex)
        throw Fault(
            #"this line is indented less than the closing """"#, at: Span(start, start + 1),
            hint: "each line loses the indentation of the closing quotes")
    }

    private func readEscape(_ rest: inout ArraySlice<UInt8>) -> Unicode.Scalar? {
        guard let letter = rest.popFirst().map(Unicode.Scalar.init) else { return nil }
        switch letter {
        case "\\", "\"", "'": return letter
        case "n": return "\n"
        case "t": return "\t"
        case "r": return "\r"
        case "0": return "\0"
        case "u":
            guard rest.popFirst() == UInt8(ascii: "{"), let end = rest.prefix(9).firstIndex(of: UInt8(ascii: "}"))
            else {
                return nil
            }
            defer { rest = rest[(end + 1)...] }
            return UInt32(String(decoding: rest[..<end], as: UTF8.self), radix: 16).flatMap(Unicode.Scalar.init)
        default: return nil
        }
    }
}
