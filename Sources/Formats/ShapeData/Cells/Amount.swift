/// A number that may carry a currency or a percent sign, such as `$1,200.50`, `1.234,5 €` or `12%`.
package struct Amount {
    /// `leads` says that the unit stands before the number.
    private typealias Parts = (number: String, unit: String, leads: Bool)

    private static let currencies: Set<String> = [
        "AED", "ARS", "AUD", "BRL", "CAD", "CHF", "CLP", "CNY", "COP", "CZK", "DKK", "EUR", "GBP", "HKD", "HUF", "IDR",
        "ILS", "INR", "JPY", "KRW", "MXN", "NGN", "NOK", "NZD", "PLN", "RMB", "RON", "RUB", "SAR", "SEK", "SGD", "THB",
        "TRY", "TWD", "UAH", "USD", "ZAR", "Fr.", "Ft", "Kč", "kr", "kr.", "lei", "Rp", "Rs", "Rs.", "zł", "円", "元",
    ]
    private static let pointCurrencies: Set<String> = ["$", "US$", "£", "¥", "₹"]
    private static let longest: Int = 64

    let number: CellNumber
    /// Empty for a plain number.
    package let unit: String
    /// A comma in `$1,200` groups thousands, unless something else says otherwise.
    let suggestsPoint: Bool

    /// With `readsCodes`, 007 is 7.
    package init?(_ text: String, readsCodes: Bool = true) {
        let text: String = text.trimmed
        let plain: CellNumber = CellNumber(text, readsCodes: readsCodes)
        if plain.isNumber {
            self.init(plain)
            return
        }
        guard text.utf8.count <= Self.longest, let parts = Self.usualParts(of: text) ?? Self.parts(of: text) else {
            return nil
        }
        let bare: CellNumber = CellNumber(parts.number, readsCodes: true)
        guard bare.isNumber else { return nil }
        self.init(bare, parts: parts)
    }

    private init(_ bare: CellNumber, parts: Parts) {
        unit = parts.unit
        number =
            unit == "%"
            ? CellNumber(withPoint: bare.withPoint.map(Self.hundredth), withComma: bare.withComma.map(Self.hundredth))
            : bare
        suggestsPoint =
            parts.leads && bare.withPoint != nil && parts.number.utf8.contains(UInt8(ascii: ","))
            && Self.pointCurrencies.contains(unit)
    }

    init(_ plain: CellNumber) {
        number = plain
        unit = ""
        suggestsPoint = false
    }

    /// Nil if its mark could be decimal or could group thousands.
    package var value: Double? {
        guard let point = number.withPoint else { return number.withComma }
        return suggestsPoint || number.withComma == nil || number.withComma == point ? point : nil
    }

    /// Nil if it is no number with that mark.
    package func value(decimal mark: Character) -> Double? { number.value(decimal: mark) }

    /// `$5` and `5%`, which are much quicker to find than the rest.
    private static func usualParts(of text: String) -> Parts? {
        guard let first = text.utf8.first, let last = text.utf8.last else { return nil }
        if first == UInt8(ascii: "$"), last.isDigit, text.utf8.dropFirst().first?.isDigit == true {
            return (String(Substring(text.utf8.dropFirst())), "$", true)
        }
        guard last == UInt8(ascii: "%"), first.isDigit, text.utf8.dropLast().last?.isDigit == true else { return nil }
        return (String(Substring(text.utf8.dropLast())), "%", false)
    }

    private static func parts(of text: String) -> Parts? {
        if text.utf8.first?.isDigit == true, text.utf8.last?.isDigit == true { return nil }
        guard text.utf8.contains(where: { $0.isDigit || $0 == UInt8(ascii: "-") || $0 >= 128 }) else { return nil }
        let scalars: [Unicode.Scalar] = Array(text.unicodeScalars)
        guard let first = scalars.firstIndex(where: isDigit), let last = scalars.lastIndex(where: isDigit)
        else {
            // Accounts write no money as `$ -`.
            let alone: (marks: String, unit: String) = split(scalars[...])
            return alone.marks == "-" && isCurrency(alone.unit) ? ("0", alone.unit, true) : nil
        }
        let head: (marks: String, unit: String) = split(scalars[..<first])
        let tail: (marks: String, unit: String) = split(scalars[(last + 1)...])
        let units: [String] = [head.unit, tail.unit].filter { !$0.isEmpty }
        let isPercent: Bool = units == ["%"] || units == ["％"]
        guard !units.isEmpty, isPercent || units.allSatisfy(isCurrency) else { return nil }
        var number: String = head.marks
        for scalar in scalars[first...last] { number.unicodeScalars.append(scalar) }
        return (number + tail.marks, isPercent ? "%" : units.joined(separator: " "), tail.unit.isEmpty)
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool {
        ("0"..."9").contains(scalar) || ("０"..."９").contains(scalar)
    }

    /// Parts what stands beside the digits into that which belongs to the number, and the rest.
    private static func split(_ scalars: ArraySlice<Unicode.Scalar>) -> (marks: String, unit: String) {
        var marks: String = ""
        var unit: String = ""
        for scalar in scalars where !scalar.properties.isWhitespace {
            let endsAbbreviation: Bool = scalar == "." && unit.last?.isLetter == true
            if "+-−–－＋().,".unicodeScalars.contains(scalar), !endsAbbreviation {
                marks.unicodeScalars.append(scalar)
            } else {
                unit.unicodeScalars.append(scalar)
            }
        }
        return (marks, unit)
    }

    /// A code, or a symbol that a country's letters may precede, as in `US$`.
    private static func isCurrency(_ unit: String) -> Bool {
        guard unit.last?.isCurrencySymbol == true else { return currencies.contains(unit) }
        return unit.count <= 4 && unit.dropLast().allSatisfy { $0.isASCII && $0.isUppercase }
    }

    /// Moving the point gives 0.123 for 12.3, where dividing gives 0.12300000000000001.
    private static func hundredth(_ value: Double) -> Double { Double("\(value)e-2") ?? value / 100 }
}
