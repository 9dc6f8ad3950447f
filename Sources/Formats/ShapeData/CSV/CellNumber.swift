/// What a cell's text is worth with a decimal point, and with a decimal comma. `1.234` is a number either way.
struct CellNumber {
    let withPoint: Double?
    let withComma: Double?

    var isNumber: Bool { withPoint != nil || withComma != nil }

    init(_ cell: CSVCell) {
        // Minus signs, and the spaces and apostrophes that group digits, each become one byte.
        var bytes: [UInt8] = []
        for scalar in cell.trimmed.unicodeScalars {
            switch scalar {
            case "−", "–": bytes.append(UInt8(ascii: "-"))
            case " ", "\u{A0}", "\u{202F}", "\u{2009}", "'", "’": bytes.append(32)
            case "0"..."9", ".", ",", "+", "-", "e", "E", "(", ")": bytes.append(UInt8(scalar.value))
            case "０"..."９", "．", "，", "＋", "－": bytes.append(UInt8(scalar.value - 0xFEE0))
            default:
                withPoint = nil
                withComma = nil
                return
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
        withPoint = Self.value(of: bytes, decimal: point, grouping: comma)
        withComma =
            bytes.contains { $0 == point || $0 == comma }
            ? Self.value(of: bytes, decimal: comma, grouping: point) : withPoint
    }

    /// Nil also for codes that a number would spoil: those with leading zeros, or with more digits than it holds.
    private static func value(of bytes: [UInt8], decimal: UInt8, grouping: UInt8) -> Double? {
        let sign: ArraySlice<UInt8> = bytes.prefix(
            bytes.first == UInt8(ascii: "-") || bytes.first == UInt8(ascii: "+") ? 1 : 0)
        let whole: ArraySlice<UInt8> = bytes[sign.endIndex...].prefix { $0.isDigit || $0 == grouping || $0 == 32 }
        let rest: ArraySlice<UInt8> = bytes[whole.endIndex...]
        guard !(whole.count > 1 && whole.first == UInt8(ascii: "0")), !rest.contains(grouping) else { return nil }
        if let mark = whole.first(where: { !$0.isDigit }) {
            let groups: [ArraySlice<UInt8>] = whole.split(separator: mark, omittingEmptySubsequences: false)
            // In India, all groups but the last have two digits.
            let middle: Int = mark == UInt8(ascii: ",") && groups[1].count == 2 ? 2 : 3
            guard (1...middle).contains(groups[0].count), groups.last?.count == 3,
                groups.dropFirst().dropLast().allSatisfy({ $0.count == middle }), groups.joined().allSatisfy(\.isDigit)
            else { return nil }
        }
        var plain: [UInt8] = Array(sign)
        plain += whole.filter(\.isDigit)
        plain += rest.map { $0 == decimal ? UInt8(ascii: ".") : $0 }
        guard let value = Double(String(decoding: plain, as: UTF8.self)), value.isFinite else { return nil }
        return rest.isEmpty && abs(value) >= 0x1p53 ? nil : value
    }
}
