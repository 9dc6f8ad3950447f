import ShapeGeometry

/// The perceptual colour space of CSS Color 4.
package enum Oklab {
    package typealias Rows = (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>)

    /// From L, a and b to the cube roots of the cones' responses, and from those responses to linear light.
    package static var toRoots: Rows {
        (
            SIMD3(1, 0.3963377774, 0.2158037573), SIMD3(1, -0.1055613458, -0.0638541728),
            SIMD3(1, -0.0894841775, -1.2914855480)
        )
    }
    package static var toLight: Rows {
        (
            SIMD3(4.0767416621, -3.3077115913, 0.2309699292), SIMD3(-1.2684380046, 2.6097574011, -0.3413193965),
            SIMD3(-0.0041960863, -0.7034186147, 1.7076147010)
        )
    }

    static func coordinates(of color: Color) -> SIMD3<Double> {
        let light: SIMD3<Double> = SIMD3(decoded(color.red), decoded(color.green), decoded(color.blue))
        let cones: SIMD3<Double> = SIMD3(
            PortableMath.cbrt(dot(light, 0.4122214708, 0.5363325363, 0.0514459929)),
            PortableMath.cbrt(dot(light, 0.2119034982, 0.6806995451, 0.1073969566)),
            PortableMath.cbrt(dot(light, 0.0883024619, 0.2817188376, 0.6299787005)))
        return SIMD3(
            dot(cones, 0.2104542553, 0.7936177850, -0.0040720468),
            dot(cones, 1.9779984951, -2.4285922050, 0.4505937099),
            dot(cones, 0.0259040371, 0.7827717662, -0.8086757660))
    }

    /// Linear red, green and blue, which may lie outside 0...1.
    static func linearLight(of lab: SIMD3<Double>) -> SIMD3<Double> {
        let roots: SIMD3<Double> = product(toRoots, lab)
        return product(toLight, roots * roots * roots)
    }

    @inline(__always) private static func product(_ rows: Rows, _ vector: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3(
            dot(vector, rows.0.x, rows.0.y, rows.0.z), dot(vector, rows.1.x, rows.1.y, rows.1.z),
            dot(vector, rows.2.x, rows.2.y, rows.2.z))
    }

    private static func dot(_ vector: SIMD3<Double>, _ x: Double, _ y: Double, _ z: Double) -> Double {
        vector.x * x + vector.y * y + vector.z * z
    }

    /// Most colours are written in whole levels, and a power is slow.
    private static let decodedLevels: [Double] = (0...255).map { Color.light(ofChannel: Double($0) / 255) }

    private static func decoded(_ channel: Double) -> Double {
        let level: Int = Int(Color.level(Color.clamped(channel)))
        return Double(level) / 255 == channel ? decodedLevels[level] : Color.light(ofChannel: channel)
    }
}

extension Color {
    /// The linear light of an sRGB channel.
    package static func light(ofChannel channel: Double) -> Double {
        channel <= 0.04045 ? channel / 12.92 : PortableMath.pow((channel + 0.055) / 1.055, 2.4)
    }

    /// Oklch, with the hue in radians. A colour outside sRGB keeps its lightness and hue, and loses chroma.
    package init(lightness: Double, chroma: Double, hue radians: Double, alpha: Double = 1) {
        let direction: Point = Point.polar(1, radians)
        func light(_ chroma: Double) -> SIMD3<Double> {
            Oklab.linearLight(of: SIMD3(Color.clamped(lightness), direction.x * chroma, direction.y * chroma))
        }
        // The slack lets a primary that was written with three digits stay that primary.
        func fits(_ chroma: Double) -> Bool {
            let channels: SIMD3<Double> = light(chroma)
            return channels.min() >= -0.002 * channels.max() && channels.max() <= 1.002
        }
        var inside: Double = Color.clamped(chroma)
        if !fits(inside) {
            var outside: Double = inside
            inside = 0
            for _ in 0..<20 {
                let middle: Double = (inside + outside) / 2
                if fits(middle) { inside = middle } else { outside = middle }
            }
        }
        self.init(linear: light(inside), alpha: alpha)
    }

    init(linear: SIMD3<Double>, alpha: Double) {
        func encoded(_ light: Double) -> Double {
            guard light > 0.0031308 else { return light * 12.92 }
            // The power 1 / 2.4 is a cube root times its own fourth root.
            let root: Double = PortableMath.cbrt(light)
            return 1.055 * root * root.squareRoot().squareRoot() - 0.055
        }
        self.init(red: encoded(linear.x), green: encoded(linear.y), blue: encoded(linear.z), alpha: alpha)
    }
}
