import ShapeScene
import TestSupport
import Testing

/// GIF and APNG, written to a stream and decoded by ffmpeg.
@Suite struct AnimatedImageTests {
    private func frames(_ source: String, side: Int = 120) throws -> [Picture] {
        Picture.frames(try render(source: source, as: "rgba"), width: side, height: side)
    }

    @Test(arguments: [MovingScene.paints, .comingAndGoing, .jumps]) func apngIsExact(scene: MovingScene) throws {
        for source in [scene.source, scene.source.replacing("fps: 10", with: "fps: 10, background: white")] {
            let bytes = try render(source: source, as: "apng")
            #expect(try Movie(bytes).frames == frames(source))
            #expect(try render(source: source, as: "apng", ["--jobs", "3"]) == bytes)
        }
    }

    @Test(
        arguments: [("30", [0, 1, 0, 30]), ("29.97", [0, 100, 11, 181]), ("0.5", [0, 2, 0, 1])] as [(String, [UInt8])])
    func apngDelaysAreExactFractions(fps: String, delay: [UInt8]) throws {
        let bytes = try render(source: "scene(8, 8, duration: 4s); circle(radius: t)", as: "apng", ["--fps", fps])
        let control = try #require(bytes.place(of: "fcTL"))
        #expect(Array(bytes[control + 24..<control + 28]) == delay)
    }

    /// The formats store a delay in 16 bits of hundredths, 16 bits of seconds and 24 bits of milliseconds.
    @Test(arguments: [("gif", 655), ("apng", 65_535), ("webp", 16_777)])
    func aFrameThatIsCutShortIsToldOf(format: String, longest: Int) throws {
        func errors(seconds: Int) throws -> String {
            try shape(
                "render", "-", "--format", format, "-o", "-", "--fps", "1/\(seconds)",
                input: "scene(8, 8, duration: \(2 * seconds)); circle(radius: t)"
            ).errors
        }
        #expect(try errors(seconds: longest).isEmpty)
        #expect(try errors(seconds: longest + 1).contains("at most \(longest) seconds"))
    }

    @Test func gifDelaysAddUpAndColoursHoldStill() throws {
        let source = """
            scene(width: 120, height: 120, duration: 1s, background: #123456)
            rectangle(120, 40).fill(linearGradient([red, green, blue], .topLeft, .bottomRight)).offset(y: -40)
            circle(radius: 20).fill(hsb(t, 1, 1)).offset(x: 60 * t - 30, y: 20)
            print("once")
            """
        let run = try shape("render", "-", "--format", "gif", "-o", "-", "--jobs", "1", input: source)
        #expect(run.errors.split(separator: "\n").count == 30)
        #expect(try render(source: source, as: "gif", ["--jobs", "4"]) == run.output)
        let movie = try Movie(run.output)
        #expect(
            movie.lengths.map { Int(($0 * 100).rounded()) } == Array(Array(repeating: [3, 4, 3], count: 10).joined()))
        for (theirs, ours) in zip(movie.frames, try frames(source)) {
            #expect(theirs.bytes.starts(with: movie.frames[0].bytes[..<19_200]), "the top 40 rows")
            #expect(theirs[1, 118] == [0x12, 0x34, 0x56, 255])
            #expect(PictureDifference(theirs, ours).mean < 2)
        }
        #expect(
            zip(movie.frames, try frames(source)).enumerated().allSatisfy {
                $1.0[30 + 2 * $0, 80] == $1.1[30 + 2 * $0, 80]
            })
    }

    @Test(arguments: [MovingScene.jumps, .comingAndGoing, .transforms]) func gifErasesWhatTurnsTransparent(
        scene: MovingScene
    ) throws {
        let (movie, ours) = (try Movie(render(source: scene.source, as: "gif")), try frames(scene.source))
        try #require(movie.frames.count == 10)
        for (theirs, var expected) in zip(movie.frames, ours) {
            for index in stride(from: 3, to: expected.bytes.count, by: 4) {
                expected.bytes[index] = expected.bytes[index] >= 128 ? 255 : 0
            }
            #expect(PictureDifference(theirs, expected).largest <= 24)
        }
    }

    @Test func gifHasAtMostFiftyFramesASecond() throws {
        let source =
            "scene(width: 100, height: 4, duration: 1s, fps: 120, background: white); rectangle(200 * t, 4).position(0, 2)"
        let movie = try Movie(render(source: source, as: "gif"))
        #expect(movie.lengths == Array(repeating: 0.02, count: 50))
        for (index, frame) in movie.frames.enumerated() {
            #expect((0..<100).count { frame[$0, 1][0] < 128 } == 2 * index)
        }
    }

    @Test(arguments: ["gif", "apng"]) func onlyChangesAreStored(format: String) throws {
        let source = """
            scene(width: 300, height: 300, duration: 1s)
            rectangle().fill(angularGradient([red, green, blue])); circle(radius: 3).offset(x: 20 * t)
            """
        let (one, all) = (
            try render(source: source, as: format, ["--time", "0"]), try render(source: source, as: format)
        )
        #expect(all.count < one.count * 3 / 2)
    }

    @Test func aSceneLoopsOrPlaysOnce() throws {
        for loops in [true, false] {
            let source = "scene(8, 8, duration: 1s, loop: \(loops)); circle(radius: 4 * t)"
            #expect(try (render(source: source, as: "gif").place(of: "NETSCAPE2.0") != nil) == loops)
            let apng = try render(source: source, as: "apng")
            let control = try #require(apng.place(of: "acTL"))
            #expect(Array(apng[control + 4..<control + 12]) == [0, 0, 0, loops ? 30 : 31, 0, 0, 0, loops ? 0 : 1])
        }
    }
}
