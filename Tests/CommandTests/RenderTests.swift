import ShapeCodecs
import ShapeScene
import TestSupport
import Testing

@Suite struct RenderTests {
    /// One pixel, whose red is ten times the frame's number.
    private let counter = "scene(1, 1, duration: 1s, fps: 10, background: rgb(t * 100 / 255, 0, 0))"

    private func frames(_ flags: String..., source: String? = nil) throws -> [Int] {
        let bytes = try render(source: source ?? counter, as: "rgba", flags)
        return stride(from: 0, to: bytes.count, by: 4).map { Int(bytes[$0]) / 10 }
    }

    @Test func theTimelineAndItsParts() throws {
        #expect(try frames() == Array(0..<10))
        #expect(try frames(source: counter.replacing("fps: 10", with: "fps: 10, loop: false")) == Array(0...10))
        #expect(try frames("--frames", "2..<4") == [2, 3])
        #expect(try frames("--frames=2...4") == [2, 3, 4])
        #expect(try frames("--frames", "2-3") == [2, 3])
        #expect(try frames("--frames", "7") == [7])
        #expect(try frames("--time", "2000ms") == [20])
        #expect(try frames("--fps", "5", "--duration", "0.6s") == [0, 2, 4])
        #expect(try frames("--frames", "2-7", "--shard", "2/3") == [4, 5])
    }

    @Test(arguments: [1, 3, 12]) func shardsJoinIntoTheWholeRender(count: Int) throws {
        #expect(try (1...count).flatMap { try frames("--shard", "\($0)/\(count)") } == Array(0..<10))
    }

    @Test func sizeAndBackground() throws {
        let scaled = try picture(source: "scene(40, 20)", ["--width", "10", "--background", "ff8800"])
        #expect((scaled.width, scaled.height) == (10, 5) && scaled[0, 0] == [255, 136, 0, 255])
        #expect(try picture(source: "scene(40, 20); rectangle(10, 10)", ["--scale", "3"]).area == 900)
    }

    @Test func namesOfOutputs() throws {
        let folder = try TemporaryFolder()
        try folder.put(counter, "in/é cole.shape")
        for flags in [
            ["--time", "0"], ["-o", "OUT.PNG"], ["-o", "a/b/%03d.png", "--frames", "8-9"], ["-o", "100%.rgba"],
        ] {
            #expect(try shape(["render", "in/é cole.shape"] + flags, in: folder.path).status == 0)
        }
        #expect(try Set(folder.names()) == ["100%.rgba", "OUT.PNG", "a", "in", "é cole.svg"])
        #expect(try folder.names(in: "a/b") == ["008.png", "009.png"])
        #expect(try Picture(png: folder.read("a/b/009.png"))[0, 0] == [90, 0, 0, 255])
    }

    @Test func parametersAreReadAsTheirType() throws {
        let script = """
            param n = 1; param a = 1deg; param s = "x"; param c = red; param b = true; param k = .a; param p = (0, 0); param l = [1]
            [n, a, s, c, b, k, p, l]
            """
        let values = ["n=-2.5", "a=0.5turn", "s=1 = \"b\"", "c=#0f0", "b=false", "k=wide", "p=3,4", "l=[2, 3]"]
        #expect(
            try shape(["eval", script] + values.flatMap { ["-D", $0] }).text
                == #"[-2.5, 180deg, "1 = \"b\"", #00FF00, false, .wide, (3, 4), [2, 3]]"# + "\n")
        for wrong in ["n=abc", "a=90", "b=1", "n=1/0", "k=1", "m=1", "n"] {
            #expect(try shape("eval", script, "-D", wrong).status == 2, "\(wrong)")
        }
    }

