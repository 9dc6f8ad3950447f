import TestSupport
import Testing

/// Whatever goes wrong, the old output stays whole and nothing is left behind.
@Suite struct FaultTests {
    private func folder(script: String = "scene(400, 400, duration: 9000s); circle(t)") throws -> TemporaryFolder {
        let folder = try TemporaryFolder()
        try folder.put(script, "a.shape")
        try folder.put("old", "out.rgba")
        return folder
    }

    private func expectUntouched(_ folder: TemporaryFolder) throws {
        #expect(try folder.names() == ["a.shape", "out.rgba"])
        #expect(try folder.text("out.rgba") == "old")
    }

    @Test(arguments: [
        "circle(", "circle(\"a\")", "circle(1 / 0)", "circle([1][1])", "func f() { f() }\nf()", "while true { }",
        "scene(9, 9, duration: 1s)\nassert(t < 0.5)",
    ])
    func aScriptError(script: String) throws {
        let folder = try folder(script: script)
        let run = try shape("render", "a.shape", "-o", "out.rgba", in: folder.path)
        #expect(run.status == 1 && run.errors.contains(#/^a\.shape:\d+:\d+: error: /#), "\(run.errors)")
        try expectUntouched(folder)
    }

    @Test(arguments: [("INT", 130), ("TERM", 143)]) func aSignal(name: String, status: Int) throws {
        let folder = try folder(script: "scene(1, 1, duration: 9000s); for i in 0..<1e6 { }")
        let run = try folder.bash(
            "shape render a.shape -o out.rgba & until ls .shape-* 2>&-; do sleep 0.02; done >/dev/null; kill -\(name) $!; wait $!"
        )
        #expect(run.status == status)
        try expectUntouched(folder)
    }

    @Test(arguments: ["apng", "png", "gif", "mp4"]) func aPictureThatTheSystemHasNoRoomFor(format: String) throws {
        let folder = try folder(script: "scene(8192, 8192, duration: 0.1s); circle(9 * t)")
        let run = try folder.bash("ulimit -v 1048576; shape render a.shape --format \(format) -o out.rgba")
        #expect(run.status == 3 && run.errors.contains("8192 × 8192 pixels need"), "\(run.errors)")
        try expectUntouched(folder)
    }

    @Test func layersThatTheSystemHasNoRoomFor() throws {
        let folder = try folder(script: "scene(8000, 8000); rectangle().blur(1).blur(1).blur(1)")
        let run = try folder.bash("ulimit -v 1048576; shape render a.shape --max-memory 8G -o out.rgba")
        #expect(run.status == 3 && run.errors.contains("does not grant the memory"), "\(run.errors)")
        try expectUntouched(folder)
    }

    @Test(arguments: [
        #"image("f/\(9 - frame).png")"#, #"assert(frame < 9); if t < 0 { image("f/0.png") }"#, #"image("f/0.png")"#,
    ])
    func aSeriesIsReplacedWholeOrNotAtAll(drawing: String) throws {
        let folder = try TemporaryFolder()
        try folder.put("scene(2, 2, duration: 1s, fps: 10); rectangle().fill(hsb(t, 1, 1))", "old.shape")
        try folder.put("scene(4, 4, duration: 1s, fps: 10); \(drawing)", "new.shape")
        try #require(try shape("render", "old.shape", "-o", "f/%d.png", in: folder.path).status == 0)
        let before = try folder.names(in: "f").map { try folder.read("f/" + $0) }
        #expect(try shape("render", "new.shape", "-o", "f/%d.png", in: folder.path).status != 0)
        #expect(try before.count == 10 && folder.names(in: "f").map { try folder.read("f/" + $0) } == before)
    }

    @Test func theReplDoesNotRenderOverItsScript() throws {
        let folder = try folder(script: "circle()")
        let run = try shape("repl", "a.shape", input: ":render a.shape --format svg", in: folder.path)
        #expect(try run.errors.contains("is the script itself") && folder.text("a.shape") == "circle()")
    }

    @Test func aFullDisk() throws {
        let folder = try folder()
        let limited = try folder.bash("ulimit -f 1000; shape render a.shape -o out.rgba")
        #expect(limited.status == 3 && limited.errors.contains("cannot write 'out.rgba'"))
        try expectUntouched(folder)
        let full = try folder.bash("shape render a.shape --format rgba -o - >/dev/full")
        #expect(full.status == 3 && full.errors.contains("no space left"))
    }

    /// Some versions of Swift's runtime read the command line from /proc.
    @Test(.enabled("a user may make a mount namespace") { try TemporaryFolder().bash("unshare -rm true").status == 0 })
    func aSystemWithoutProcNeverPassesInSilence() throws {
        let run = try folder().bash("unshare -rm sh -c 'mount -t tmpfs none /proc && shape --version </dev/null'")
        let refuses = run.status == 3 && run.errors.contains("mount /proc")
        #expect(refuses || run.text.hasPrefix("shape "), "\(run.errors)")
    }

    @Test func aReadOnlyFolder() throws {
        let folder = try folder()
        // Root may write anywhere, unless it gives up that power.
        let run = try folder.bash(
            """
            chmod a-w .; trap 'chmod u+w .' EXIT
            $([ $EUID = 0 ] && echo setpriv --bounding-set -dac_override) shape render a.shape -o out.rgba
            """)
        #expect(run.status == 3 && run.errors.contains("permission denied"), "\(run.errors)")
        try expectUntouched(folder)
    }

    @Test func aClosedPipe() throws {
        #expect(
            try folder().bash("shape render a.shape --format rgba -o - | head -c 10 >/dev/null; exit ${PIPESTATUS[0]}")
                .status == 3)
    }

    @Test func anOutputNeverReplacesAnInput() throws {
        let folder = try folder(script: "let data = json(\"data.svg\"); scene(1, 1)")
        try folder.put("[]", "data.svg")
        let script = try folder.text("a.shape")
        for output in ["a.shape", "./link.svg", "data.svg"] {
            #expect(
                try folder.bash("ln -sf a.shape link.svg; shape render a.shape --format svg -o \(output)").status == 2)
        }
        #expect(try folder.text("a.shape") == script && folder.text("data.svg") == "[]")
    }

    @Test func linksAndPipesAreWrittenThrough() throws {
        let run = try folder(script: "scene(1, 1, background: #41424344)").bash(
            """
            set -e; chmod 600 out.rgba; ln -s out.rgba link.rgba; mkfifo pipe.rgba
            shape render a.shape -o link.rgba; test -L link.rgba; wc -c <out.rgba; stat -c %a out.rgba
            shape render a.shape -o pipe.rgba & wc -c <pipe.rgba; wait; test -p pipe.rgba
            """)
        #expect(run.status == 0 && run.text == "4\n600\n4\n")
    }
}
