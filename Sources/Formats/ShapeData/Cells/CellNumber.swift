/// What a cell's text is worth with a decimal point, and with a decimal comma. `1.234` is a number either way.
struct CellNumber {
    static let word: CellNumber = CellNumber(withPoint: nil, withComma: nil)

    var withPoint: Double?
    var withComma: Double?

    var isNumber: Bool { withPoint != nil || withComma != nil }

    func value(decimal mark: Character) -> Double? { mark == "." ? withPoint : withComma }
}

extension CellNumber {
    /// `text` has no spaces at its ends. With `readsCodes`, 007 is 7.
    init(_ text: String, readsCodes: Bool = false) {
        var text: String = text
        self = text.withUTF8(Self.plain) ?? Self.spelled(text, readsCodes: readsCodes)
    }

    /// Settles most cells without allocating: short decimals, words and ISO dates. Nil for the rest.
    private static func plain(_ bytes: UnsafeBufferPointer<UInt8>) -> CellNumber? {
        guard let lead = bytes.first, !(UInt8(ascii: "A")...UInt8(ascii: "z")).contains(lead) else { return .word }
        let start: Int = lead == UInt8(ascii: "-") ? 1 : 0
        var digits: Int = 0
        var scale: Double = 1
        var point: Int?
        for index in start..<bytes.count {
            let byte: UInt8 = bytes[index]
            if byte.isDigit, index < 15 {
                digits = digits * 10 + Int(byte - 48)
                if point != nil { scale *= 10 }
            } else if byte == UInt8(ascii: "."), point == nil {
                point = index
            } else {
                return byte == UInt8(ascii: "-") && index > start && index + 1 < bytes.count ? .word : nil
            }
        }
        let whole: Int = (point ?? bytes.count) - start
        guard whole > 0, point != bytes.count - 1, whole == 1 || bytes[start] != 48 else { return nil }
        // Both sides of the division are exact, so it rounds as reading the digits does.
        let signed: Double = start == 1 ? -Double(digits) : Double(digits)
        let mayBeGrouped: Bool = scale == 1000 && whole <= 3 && bytes[start] != 48
        return CellNumber(withPoint: signed / scale, withComma: point == nil || mayBeGrouped ? signed : nil)
    }

    private static func spelled(_ text: String, readsCodes: Bool) -> CellNumber {
        // Minus signs, and the spaces and apostrophes that group digits, each become one byte.
        var bytes: [UInt8] = []
        for scalar in text.unicodeScalars {
            switch scalar {
            case "−", "–": bytes.append(UInt8(ascii: "-"))
            case " ", "\u{A0}", "\u{202F}", "\u{2009}", "'", "’": bytes.append(32)
            case "0"..."9", ".", ",", "+", "-", "e", "E", "(", ")": bytes.append(UInt8(scalar.value))
            case "０"..."９", "．", "，", "＋", "－": bytes.append(UInt8(scalar.value - 0xFEE0))
            default: return .word
            }
        }
        // Accounts write a negative amount as (5) or 5-.
        let minus: UInt8 = UInt8(ascii: "-")
        if bytes.first == UInt8(ascii: "("), bytes.last == UInt8(ascii: ")") {
            bytes = [minus] + bytes.dropFirst().dropLast()
        } else if bytes.last == minus {
            bytes = [minus] + bytes.dropLast()
        }
        let point: UInt8 = UInt8(ascii: ".")
        let comma: UInt8 = UInt8(ascii: ",")
        let withPoint: Double? = value(of: bytes, decimal: point, grouping: comma, readsCodes: readsCodes)
        guard bytes.contains(point) || bytes.contains(comma) else {
            return CellNumber(withPoint: withPoint, withComma: withPoint)
        }
        return CellNumber(
            withPoint: withPoint, withComma: value(of: bytes, decimal: comma, grouping: point, readsCodes: readsCodes))
    }

    /// Nil also for codes that a number would spoil: those with leading zeros, or with more digits than it holds.
    private static func value(of bytes: [UInt8], decimal: UInt8, grouping: UInt8, readsCodes: Bool) -> Double? {
        let sign: ArraySlice<UInt8> = bytes.prefix(
            bytes.first == UInt8(ascii: "-") || bytes.first == UInt8(ascii: "+") ? 1 : 0)
        let whole: ArraySlice<UInt8> = bytes[sign.endIndex...].prefix { $0.isDigit || $0 == grouping || $0 == 32 }
        let rest: ArraySlice<UInt8> = bytes[whole.endIndex...]
        let isPadded: Bool = whole.count > 1 && whole.first == UInt8(ascii: "0")
        guard !isPadded || readsCodes && whole.allSatisfy(\.isDigit), !rest.contains(grouping) else { return nil }
        if let mark = whole.first(where: { !$0.isDigit }) {
            let groups: [ArraySlice<UInt8>] = whole.split(separator: mark, omittingEmptySubsequences: false)
            // In India, all groups but the last have two digits.
            let middle: Int = mark == UInt8(ascii: ",") && groups[1].count == 2 ? 2 : 3
            guard (1...middle).contains(groups[0].count), groups.last?.count == 3,
                groups.dropFirst().dropLast().allSatisfy({ $0.count == middle }), groups.joined().allSatisfy(\.isDigit)
            else { return nil }
        }
        var plain: [UInt8] = Array(sign)
        for byte in whole where byte.isDigit { plain.append(byte) }
        for byte in rest { plain.append(byte == decimal ? UInt8(ascii: ".") : byte) }
        guard let value = Double(String(decoding: plain, as: UTF8.self)), value.isFinite else { return nil }
        return rest.isEmpty && abs(value) >= 0x1p53 && !readsCodes ? nil : value
    }
}
