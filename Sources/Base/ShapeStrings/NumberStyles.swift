extension Double {
    /// Such as 1.2M. With no `decimals` it has one, unless that is 0.
    package func abbreviated(decimals: Int?) -> String {
        let units: [(suffix: String, size: Double)] = [("", 1), ("K", 1e3), ("M", 1e6), ("B", 1e9), ("T", 1e12)]
        var text: String = ""
        for unit in units {
            let digits: String = (self / unit.size).fixed(decimals: decimals ?? 1)
            text = (decimals == nil && digits.hasSuffix(".0") ? String(digits.dropLast(2)) : digits) + unit.suffix
            // The rounded digits decide, so that 999,999 is 1M and not 1000K.
            if digits.drop(while: { $0 == "-" }).prefix(while: \.isNumber).count <= 3 { break }
        }
        return text
    }
}

extension String {
    /// With a comma between the thousands of the number that it starts with.
    package var withGroupedDigits: String {
        var bytes: [UInt8] = Array(utf8)
        let start: Int = hasPrefix("-") ? 1 : 0
        let end: Int = bytes[start...].firstIndex { !(48...57).contains($0) } ?? bytes.count
        for index in stride(from: end - 3, to: start, by: -3) { bytes.insert(UInt8(ascii: ","), at: index) }
        return String(decoding: bytes, as: UTF8.self)
    }
}