    @Test(arguments: [
        ("rendr a", "did you mean 'render'?"), ("render - --fromat png", "did you mean '--format'?"),
        ("render", "needs SCRIPT"),
        ("render - -o a.tiff", "does not tell the format"), ("render - -o a.png --time soon", "time must be"),
        ("render - -o a.png --frames 0-3", "one frame"), ("render - -o a.rgba --frames 5-10", "0...9"),
        ("render - -o a.rgba --shard 0/2", "--shard must be"), ("render - -o a.rgba --jobs 0", "--jobs must be"),
        ("render - -o a.png --scale 1e9", "16,384"), ("render - -o a.rgba --fps 1e9", "1,000,000 frames"),
        ("render - -o a.png --time 1 --frames 1", "together"), ("render - -o %d.gif", "numbered files"),
        ("doc cirle", "'circle'"),
    ])
    func aWrongCommandLineIsExplained(line: String, message: String) throws {
        let folder = try TemporaryFolder()
        let run = try shape(line.split(separator: " ").map(String.init), input: counter, in: folder.path)
        #expect(run.status == 2 && run.output.isEmpty && run.errors.contains(message), "\(run.errors)")
        #expect(try folder.names() == [])
    }

    @Test func aStillThatReadsTheClockGetsANote() throws {
        #expect(
            try shape("render", "-", "-o", "-", "--format", "svg", input: "circle(t)").errors.contains("no duration"))
        #expect(try shape("render", "-", "-o", "-", "--format", "svg", input: "path { moveTo(1, 1) }").errors == "")
    }

    @Test func cachedConstantsChangeNoResult() throws {
        let source = """
            scene(8, 8, duration: 1s, fps: 8)
            let first = random()
            if frame % 3 == 1 { let skipped = random() }
            let second = random()
            let derived = [second * 2]
            var grown = derived
            grown.append(t)
            let moving = { t }
            let read = moving()
            print(first, derived, grown, read, random())
            """
        let whole = try shape(
            "check", "-", "--jobs", "1", "--quiet", "--diagnostics", "text", input: source + "\ncircle()"
        ).errors
        let alone = try (0..<8).map { try shape("eval", "-", "--time", "\(Double($0) / 8)", input: source).errors }
        #expect(whole == alone.joined() && Set(alone).count == 8)
    }

    @Test func watchingFollowsImportsAndData() throws {
        let folder = try TemporaryFolder()
        try folder.put("import \"lib.shape\"\nscene(1, 1, background: rgb(level, json(\"g.json\"), 0))", "a.shape")
        let run = try folder.bash(
            """
            until_says() { until [ "$(grep -c "$1" log)" -ge "$2" ]; do sleep 0.05; done; }
            echo 'let level = 0' >lib.shape; echo 0 >g.json; touch log
            shape render a.shape -o a.rgba --watch 2>>log &
            until_says wrote 1; echo 'let level = (' >lib.shape
            until_says error 1; echo 'let level = 1' >lib.shape
            until_says wrote 2; echo 1 >g.json
            until_says wrote 3; kill $!
            """)
        #expect(try run.status == 0 && folder.read("a.rgba") == [255, 255, 0, 255])
    }

    @Test func aSaveStartsAWatchedRenderAgain() throws {
        let folder = try TemporaryFolder()
        try folder.put("scene(1, 1, duration: 30000s); for i in 0..<1e7 { _ = t }", "a.shape")
        let run = try folder.bash(
            """
            touch log; shape render a.shape -o a.rgba --watch 2>>log &
            until ls .shape-* 2>&-; do sleep 0.02; done
            echo 'scene(1, 1, background: #f00)' >a.shape
            until grep -q wrote log; do sleep 0.05; done; kill $!
            """)
        #expect(try run.status == 0 && folder.read("a.rgba") == [255, 0, 0, 255])
        #expect(try !folder.text("log").contains("interrupted"))
    }

    @Test func pickingNamesTheShapesUnderAPoint() throws {
        let source = """
            scene(100, 100)
            rectangle().id("back")
            circle(radius: 20).stroke(width: 4).offset(x: 20).rotate(90deg).id("ring")
            rectangle().clip(circle(radius: 5))
            """
        func pick(_ point: String) throws -> String { try shape("pick", "-", point, input: source).text }
        #expect(try pick("50,50") == "- <stdin>:4:1\nring <stdin>:3:1\nback <stdin>:2:1\n")
        #expect(try pick("50,70") == "back <stdin>:2:1\n")
        #expect(try pick("-1,5") == "")
    }
}
