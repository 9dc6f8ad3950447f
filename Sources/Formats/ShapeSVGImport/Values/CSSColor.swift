import ShapeGeometry
import ShapeScene

extension Color {
    /// A name, hex digits, `rgb()` or `hsl()`.
    init?(css text: some StringProtocol) {
        let lowered: String = text.lowercased()
        // A profile's colour may follow its sRGB one.
        let first: Substring = lowered.prefix { !$0.isWhitespace }
        guard first.count == lowered.count || lowered.contains("(") else { return nil }
        if first.hasPrefix("#") {
            var digits: [UInt32] = first.dropFirst().compactMap { $0.isASCII ? $0.hexDigitValue.map(UInt32.init) : nil }
            guard digits.count == first.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
            if digits.count <= 4 { digits = digits.flatMap { [$0, $0] } }
            self.init(rgba: (digits + [15, 15]).prefix(8).reduce(0) { $0 << 4 | $1 })
        } else if let named = cssColorNames[String(first)]
            ?? cssColorNames[first.dropLast(2) + (first.hasSuffix("grey") ? "ay" : "?")]
        {
            self.init(rgba: named << 8 | 255)
        } else if first == "transparent" {
            self = .clear
        } else {
            self.init(function: lowered)
        }
    }

    private init?(function text: String) {
        var scanner: ValueScanner = ValueScanner(text)
        let name: String = scanner.word()
        guard scanner.accept("(") else { return nil }
        let hue: Double? = name.hasPrefix("hsl") ? scanner.angle() : nil
        var parts: [(value: Double, unit: String)] = hue == nil ? [] : [(0, "")]
        while let part = scanner.quantity() ?? (scanner.accept("/") ? scanner.quantity() : nil) { parts.append(part) }
        guard scanner.accept(")"), parts.count == 3 || parts.count == 4 else { return nil }
        func share(_ index: Int, of whole: Double) -> Double {
            Color.clamped(parts[index].value / (parts[index].unit == "%" ? 100 : whole))
        }
        let alpha: Double = parts.count == 4 ? share(3, of: 1) : 1
        if let hue {
            let lightness: Double = share(2, of: 100)
            let brightness: Double = lightness + share(1, of: 100) * min(lightness, 1 - lightness)
            self.init(
                hue: hue / (2 * .pi), saturation: 2 * (1 - lightness / brightness), brightness: brightness, alpha: alpha
            )
        } else if name == "rgb" || name == "rgba" {
            self.init(red: share(0, of: 255), green: share(1, of: 255), blue: share(2, of: 255), alpha: alpha)
        } else {
            return nil
        }
    }
}
