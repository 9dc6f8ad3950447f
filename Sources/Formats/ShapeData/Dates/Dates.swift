/// Dates are seconds since 1970 in UTC.
package enum Dates {
    /// The years 1 to 9999.
    package static let range: Range<Double> = -62_135_596_800..<253_402_300_800

    private static let clocks: [String] = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S", "%H:%M"]

    /// Reads ISO 8601: a year, a month or a day, which a time and its offset may follow.
    package static func date(iso text: String) -> Double? {
        let text: String = text.trimmed
        switch text.utf8.prefix(while: \.isDigit).count {
        case 8: return date(from: text, day: "%Y%m%d")
        case 4 where text.utf8.count == 4: return date(from: text, day: "%Y")
        case 4: return date(from: text, day: text.utf8.count == 7 ? "%Y-%m" : "%Y-%m-%d")
        default: return nil
        }
    }

    /// Reads a day by its pattern, and then any time of day.
    static func date(from text: String, day pattern: String) -> Double? {
        var rest: String = text
        var time: CalendarTime = CalendarTime()
        guard time.take(pattern, from: &rest) else { return nil }
        if rest.isEmpty { return time.seconds }
        let isISO: Bool = rest.first == "T"
        guard isISO || rest.first == " " || rest.first == "," else { return nil }
        rest = String(rest.dropFirst()).trimmed
        let digits: Int = rest.utf8.prefix(while: \.isDigit).count
        let compact: [String] = isISO && [2, 4, 6].contains(digits) ? [String("%H%M%S".prefix(digits))] : []
        guard let clock = (clocks + compact).first(where: { time.take($0, from: &rest) }) else { return nil }
        var fraction: Double = 0
        if clock.hasSuffix("%S"), rest.first == "." || rest.first == "," {
            let decimals: Substring = rest.dropFirst().prefix { $0.isASCII && $0.isNumber }
            fraction = Double("0.\(decimals)") ?? 0
            rest = String(rest.dropFirst(1 + decimals.count))
        }
        rest = rest.trimmed
        guard ["", "Z", "UTC", "GMT"].contains(rest) || time.take("%z", from: &rest) && rest.isEmpty else { return nil }
        return time.seconds.map { $0 + fraction }
    }
}
