import TestSupport
import Testing

@Suite struct FileTests {
    @Test func importsLoadOnceAndDrawNothing() throws {
        let folder = try TemporaryFolder()
        try folder.put(
            "import \"../base.shape\"\nfunc left() { json(\"n.json\") + base }\nfunc load(path) { json(path) }",
            "lib/left.shape")
        try folder.put(
            "scene(1, 1)\nvar list = []\nfor i in 0..<3 { list.append(i); circle() }\nlet base = list.sum() + random(0, 0)\nprint(1)\nlet once = print(\"once\")",
            "base.shape")
        try folder.put("10", "lib/n.json")
        try folder.put("20", "n.json")
        try folder.put(
            "import \"lib/left.shape\"\nimport \"./base.shape\"\nscene(2, 1)\nprint(left(), load(\"n.json\"), base)",
            "a.shape")
        let run = try shape("render", "a.shape", "--format", "rgba", "-o", "-", in: folder.path)
        #expect(run.errors == "once\n13 20 3\n" && run.output == Array(repeating: 0, count: 8))
    }

    @Test func anImportMaySetTheSceneAndAssert() throws {
        let folder = try TemporaryFolder()
        try folder.put("func setUp() { scene(3, 2) }\nassert(random(0, 0) == 0)", "lib.shape")
        try folder.put("import \"lib.shape\"\nsetUp()\ncircle()", "a.shape")
        #expect(try shape("info", "a.shape", in: folder.path).text.hasPrefix("width: 3\nheight: 2"))
        try folder.put("func setUp() { }\nassert(false)", "lib.shape")
        #expect(try shape("check", "a.shape", in: folder.path).errors.hasPrefix("lib.shape:2:8: error"))
    }

    @Test(arguments: [
        "for i in 0..<1 { assert(OK) }", "if true { circle(random()); print(1); assert(OK) }",
        "switch 1 { case 1: assert(OK) }", "func check(x) { for i in 0..<2 { assert(x) } }\ncheck(OK)",
        "[1].map { x in assert(OK) }", "[1].map { x in assert(OK); x }",
        "for i in 0..<2 { let r = random(); assert(OK) }",
    ])
    func anImportsAssertionsRunWhereverTheyStand(library: String) throws {
        let folder = try TemporaryFolder()
        let script = "import \"lib.shape\"\nrandom()"
        try folder.put(library.replacing("OK", with: "false"), "lib.shape")
        #expect(try shape("eval", script, in: folder.path).errors.contains("error: assertion failed"))
        try folder.put(library.replacing("OK", with: "true"), "lib.shape")
        let run = try shape("eval", script, in: folder.path)
        #expect(try run.errors.isEmpty && run.text == shape("eval", "random()").text)
    }

    @Test func anImportDoesNotRunAFunctionThatAssertsAndDraws() throws {
        let folder = try TemporaryFolder()
        try folder.put("func badge(x) { assert(x > 0); let c = circle(canvas.width / x); c }\nbadge(4)", "lib.shape")
        #expect(try shape("eval", "import \"lib.shape\"; scene(9, 9); 1", in: folder.path).text == "1\n")
    }

    @Test func aSnapshotThatIsALinkIsNotFollowed() throws {
        let folder = try TemporaryFolder()
        try folder.put("kept", "notes.txt")
        try folder.put("circle()", "root/a.shape")
        let run = try folder.bash(
            "mkdir root/snapshots; ln -s ../../notes.txt root/snapshots/a-0000.png; shape test root --update")
        #expect(try run.status == 1 && folder.text("notes.txt") == "kept")
    }

    @Test func aCycleAndAClashShowBothPlaces() throws {
        let folder = try TemporaryFolder()
        try folder.put("\nimport \"b.shape\"", "a.shape")
        try folder.put("import \"a.shape\"", "b.shape")
        let cycle = try shape("check", "a.shape", in: folder.path).errors
        #expect(cycle.contains("b.shape:1:1: error: these imports form a cycle") && cycle.contains("a.shape:2:1: note"))
        try folder.put("func dial() { }", "b.shape")
        for script in ["import \"b.shape\"\nlet dial = 1", "import \"b.shape\"\nfunc dial() { }"] {
            try folder.put(script, "a.shape")
            let clash = try shape("check", "a.shape", in: folder.path).errors
            #expect(clash.contains("a.shape:2:") && clash.contains("b.shape:1:6"), "\(clash)")
        }
    }

    @Test(arguments: ["import PATH", "csv(PATH)", "json(PATH)", "image(PATH)", "text(\"a\", font: PATH)"])
    func noPathLeavesTheRoot(form: String) throws {
        let folder = try TemporaryFolder()
        try folder.put("SECRET", "root-secret/a")
        try folder.put("", "root/a.shape")
        try folder.bash(
            "ln -s ../root-secret/a root/link; ln -s ../root-secret root/folder; ln -s ../nothing root/dangling")
        for path in [
            "../root-secret/a", folder["root-secret/a"], "./link", "folder/a", "folder/missing", "./dangling",
            "../missing", "../root-secret/../root/a.shape", "/dev/zero",
        ] {
            try folder.put(form.replacing("PATH", with: "\"\(path)\""), "root/a.shape")
            let run = try shape("check", "a.shape", in: folder["root"])
            #expect(
                run.status == 1 && run.errors.contains(/^a\.shape:1:\d+: error: .* is outside the root/),
                "\(run.errors)")
        }
    }

    @Test func theRootIsTheCurrentFolderIfTheScriptIsInsideIt() throws {
        let folder = try TemporaryFolder()
        try folder.put("1", "n.json")
        let script = try folder.put("circle(json(\"../n.json\"))", "scenes/a.shape")
        #expect(try shape("check", script, in: folder.path).status == 0)
        #expect(try shape("check", script).status == 1)
        #expect(try shape("check", script, "--root", folder.path).status == 0)
    }

    private static let badFiles: [(String, String, String)] = [
        ("image(\"a\")", "head -c 3000 '\(Project.root)/examples/pictures/dunes.png' >a", "cannot read"),
        ("text(\"a\", font: \"a.ttf\")", "head -c 5000 \"$(fc-match -f '%{file}' 'DejaVu Sans')\" >a.ttf", "a.ttf"),
        ("json(\"a\")", "echo '{\"a\": [1,' >a", "a:"), ("csv(\"a\")", "printf 'x,y\\n1,\"2' >a", "a:2:"),
        ("csv(\"a\")[0].cost", "printf 'item,price\\npen,2' >a", "no field 'cost'"),
        ("csv(\"a\")", "truncate -s 257M a", "256 MiB"),
        (#"csv("a").map { r in r.v }.max()"#, "printf 'n,v\\na,1\\nb,about 2\\nc,3' >a", #""about 2""#),
        ("json(\"a\")", "mkfifo a", "not a plain file"),
        ("json(\"dta.json\")", "touch data.json", "did you mean 'data.json'?"),
        ("image(\"a.png\")", "ffmpeg -v error -f lavfi -i color=s=16400x2 -frames 1 a.png", "16"),
    ]

    @Test(arguments: badFiles) func aBadFileGivesALocatedError(script: String, setUp: String, message: String) throws {
        let folder = try TemporaryFolder()
        try folder.put(script, "a.shape")
        let run = try folder.bash("\(setUp) && shape check a.shape")
        #expect(run.status == 1 && run.errors.hasPrefix("a.shape:1:") && run.errors.contains(message), "\(run.errors)")
    }
}
