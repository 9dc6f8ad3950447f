extension Color {
    /// The hue is in turns, and wraps.
    @inlinable package init(hue: Double, saturation: Double, brightness: Double, alpha: Double = 1) {
        let sixths: Double = abs(hue) < 0x1p52 ? (hue - Double(Int(hue)) + (hue < 0 ? 1 : 0)) * 6 : 0
        let top: Double = Color.clamped(brightness)
        let range: Double = top * Color.clamped(saturation)
        self.init(
            red: top - range * Color.clamped(2 - abs(sixths - 3)),
            green: top - range * Color.clamped(abs(sixths - 2) - 1),
            blue: top - range * Color.clamped(abs(sixths - 4) - 1), alpha: alpha)
    }

    package static let named: [(name: String, color: Color)] = [
        ("red", Color(rgba: 0xFF3B_30FF)), ("orange", Color(rgba: 0xFF95_00FF)), ("yellow", Color(rgba: 0xFFCC_00FF)),
        ("green", Color(rgba: 0x34C7_59FF)), ("mint", Color(rgba: 0x00C7_BEFF)), ("teal", Color(rgba: 0x30B0_C7FF)),
        ("cyan", Color(rgba: 0x32AD_E6FF)), ("blue", Color(rgba: 0x007A_FFFF)), ("indigo", Color(rgba: 0x5856_D6FF)),
        ("purple", Color(rgba: 0xAF52_DEFF)), ("pink", Color(rgba: 0xFF2D_55FF)), ("brown", Color(rgba: 0xA284_5EFF)),
        ("gray", Color(rgba: 0x8E8E_93FF)), ("grey", Color(rgba: 0x8E8E_93FF)), ("black", .black),
        ("white", Color(rgba: 0xFFFF_FFFF)), ("clear", .clear),
    ]

    /// `#RRGGBB`, or `#RRGGBBAA` if the colour is not opaque.
    package var hex: String {
        let digits: Substring = String(UInt64(rgba) | 1 << 32, radix: 16, uppercase: true).dropFirst()
        return "#" + (rgba & 255 == 255 ? digits.prefix(6) : digits)
    }
}

extension Color {
    package init?(name: String) {
        guard let entry = Color.named.first(where: { $0.name == name }) else { return nil }
        self = entry.color
    }
}
