import TestSupport
import Testing

/// Under a 3 GiB cap on its address space, a hostile script ends with a located error that names a limit.
@Suite(.serialized) struct LimitTests {
    struct Attack: CustomTestStringConvertible {
        let script: String
        let limit: String

        init(_ script: String, _ limit: String) { (self.script, self.limit) = (script, limit) }

        var testDescription: String { String(script.prefix(70)) }
    }

    private static func times(_ count: Int, _ text: String) -> String { String(repeating: text, count: count) }

    private static let attacks = [
        Attack("while true { }", "steps"), Attack("for i in 0..<1e15 { let x = sin(i) }", "steps"),
        Attack("var x = 0; while true { " + times(5000, "x = x * 0.5 + x / 3\n") + "}", "steps"),
        Attack("func f() { f() }; f()", "2,000"),
        Attack("func f(n) { n < 0 ? 0 : f(n - 1) + f(n - 1) }; print(f(90))", "steps"),
        Attack("func f() { f()" + times(1000, " + 1") + " }; print(f())", "131,072"),
        Attack("shape s() in b { while true { lineTo(1, 1) } }; s()", "which is the limit"),
        Attack(times(100_000, "("), "256"), Attack(times(100_000, "[") + times(100_000, "]"), "256"),
        Attack(times(100_000, "if true {"), "256"), Attack(times(100_000, "-") + "1", "256"),
        Attack(times(100_000, #""\("#), "256"),
        Attack("1" + times(200_000, " + 1"), "1,024"), Attack("circle()" + times(200_000, ".offset(1)"), "1,024"),
        Attack("var s = \"a\"; while true { s = s + s }", "memory"),
        Attack(#"var s = "a"; while true { s = "\(s)\(s)" }"#, "memory"),
        Attack("var a = [1]; while true { a = a + a }", "memory"),
        Attack("var g = circle(); while true { g = zstack { g; g } }", "memory"),
        Attack("var g = circle(); for i in 0..<1e6 { g = g.padding(0) }; g", "1,024"),
        Attack("var a = []; for i in 0..<1e6 { a = [a] }", "256"),
        Attack("var a = [1]; for i in 0..<99 { a = [a, a] }; print(a == a)", "steps"),
        Attack("while true { circle() }", "memory"),
        Attack("polygon(1e12)", "steps"), Attack("star(1e12)", "steps"), Attack("ring(1e12, 9) { circle() }", "memory"),
        Attack("grid(1e12) { circle() }", "memory"), Attack("print((0..<1e12).sorted())", "steps"),
        Attack("print(stride(0, 1, 1e-300))", "steps"),
        Attack("circle().stroke(dash: [1e-9])", "which is the limit"), Attack("scene(1e6, 1e6); circle()", "16,384"),
        Attack(#"var s = "\n"; for i in 0..<26 { s += s }; print(s)"#, "steps"),
        Attack(#"let s = "x".padded(1e9)"#, "steps"),
        Attack(#"var r = [:]; r["".padded(1e6)] = 1; while true { let x = r.contains("é") }"#, "steps"),
        Attack("var x = 1e308; while true { let y = x % 3e-300 }", "steps"),
        Attack("while true { let c = oklch(0.7, 0.9, 0.3) }", "steps"),
        Attack("circle().blur(1e9)", "16,384"), Attack("circle().shadow(radius: 1e9)", "16,384"),
        Attack("scene(duration: 1e12); circle()", "1,000,000"),
        Attack("for i in 0..<1e6 { circle().blur(50) }", "which is the limit"),
        Attack("scene(16000, 16000); var g = circle(); for i in 0..<99 { g = g.blur(3) }; g", "which is the limit"),
        Attack(#"for i in 0..<1e9 { text("\(i) and some more words") }"#, "which is the limit"),
        Attack("for i in 0..<1e6 { morph(star(50), circle(), 0.5).inset(1) }", "which is the limit"),
        Attack(#"text("a".padded(2e6))"#, "1 MiB"),
        Attack(#"for i in 0..<1e6 { text("\(i)".padded(2000)).letters { $0.rotate(9deg) } }"#, "which is the limit"),
        Attack(#"for i in 0...10_000 { marker("m\(i)", at: i) }"#, "10,000"),
        Attack("print(simulate(0, rate: 1e9) { $0 + 1 })", "1,000,000"),
        Attack("print(simulate(0) { s in while true { }; s })", "steps"),
        Attack("print(simulate([1], rate: 99) { $0 + $0 }.count)", "KiB"),
        Attack("pixels(1e9, 1) { x, y in red }", "16,384"),
        Attack("pixels(16000, 16000) { x, y in hsb(noise(x, y), 1, 1) }", "which is the limit"),
        Attack("pixels { x, y in while x > 0 { }; red }", "steps"),
        Attack("shape s() in b { lineTo(pathLength(s()), 1) }; s()", "8 deep"),
        Attack("star(20_000).union(star(20_001).rotate(1deg))", "which is the limit"),
        Attack("circle().backdropBlur(1e9)", "16,384"),
        Attack("var g = circle(); for i in 0..<99 { g = g.shadow(radius: 9).rotate3D(9deg) }; g", "which is the limit"),
        Attack("scene(16000, 16000, motionBlur: 180deg); circle().offset(t)", "memory"),
    ]

    private func render(_ script: String, format: String = "rgba", flags: String = "") throws -> ProgramRun {
        let folder = try TemporaryFolder()
        try folder.put(script, "a.shape")
        return try folder.bash("ulimit -v \(3 << 20); shape render a.shape --format \(format) -o /dev/null \(flags)")
    }

    @Test(arguments: attacks) func anAttackMeetsALimit(attack: Attack) throws {
        let run = try render(attack.script, flags: attack.script.contains("simulate") ? "--time 1" : "")
        #expect(
            run.status == 1 && run.errors.contains(/^a\.shape:\d+:\d+: error: .*limit/),
            "\(run.status): \(run.errors.prefix(300))")
        #expect(run.errors.contains(attack.limit), "\(run.errors.prefix(300))")
    }

    @Test(arguments: ["rgba", "svg"]) func aMillionPlainShapesStillRender(format: String) throws {
        let run = try render(
            "for i in 0..<1e6 { circle(radius: 2).fill(red).position(i % 512, i / 2000) }", format: format)
        #expect(run.status == 0, "\(run.errors)")
    }

    @Test func manyJobsFitUnderTheCap() throws {
        #expect(try render("scene(duration: 3s); for i in 0..<2000 { circle(t) }", flags: "--jobs 64").status == 0)
    }

    @Test func theFlagsMoveTheLimits() throws {
        let script = "let list = (0..<100_000).map { i in i }"
        #expect(try render(script, flags: "--max-steps 99000").errors.contains("99,000 steps"))
        #expect(try render(script, flags: "--max-memory 1MiB").errors.contains("1 MiB of memory"))
        #expect(try render(script, flags: "--max-steps 101000 --max-memory 2M").status == 0)
    }

    @Test func aScriptTooLargeIsNotRead() throws {
        let run = try TemporaryFolder().bash("yes | shape check -")
        #expect(run.status == 1 && run.errors.contains("16 MiB"))
    }
}
