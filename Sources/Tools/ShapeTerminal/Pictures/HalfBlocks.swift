import ShapeScene

/// Two pixels to a cell: the upper is the colour of a `▀`, and the lower is its background.
struct HalfBlocks {
    private static let cubeLevels: [Int] = [0, 95, 135, 175, 215, 255]

    let hasTrueColor: Bool

    /// The last line has no line end.
    func encode(_ picture: Picture) -> [UInt8] {
        var bytes: [UInt8] = []
        for y in stride(from: 0, to: picture.height, by: 2) {
            if y > 0 { bytes += "\r\n".utf8 }
            var current: (upper: Int, lower: Int) = (-1, -1)
            for x in 0..<picture.width {
                let upper: Int = code(of: picture, x: x, y: y)
                let lower: Int = y + 1 < picture.height ? code(of: picture, x: x, y: y + 1) : -1
                if upper != current.upper { bytes += selection(of: upper, layer: 38).utf8 }
                if lower != current.lower { bytes += selection(of: lower, layer: 48).utf8 }
                current = (upper, lower)
                bytes += "▀".utf8
            }
            bytes += "\u{1B}[0m".utf8
        }
        return bytes
    }

    private func selection(of code: Int, layer: Int) -> String {
        hasTrueColor
            ? "\u{1B}[\(layer);2;\(code >> 16);\(code >> 8 & 255);\(code & 255)m" : "\u{1B}[\(layer);5;\(code)m"
    }

    /// 0xRRGGBB, or the nearest of the 256 colours. Their first 16 follow the user's theme, so they are left out.
    private func code(of picture: Picture, x: Int, y: Int) -> Int {
        let start: Int = (y * picture.width + x) * 4
        let color: SIMD3<Int> = SIMD3(
            Int(picture.bytes[start]), Int(picture.bytes[start + 1]), Int(picture.bytes[start + 2]))
        guard !hasTrueColor else { return color.x << 16 | color.y << 8 | color.z }
        func step(_ level: Int) -> Int { level < 48 ? 0 : max(1, (level - 35) / 40) }
        func distance(to other: SIMD3<Int>) -> Int { ((other &- color) &* (other &- color)).wrappedSum() }
        let red: Int = step(color.x)
        let green: Int = step(color.y)
        let blue: Int = step(color.z)
        let cube: SIMD3<Int> = SIMD3(Self.cubeLevels[red], Self.cubeLevels[green], Self.cubeLevels[blue])
        let grey: Int = min(max((color.wrappedSum() - 9) / 30, 0), 23)
        return distance(to: SIMD3(repeating: 8 + 10 * grey)) < distance(to: cube)
            ? 232 + grey : 16 + 36 * red + 6 * green + blue
    }
}
