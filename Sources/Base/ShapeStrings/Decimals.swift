extension Double {
    /// Exactly `decimals` digits after a point, whatever the locale, and never "-0".
    ///
    /// It rounds the digits that the number prints with, halves away from zero, so 1.005 gives "1.01".
    package func fixed(decimals: Int) -> String {
        guard isFinite else { return description }
        let decimals: Int = Swift.min(Swift.max(decimals, 0), 400)
        let parts: [Substring] = magnitude.description.split(separator: "e")
        let zero: UInt8 = UInt8(ascii: "0")
        var digits: [UInt8] = parts[0].utf8.filter { $0 >= zero }
        let point: Int = parts[0].prefix { $0 != "." }.count + (parts.count > 1 ? Int(parts[1]) ?? 0 : 0)
        // A leading zero takes the carry.
        let padding: Int = 1 + Swift.max(0, -point)
        let kept: Int = padding + point + decimals
        digits.insert(contentsOf: repeatElement(zero, count: padding), at: 0)
        digits.append(contentsOf: repeatElement(zero, count: Swift.max(0, kept + 1 - digits.count)))
        let roundsUp: Bool = digits[kept] >= zero + 5
        digits.removeSubrange(kept...)
        if roundsUp, let last = digits.lastIndex(where: { $0 != zero + 9 }) {
            digits[last] += 1
            for index in last + 1..<kept { digits[index] = zero }
        }
        let first: Int? = digits.firstIndex { $0 != zero }
        digits.removeFirst(Swift.min(first ?? kept, kept - decimals - 1))
        if decimals > 0 { digits.insert(UInt8(ascii: "."), at: digits.count - decimals) }
        return (self < 0 && first != nil ? "-" : "") + String(decoding: digits, as: UTF8.self)
    }

    /// At most `decimals` digits after the point, as `appendDecimal` writes them.
    package func compact(decimals: Int) -> String {
        var bytes: [UInt8] = []
        bytes.appendDecimal(self, decimals: decimals)
        return String(decoding: bytes, as: UTF8.self)
    }
}

extension [UInt8] {
    /// Appends a number rounded to `decimals` places, with no trailing zeros and never as "-0". One that would need
    /// more than 15 digits is written in full, perhaps with an exponent.
    package mutating func appendDecimal(_ value: Double, decimals: Int) {
        var places: Int = Swift.max(decimals, 0)
        var factor: Double = 1
        for _ in 0..<Swift.min(places, 22) { factor *= 10 }
        let scaled: Double = abs(value) * factor + 0.5
        guard scaled < 1e15, places <= 22 else {
            let text: String = value == 0 ? "0" : value.description
            append(contentsOf: text.utf8.dropLast(text.hasSuffix(".0") ? 2 : 0))
            return
        }
        var rest: Int = Int(scaled)
        if value < 0, rest != 0 { append(UInt8(ascii: "-")) }
        while places > 0, rest % 10 == 0 {
            rest /= 10
            places -= 1
        }
        let start: Int = count
        repeat {
            append(UInt8(ascii: "0") + UInt8(rest % 10))
            rest /= 10
            places -= 1
            if places == 0 { append(UInt8(ascii: ".")) }
        } while rest > 0 || places >= 0
        for offset in 0..<(count - start) / 2 { swapAt(start + offset, count - 1 - offset) }
    }
}

extension Double {
    /// Nil unless the text is a finite decimal number. `Double(_:)` alone also takes hex, `inf` and `nan`.
    package init?(decimal text: some StringProtocol) {
        guard text.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let number = Double(text), number.isFinite else {
            return nil
        }
        self = number
    }
}

extension String {
    package func zeroPadded(to length: Int) -> String {
        String(repeating: "0", count: Swift.max(0, length - count)) + self
    }
}
