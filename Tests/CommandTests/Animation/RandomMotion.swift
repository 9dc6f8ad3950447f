import TestSupport

/// Writes scripts in which moving shapes, paints and effects are nested in any order.
struct RandomMotion {
    var random: SeededGenerator

    mutating func script() -> String { "scene(width: 120, height: 120, duration: 1s, fps: 10)\n" + graphic(depth: 3) }

    private mutating func pick(_ choices: [String]) -> String { choices[random.int(in: 0...choices.count - 1)] }

    /// Still, steady, swinging or jumping.
    private mutating func number(_ low: Double, _ high: Double) -> String {
        let (a, b) = (random.double(in: low...high), random.double(in: low...high))
        return "lerp(\(a), \(b), \(pick(["0", "t", "t * t", "wave(0.7s, 0, 1)", "(frame * 7 % 4) / 3"])))"
    }

    private mutating func color() -> String { "hsb(\(number(0, 1)), 0.8, 0.9, \(number(0.4, 1.4)))" }

    private mutating func shape() -> String {
        let outline = pick([
            "circle(\(number(10, 35)))", "rectangle(\(number(20, 70)), 40, corner: \(number(-5, 12)))",
            "star(floor(\(number(3, 7))), radius: 35)", "wedge(0deg, \(number(40, 350)) * 1deg, radius: 35)",
        ])
        let colors = "[\(color()), \(color())]"
        let paint = pick([
            color(), color(), "linearGradient(\(colors))", "radialGradient(\(colors))", "angularGradient(\(colors))",
        ])
        let stroke = ".stroke(\(paint), width: \(number(3, 8)), cap: .round, join: .round)"
        return outline + pick([".fill(\(paint))", stroke, ".trim(\(number(-0.3, 0.4)), \(number(0.3, 1.3)))" + stroke])
            + ".scale(x: \(number(0.5, 1.2)), y: \(pick(["1", "-0.8"]))).rotate(\(number(-200, 200)) * 1deg)"
            + ".offset(\(number(-25, 25)), \(number(-25, 25)))"
    }

    private mutating func graphic(depth: Int) -> String {
        guard depth > 0 else { return shape() }
        let (first, second) = (graphic(depth: depth - 1), graphic(depth: depth - 1))
        let both = "zstack { \(first); \(second) }"
        return pick([
            "\(both).opacity(\(number(0.2, 1.3)))", "\(both).clip(circle(\(number(20, 60))))",
            "\(both).blur(\(number(2, 4)))", "\(both).shadow(\(color()), radius: \(number(2, 4)), x: \(number(-6, 6)))",
            "zstack { \(first); \(second).mask(\(shape())) }", "zstack { \(first); \(second).blend(.multiply) }",
            "transition(\(first), \(second), \(number(-0.2, 1.2)))",
            "zstack { let pair = [\(first), \(second)]; pair[frame % 2]; if frame % 3 > 0 { pair[1 - frame % 2] } }",
        ])
    }
}
