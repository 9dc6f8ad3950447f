import ShapeGeometry

struct Length {
    /// In pixels, at 96 to the inch.
    private static let units: [String: Double] = [
        "": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "rem": 16,
    ]

    private let value: Double
    private let unit: String

    init?(_ text: some StringProtocol) {
        var scanner: ValueScanner = ValueScanner(text)
        guard let length = Length(from: &scanner), scanner.isAtEnd else { return nil }
        self = length
    }

    init?(from scanner: inout ValueScanner) {
        guard let (value, unit) = scanner.quantity(), Length.units[unit] != nil || ["%", "em", "ex"].contains(unit)
        else { return nil }
        (self.value, self.unit) = (value, unit)
    }

    /// Nil unless all of the text is a list of them.
    static func list(_ text: String) -> [Length]? {
        var scanner: ValueScanner = ValueScanner(text)
        let lengths: [Length] = Array(AnyIterator { Length(from: &scanner) })
        return scanner.isAtEnd ? lengths : nil
    }

    var isPercentage: Bool { unit == "%" }

    /// `whole` is what a percentage is of.
    func resolved(of whole: Double, fontSize: Double = 16) -> Double {
        switch unit {
        case "%": value * whole / 100
        case "em": value * fontSize
        case "ex": value * fontSize / 2
        default: value * (Length.units[unit] ?? 1)
        }
    }
}
