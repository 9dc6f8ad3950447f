import TestSupport
import Testing

@Suite struct CheckAndTestTests {
    @Test(arguments: [
        ("scene(duration: 1s); circle(9).offset(x: 50 * t)", "jumps at its seam"),
        ("circle(9).offset(x: 900)", "draws nothing"),
        ("zstack { circle(); star() }.opacity(0)", "draws nothing"),
        ("scene(duration: 1s); circle(wave(1s, -5, 9))", "counts as 0"),
        ("scene(duration: 1s); star().rotate(phase * 72deg)", ""),
        ("scene(duration: 1s, loop: false); circle(9 * t)", ""),
        ("circle(9 * random(1))", "always 1"), ("circle(9 * random(0.5) * random(1, 1))", ""),
        ("func f(a, b) {\n  return a\n  - b\n}\ncircle(f(9, 1))", "3:3: warning: this line never runs"),
        ("func f() {\n  return circle()\n  star()\n}\nf()", ""), ("circle().matched(1) { 2 }", "never runs"),
        ("func unused() { circle() }", ""), ("circle().fill(rgb(255, 128, 0))", "divide by 255"),
    ])
    func checkWarns(script: String, warning: String) throws {
        let run = try shape("check", "-", input: script)
        #expect(
            run.status == 0 && (warning.isEmpty ? run.errors.isEmpty : run.errors.contains(warning)), "\(run.errors)")
        #expect(try shape("check", "-", "--strict", input: script).status == (warning.isEmpty ? 0 : 1))
    }

    @Test func checkSearchesFoldersAndNamesTheFirstFailingTime() throws {
        let folder = try TemporaryFolder()
        #expect(try shape("check", folder.path).status == 1)
        try folder.put("scene(duration: 9s, fps: 4); circle(sqrt(2.1 - t))", "a/b/late.shape")
        try folder.put("func f() { oops }", "lib.shape")
        try folder.put("(", ".hidden/a.shape")
        let run = try shape("check", ".", in: folder.path)
        #expect(run.status == 1 && run.errors.contains("at t = 2.25s") && run.errors.contains("lib.shape:1:12"))
        #expect(run.text == "checked 2 scripts: 2 failed, 0 warnings\n")
    }

    @Test func snapshotsCatchAChangedColourAndAShiftOfOnePixel() throws {
        let folder = try TemporaryFolder()
        try folder.put(
            "param x = 0; param tint = #3060C0\nscene(60, 60, duration: 1s, background: white)\ncircle(15 + t).fill(tint).offset(x)",
            "a.shape")
        try folder.put("func f() { }", "lib.shape")
        func test(_ flags: String...) throws -> ProgramRun { try shape(["test", "."] + flags, in: folder.path) }
        #expect(try test().errors.contains("is missing") && test().status == 1)
        #expect(try test("--update").status == 0)
        #expect(try folder.names(in: "snapshots") == ["0000", "0007", "0015", "0022", "0029"].map { "a-\($0).png" })
        #expect(try test("--exact").status == 0)
        #expect(try test("-D", "x=0.03").status == 0 && test("-D", "x=0.03", "--exact").status == 1)
        #expect(try test("-D", "tint=#3061C0").status == 0 && test("-D", "tint=#3063C0").status == 1)
        #expect(try test("--scale", "2").status == 1 && test("-D", "y=1").status == 2)

        #expect(try test("-D", "x=1", "--report", "report", "--junit", "r.xml").status == 1)
        #expect(try folder.names(in: "report").count == 3 * 5 + 1)
        #expect(try folder.text("report/index.html").contains("src=\"1-a-0000-difference.png\""))
        #expect(
            try folder.bash("xmllint --xpath 'concat(count(//failure), count(//skipped), //testsuite/@tests)' r.xml")
                .text.hasPrefix("516"))
    }

    /// The bar has 2 × 2 × 250 edge pixels, which allows five in specks. A mark on its edge is 51 levels lighter.
    @Test(arguments: [
        ("[(9, 10), (10, 10)]", 0.2, 0), ("[(9, 10), (10, 10), (11, 10)]", 0.2, 1), ("[(9, 10)]", 0.3, 1),
        ("[(9, 15)]", 0.2, 1),
        ("(1...5).map { (9 * $0, 10) }", 0.2, 0), ("(1...6).map { (9 * $0, 10) }", 0.2, 1),
    ])
    func onlyAFewFaintSpecksByAnEdgePass(marks: String, opacity: Double, status: Int) throws {
        let folder = try TemporaryFolder()
        let bar = "scene(250, 30, background: white)\nrectangle(height: 10).fill(#000)\n"
        try folder.put(bar, "a.shape")
        try #require(try shape("test", ".", "--update", in: folder.path).status == 0)
        try folder.put(
            bar + "for p in \(marks) { rectangle(1, 1).fill(white).opacity(\(opacity)).position(p + (0.5, 0.5)) }",
            "a.shape")
        #expect(try shape("test", ".", in: folder.path).status == status)
    }

    @Test func findingOnlyLibrariesFails() throws {
        let folder = try TemporaryFolder()
        try folder.put("func f() { }", "lib.shape")
        #expect(try shape("test", folder.path).status == 1)
    }

    @Test func theReportIsWrittenThoughAParameterIsUnknown() throws {
        let folder = try TemporaryFolder()
        for name in ["a.shape", "b.shape"] { try folder.put("circle()", name) }
        #expect(try shape("test", ".", "--junit", "r.xml", "-D", "nope=1", in: folder.path).status == 2)
        #expect(try folder.text("r.xml").contains("<failure"))
    }
}
