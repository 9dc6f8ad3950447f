import ShapeScene
import Testing

struct ColorTests {
    private let named = Dictionary(uniqueKeysWithValues: Color.named.map { ($0.name, $0.color) })
    private let red = Color(red: 1, green: 0, blue: 0)

    @Test func namedColours() {
        let expected = """
            red #FF3B30 orange #FF9500 yellow #FFCC00 green #34C759 mint #00C7BE teal #30B0C7 cyan #32ADE6 \
            blue #007AFF indigo #5856D6 purple #AF52DE pink #FF2D55 brown #A2845E gray #8E8E93 grey #8E8E93 \
            black #000000 white #FFFFFF clear #00000000
            """
        #expect(Color.named.map { "\($0.name) \($0.color.hex)" }.joined(separator: " ") == expected)
    }

    @Test func mixing() throws {
        let blue = try #require(named["blue"])
        #expect(Color.black.mix(blue, by: 0.35).hex == "#00173A")
        #expect(Color.black.mix(blue, by: 0.35, space: .srgb).hex == "#002B59")
        #expect(red.mix(.clear, by: 0.5).hex == "#FF000080")
        #expect(red.mix(blue, by: 0) == red && red.mix(blue, by: 1) == blue)
        #expect(Color.black.mix(Color(rgba: 0x4040_40FF), by: 2, space: .srgb).hex == "#808080")
        for color in named.values { #expect(PremultipliedColor(color, in: .oklab).color(in: .oklab).hex == color.hex) }
    }

    @Test func gradientsKeepTheirEndsAndHardEdges() {
        let stops = [(Color.clear, 0), (.black, 0.2), (red, 0.6), (.clear, 0.6)].map(GradientStop.init)[1...]
        let colors = [-1, 0.3, 0.6, 2].map { Color(at: $0, in: stops, space: .srgb).hex }
        #expect(colors == ["#000000", "#400000", "#00000000", "#00000000"])
    }

    @Test func hueWraps() {
        let colors = [0.0, 1, 2, 3, -2, 17, -6, 1e300].map { (sixths: Double) in
            Color(hue: sixths / 6, saturation: 1, brightness: 1).hex
        }
        #expect(colors == ["#FF0000", "#FFFF00", "#00FF00", "#00FFFF", "#0000FF", "#FF00FF", "#FF0000", "#FF0000"])
        #expect(Color(hue: 0, saturation: 0.5, brightness: 0.8).hex == "#CC6666")
    }

    @Test func oklchKeepsLightnessAndHueOutsideTheGamut() {
        #expect(Color(lightness: 0.62796, chroma: 0.25768, hue: 29.234 * .pi / 180).hex == "#FF0000")
        let lab = PremultipliedColor(Color(lightness: 0.7, chroma: 5, hue: .pi), in: .oklab).components
        #expect(abs(lab.x - 0.7) < 0.003 && lab.y < -0.1 && abs(lab.z) < 0.003)
    }
}
