import Foundation
import ShapeCodecs
import ShapeScene
import TestSupport
import Testing

/// The growing script, through a pipe.
@Suite struct ReplScriptTests {
    @Test(arguments: Project.examples) func aPipedExampleDrawsTheSame(example: String) throws {
        let (folder, text) = (try TemporaryFolder(), try Project.text(of: example))
        let run = try shape(
            "repl", input: text + ":list\n:time 0.7\n:render \(folder["x.png"])\n", in: Project.root + "/examples")
        #expect(run.status == 0 && run.errors == "" && run.text == text)
        #expect(try folder.read("x.png") == render(example, as: "png", ["--time", "0.7"]))
    }

    /// Lines are parted by `|`.
    @Test(arguments: [
        ("let a = 1|let b = a * 2|let a = 5|b", "10"),
        ("let y = 2 * t|:time 250ms|y|:time", "0.5|0.25s"),
        ("let a = 1|let b = a|let c = 7|func f() { c }|let a = f()|b", "7"),
        ("let a = 2|let b = a + 1|let a = a * a|let a = a * a|b", "17"),
        ("let star = star(5)|let star = star(6)|:list", "let star = star(6)"),
        ("let bounds = [1]|let bounds = [bounds]|bounds", "[[1]]"),
        ("let bounds = 3|let w = bounds|scene(4, 5)|:list", "let bounds = 3|let w = bounds|scene(4, 5)"),
        ("let n = 1|let n = n + [5].map { n in n * 2 }[0] + { func g() { n }; let n = 100; g() }()|n", "111"),
        ("func f(x) { 1 }|modifier f() { 2 }|let f = 3|f + 0.f()", "5"),
        ("let (x, y) = (1, 2)|let x = 7|x + y", "9"),
        ("var n = 1|n = 5|n += 1|n += 1|n|n = 2|n", "7|2"),
        ("var n = 1|n += 1|var n = n * 10|n", "20"),
        ("[1, 2]|:try .count|.last", "[1, 2]|2|2"),
        ("var n = 1|n = 5|var n = 3|n", "3"),
        ("circle()|let w = 9|scene(w, 5)|scene(w, 6)|:list", "let w = 9|scene(w, 6)|circle()"),
        ("let w = canvas.width|scene(width: 40)|w", "40"),
        ("during(2s...3s) { circle() }|during(2s...3s) { 1 }|[]|:list", "nil|[]|during(2s...3s) { circle() }"),
        ("func even(n) { n == 0 ? true : odd(n - 1) }|func odd(n) { n != 0 && even(n - 1) }|odd(7)", "true"),
        ("[3, 1]|// sort them|.sorted()|.first", "1"),
        ("if false { 1 }|else if false { 2 }|else { 3 }", "3"),
        ("param n = 2 in 1...9|let m = n * 2|:set n=4|m|:set|:undo|m", "8|n = 4 in 1...9|4"),
        ("let r = 1|circle(r)|:try star()|:clear|:list|:undo|:list|:reset|:list", "let r = 1|let r = 1|circle(r)"),
        ("let r = 1|circle()|.fill(red)|1 + 1|:undo|:list", "2|let r = 1"),
        ("circle(9).id(\"dot\")|:pick 256, 256|:pick 0,0|:quit|1", "dot <script>:1:1"),
    ])
    func entriesGive(lines: String, output: String) throws {
        let run = try shape("repl", input: lines.replacing("|", with: "\n"))
        #expect(run.text == output.replacing("|", with: "\n") + "\n")
        #expect(run.status == 0 && run.errors == "")
    }

    @Test(arguments: [
        ("let x = 1; let y = nope", "<input>:1:20: error: there is nothing named 'nope'"),
        ("let a = \"text\"", "<script>:2:9: error:"), ("let a = b", "'a' cannot use 'b'"), ("circle(", "<input>:1:8"),
        ("func f() { f() }; f()", "limit"), (":set a=2", "no parameter 'a'"), (":time soon", "'soon'"),
        (":lsit", "':list'"),
        (":load none.shape", "cannot read"), (":render x.bmp", "format"), (":play", "needs a terminal"),
        (":help stra", "'star'"),
        (String(repeating: "(", count: 100_000), "limit"),
    ])
    func anErrorChangesNothing(line: String, message: String) throws {
        let run = try shape("repl", input: "let a = 1\nlet b = a + 1\n\(line)\n:list\n")
        #expect(run.errors.contains(message), "\(run.errors)")
        #expect(run.status == 1 && run.text == "let a = 1\nlet b = a + 1\n")
    }

    @Test func aScriptMayUseWhatItDeclaresLater() throws {
        let script =
            "func big() { dot().scale(factor) }\ndot()\nfunc dot() { circle(9) }\nlet factor = 2\nbig().opacity(0.5)\n"
        let run = try shape("repl", input: script + ":list")
        #expect(run.status == 0 && run.text == script)
    }

    @Test func whatSteersTheScriptIsKept() throws {
        let script = "print(random())\nif t > 1 { return }\ncircle(random(1, 99))\n"
        #expect(try shape("repl", input: script + ":list").text == script)
    }

