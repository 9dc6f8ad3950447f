import ShapeGeometry
import ShapeStrings

/// Reads the numbers, words and signs of an attribute or a CSS value.
struct ValueScanner {
    /// Products of a few such numbers stay finite.
    private static let largest: Double = 1e38

    private var rest: ArraySlice<UInt8>

    init(_ text: some StringProtocol) { rest = Array(text.utf8)[...] }

    /// All the numbers of a list, up to anything else.
    static func numbers(in text: some StringProtocol) -> [Double] {
        var scanner: ValueScanner = ValueScanner(text)
        return Array(AnyIterator { scanner.number() })
    }

    var isAtEnd: Bool { rest.allSatisfy { $0 <= 32 } }

    /// Passes over spaces and commas first, as do the others.
    mutating func number() -> Double? {
        skipSeparators()
        var end: Int = rest.startIndex
        func skip(_ isWanted: (UInt8) -> Bool, most: Int = .max) -> Int {
            let count: Int = rest[end...].prefix(most).prefix(while: isWanted).count
            end += count
            return count
        }
        _ = skip(\.isSign, most: 1)
        var digits: Int = skip(\.isDigit)
        if skip({ $0 == UInt8(ascii: ".") }, most: 1) == 1 { digits += skip(\.isDigit) }
        let mantissaEnd: Int = end
        // The "e" of "1em" is no exponent.
        if skip({ $0 | 32 == UInt8(ascii: "e") }, most: 1) == 1 {
            _ = skip(\.isSign, most: 1)
            if skip(\.isDigit) == 0 { end = mantissaEnd }
        }
        guard digits > 0, let value = Double(decimal: String(decoding: rest[..<end], as: UTF8.self)),
            abs(value) <= ValueScanner.largest
        else { return nil }
        rest = rest[end...]
        return value
    }

    /// A number and the unit right after it, in lower case.
    mutating func quantity() -> (value: Double, unit: String)? {
        number().map { ($0, take { $0.isLetter || $0 == UInt8(ascii: "%") }.lowercased()) }
    }

    mutating func word() -> String {
        skipSeparators()
        return take { $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "-") }
    }

    mutating func accept(_ sign: Unicode.Scalar) -> Bool {
        skipSeparators()
        guard rest.first == UInt8(ascii: sign) else { return false }
        rest.removeFirst()
        return true
    }

    /// In radians. A bare number is in degrees.
    mutating func angle() -> Double? {
        guard let (value, unit) = quantity() else { return nil }
        return ["": 360, "deg": 360, "grad": 400, "rad": 2 * Double.pi, "turn": 1][unit].map { value / $0 * 2 * .pi }
    }

    private mutating func take(while isWanted: (UInt8) -> Bool) -> String {
        let taken: ArraySlice<UInt8> = rest.prefix(while: isWanted)
        rest = rest[taken.endIndex...]
        return String(decoding: taken, as: UTF8.self)
    }

    private mutating func skipSeparators() { rest = rest.drop { $0 <= 32 || $0 == UInt8(ascii: ",") } }
}

extension UInt8 {
    fileprivate var isDigit: Bool { (48...57).contains(self) }
    fileprivate var isLetter: Bool { (97...122).contains(self | 32) }
    fileprivate var isSign: Bool { self == UInt8(ascii: "+") || self == UInt8(ascii: "-") }
}
