/// sRGB-encoded channels and straight alpha, each in 0...1.
@usableFromInline
package struct Color: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var red: Double
    @usableFromInline package var green: Double
    @usableFromInline package var blue: Double
    @usableFromInline package var alpha: Double

    /// Clamps each channel, and reads NaN as 0.
    @inlinable package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        self.red = Color.clamped(red)
        self.green = Color.clamped(green)
        self.blue = Color.clamped(blue)
        self.alpha = Color.clamped(alpha)
    }

    /// From 0xRRGGBBAA.
    @inlinable package init(rgba: UInt32) {
        self.init(
            red: Double(rgba >> 24) / 255, green: Double(rgba >> 16 & 255) / 255,
            blue: Double(rgba >> 8 & 255) / 255, alpha: Double(rgba & 255) / 255)
    }

    @inlinable package static var clear: Color { Color(rgba: 0) }
    @inlinable package static var black: Color { Color(rgba: 255) }

    /// 0xRRGGBBAA, each channel at its nearest level.
    @inlinable package var rgba: UInt32 {
        Color.level(red) << 24 | Color.level(green) << 16 | Color.level(blue) << 8 | Color.level(alpha)
    }

    /// Premultiplied, with red in the lowest byte.
    @inlinable @inline(__always) package var pixel: UInt32 {
        let opacity: UInt32 = Color.level(alpha)
        func part(_ channel: Double) -> UInt32 { (Color.level(channel) &* opacity &+ 127) / 255 }
        return part(red) | part(green) << 8 | part(blue) << 16 | opacity << 24
    }

    @inlinable package func opacity(_ factor: Double) -> Color {
        Color(red: red, green: green, blue: blue, alpha: alpha * Color.clamped(factor))
    }

    @inlinable package static func level(_ channel: Double) -> UInt32 { UInt32(channel * 255 + 0.5) }

    @inlinable package static func clamped(_ channel: Double) -> Double { channel > 0 ? min(channel, 1) : 0 }
}

/// Where colours are mixed. Both mix with premultiplied alpha.
package enum ColorSpace: String, CaseIterable, Sendable, BitwiseCopyable {
    case oklab, srgb
}
