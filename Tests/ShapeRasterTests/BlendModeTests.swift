import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

/// The formulas of CSS Compositing and Blending, as they are written there.
private enum CSS {
    static func mix(_ mode: BlendMode, _ b: [Double], _ s: [Double]) -> [Double] {
        switch mode {
        case .hue: setLum(setSat(s, sat(b)), lum(b))
        case .saturation: setLum(setSat(b, sat(s)), lum(b))
        case .color: setLum(s, lum(b))
        case .luminosity: setLum(b, lum(s))
        default: zip(b, s).map { mix(mode, $0, $1) }
        }
    }

    static func mix(_ mode: BlendMode, _ b: Double, _ s: Double) -> Double {
        let d: Double = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : b.squareRoot()
        switch mode {
        case .multiply: return b * s
        case .screen: return b + s - b * s
        case .overlay: return mix(.hardLight, s, b)
        case .darken: return min(b, s)
        case .lighten: return max(b, s)
        case .colorDodge: return b == 0 ? 0 : s == 1 ? 1 : min(1, b / (1 - s))
        case .colorBurn: return b == 1 ? 1 : s == 0 ? 0 : 1 - min(1, (1 - b) / s)
        case .hardLight: return s <= 0.5 ? mix(.multiply, b, 2 * s) : mix(.screen, b, 2 * s - 1)
        case .softLight: return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b)
        case .difference: return abs(b - s)
        case .exclusion: return b + s - 2 * b * s
        default: return s
        }
    }

    static func lum(_ c: [Double]) -> Double { 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2] }
    static func sat(_ c: [Double]) -> Double { c.sorted()[2] - c.sorted()[0] }
    static func setSat(_ c: [Double], _ s: Double) -> [Double] {
        c.map { sat(c) > 0 ? ($0 - c.sorted()[0]) * s / sat(c) : 0 }
    }

    static func setLum(_ color: [Double], _ l: Double) -> [Double] {
        var c = color.map { $0 + l - lum(color) }
        let (n, x) = (c.sorted()[0], c.sorted()[2])
        if n < -1e-9 { c = c.map { l + ($0 - l) * l / (l - n) } }
        if x > 1 + 1e-9 { c = c.map { l + ($0 - l) * (1 - l) / (x - l) } }
        return c
    }
}

private let cssModes = BlendMode.allCases.filter { $0 != .plusLighter && $0 != .destinationOut }

@Test(arguments: cssModes) func blendModesFollowCSS(mode: BlendMode) throws {
    var random = SeededGenerator(seed: 3)
    // Fifths stay whole levels when they are premultiplied by these alphas.
    func channels() -> [Double] { (0..<3).map { _ in Double(random.int(in: 0...5)) / 5 } }
    for round in 0..<60 {
        let (b, s) = (channels(), channels())
        let (backdropAlpha, sourceAlpha) = (round % 2 == 0 ? 1 : 200.0 / 255, round % 3 == 0 ? 1 : 100.0 / 255)
        let picture = try draw(side: 3, background: Color(red: b[0], green: b[1], blue: b[2], alpha: backdropAlpha)) {
            let source = Color(red: s[0], green: s[1], blue: s[2], alpha: sourceAlpha)
            $0.group(.blend(mode)) { $0.fill(.box(9, 9), .identity, .color(source)) }
        }
        let (mixed, alpha) = (CSS.mix(mode, b, s), sourceAlpha + backdropAlpha * (1 - sourceAlpha))
        let expected = (0..<3).map { (index: Int) -> Double in
            let source: Double = (1 - backdropAlpha) * s[index] + backdropAlpha * mixed[index]
            return (sourceAlpha * source + backdropAlpha * (1 - sourceAlpha) * b[index]) / alpha
        }
        #expect(distance(picture[2, 2], (expected + [alpha]).map { $0 * 255 }) < 1.7)
    }
}