    @Test func aFailedOutputEndsAPipedSession() throws {
        let run = try ProgramRun(["sh", "-c", "\"$0\" repl >/dev/full", Project.binary], input: Array("1\n2\n".utf8))
        #expect(run.status == 3 && run.errors.split(separator: "\n").count == 1)
    }

    @Test func oldPrintsDoNotRepeat() throws {
        let run = try shape("repl", input: "for i in 1...2 { print(i); circle() }\nprint(1)\nlet a = 1\nprint(1)\n")
        #expect(run.errors == "1\n2\n1\n1\n" && run.text == "")
    }

    @Test(arguments: [
        ("clock-face", "hour=4.5"), ("photos", "chosen=dusk"), ("hexagon", "kind=square"), ("badge", "title=a \"b\""),
    ])
    func aScriptSavedElsewhereDrawsTheSame(name: String, definition: String) throws {
        let (folder, example) = (try TemporaryFolder(), "examples/\(name).shape")
        let run = try shape("repl", example, "-D", definition, input: ":save \(folder["new/a b.shape"])")
        #expect(run.status == 0 && !run.errors.contains("warning"))
        let saved = try picture(folder["new/a b.shape"], ["--root", "/", "--time", "1"])
        #expect(try saved == picture(example, ["-D", definition, "--time", "1"]))
    }

    @Test func saveKeepsCommentsAndOtherFiles() throws {
        let folder = try TemporaryFolder()
        let script =
            "#!/usr/bin/env shape\n// Dot\n\n/// Radius.\nparam r = 1 in 0...9  // small\n/* x */\ncircle(r)\n// End\n"
        try folder.write(script.utf8, to: "a.shape")
        try folder.write("precious".utf8, to: "b.shape")
        let run = try shape(
            "repl", input: ":load a.shape\n:set r=5\n:save b.shape\n:render a.shape --format svg\n:save",
            in: folder.path)
        #expect(try run.status == 1 && folder.read("b.shape") == Array("precious".utf8))
        #expect(try folder.read("a.shape") == Array(script.replacing("r = 1", with: "r = 5").utf8))
        try shape("repl", input: "star()\n:save --force b.shape", in: folder.path)
        #expect(try folder.read("b.shape") == Array("star()\n".utf8))
    }

    @Test func aFlagInsideAQuotedNameIsPartOfIt() throws {
        let folder = try TemporaryFolder()
        try shape("repl", input: "star()\n:save \"a -f b.shape\"", in: folder.path)
        #expect(try folder.text("a -f b.shape") == "star()\n")
    }

    @Test func anImportsParameterIsSetAsInOtherCommands() throws {
        let folder = try TemporaryFolder()
        try folder.put("param size = 1", "theme.shape")
        try folder.put("import \"theme.shape\"\nlet side = size", "middle.shape")
        try folder.put("import \"middle.shape\"\ncircle(side)", "a.shape")
        let run = try shape(
            "repl", "a.shape", "-D", "theme.size=20", input: "side\n:set theme.size=30\nside\n:save b.shape",
            in: folder.path)
        #expect(run.text == "20\n30\n" && run.errors.contains("b.shape -D 'theme.size=30'"), "\(run.text)\(run.errors)")
        #expect(try shape("check", "a.shape", "b.shape", "-D", "theme.size=2", in: folder.path).status == 0)
    }

    @Test func undoingALoadForgetsItsFile() throws {
        let folder = try TemporaryFolder()
        try folder.write("star()".utf8, to: "a.shape")
        let run = try shape("repl", input: "circle()\n:load a.shape\n:undo\n:save\n:save a.shape", in: folder.path)
        #expect(try run.status == 1 && folder.read("a.shape") == Array("star()".utf8))
    }

    @Test func aRejectedEditIsOfferedAgain() throws {
        let editor = "sed -i -e s/oops/3/ -e s/1/oops/"
        #expect(
            try shape("repl", input: "let a = 1\n:edit\na\n:edit\na", environment: ["EDITOR": editor]).text == "1\n3\n")
    }

    @Test func anEditThatIsNoTextStaysInItsFile() throws {
        let folder = try TemporaryFolder()
        let run = try shape(
            "repl", input: "let a = 1\n:edit\na", environment: ["EDITOR": #"printf 'a\0b' >"#, "TMPDIR": folder.path])
        let name = try #require(run.errors.groups(of: #"(shape-\d+\.shape)' stays"#).first?.first, "\(run.errors)")
        #expect(try run.status == 1 && run.text == "1\n" && folder.read(name) == [97, 0, 98])
    }

    @Test func helpIsTheManualsEntry() throws {
        #expect(try shape("repl", input: ":help star").text == shape("doc", "star").text)
    }

    @Test func theManualsTranscriptsAreTrue() throws {
        let blocks = try Project.text(of: "docs/repl.md").groups(of: "(?s)```repl\n(.*?)```").map { $0[0] }
        let steps = blocks.joined().components(separatedBy: PseudoTerminal.prompt).dropFirst()
        try #require(steps.count > 10)
        let terminal = try PseudoTerminal.repl()
        for step in steps {
            let lines = step.split(separator: "\n")
            let expected = lines.dropFirst().joined(separator: "\n").trimmingCharacters(in: .whitespaces)
            #expect(try terminal.answer(String(lines[0])) == expected, "\(lines[0])")
        }
    }
}
