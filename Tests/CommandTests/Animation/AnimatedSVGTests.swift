import Foundation
import ShapeScene
import TestSupport
import Testing

@Suite(.serialized) struct AnimatedSVGTests {
    private func expectMatch(_ theirs: Picture, _ ours: Picture, _ place: String) {
        // Viewers antialias more coarsely, so a few edge pixels differ.
        let difference = PictureDifference(theirs, ours, tolerance: 64)
        #expect(difference.mean < 1.5 && difference.outliers < 0.005, "\(place): \(difference)")
    }

    private func expectMatch(_ script: String = "-", source: String = "", _ flags: [String] = [], at times: [Double])
        throws
    {
        let svg = try render(script, source: source, as: "svg", flags)
        let ours = try times.map { try picture(script, source: source, flags + ["--time", "\($0)"]) }
        let theirs = try Browser.pictures(of: svg, at: times, width: ours[0].width, height: ours[0].height)
        for index in times.indices { expectMatch(theirs[index], ours[index], "at \(times[index])") }
        expectMatch(try rsvgPicture(svg), try picture(script, source: source, flags), "not animated")
    }

    private func text(_ source: String, _ flags: [String] = []) throws -> String {
        String(decoding: try render(source: source, as: "svg", flags), as: UTF8.self)
    }

    @Test(arguments: Project.examples) func chromiumPlaysEachExample(example: String) throws {
        // A busy scene is capped at a few frames, which a browser loads in good time.
        let isBusy = try render(example, as: "svg", ["--time", "0.5"]).count > 200_000
        let flags = ["--width", "400", "--fps", isBusy ? "1" : "10", "--motion-blur", "0"]
        let frames =
            try render(example, as: "rgba", ["--width", "1", "--fps", flags[3]]).count
            / render(example, as: "rgba", ["--width", "1", "--time", "0"]).count
        let chosen = Set((isBusy ? [0.5] : [0, 0.15, 0.4, 0.7, 0.99]).map { Int($0 * Double(frames)) })
        try expectMatch(example, flags, at: chosen.sorted().map { Double($0) / (isBusy ? 1 : 10) })
    }

    @Test(arguments: MovingScene.allCases) func everyFrameIsRight(scene: MovingScene) throws {
        try expectMatch(source: scene.source, at: (0..<10).map { Double($0) / 10 })
    }

    @Test(arguments: 0..<5) func nestedMotionIsRight(seed: Int) throws {
        var motion = RandomMotion(random: SeededGenerator(seed: UInt64(seed)))
        try expectMatch(source: motion.script(), at: (0..<10).map { Double($0) / 10 })
    }

    @Test func callsThatComeAndGoAreRight() throws {
        let source = """
            scene(width: 120, height: 60, duration: 1s, fps: 10)
            func card(x, color) { rectangle(30, 30).fill(color).clip(circle(radius: 12 + 6 * t)).position(x + 9 * t, 30) }
            if frame % 4 < 2 { card(20, red) }
            if t > 0.25 { card(40, green) }
            card(60, blue)
            if t < 0.65 { card(80, orange) }
            """
        try expectMatch(source: source, at: (0..<10).map { Double($0) / 10 })
    }

    @Test func aSideThatMovesInADissolveIsNotWrittenForEachFrame() throws {
        let source = "scene(100, 100, duration: 1s)\ntransition(circle(), star(radius: 9).offset(30 * t, 0), 0.5)"
        // Once to be seen, and once in the other side's mask.
        #expect(try text(source).ranges(of: "<polygon").count == 2)
    }

    @Test func extremeNumbersGiveAFileThatViewersRead() throws {
        let source = """
            scene(width: 60, height: 60, duration: 1s, fps: 10)
            let size = [1e-300, 1e-9, 0, 1, 1e9, 1e150, -1][frame % 7]
            rectangle(20, 20).fill(red.opacity(0.3)).scale(x: size, y: 1).skew(x: 89.9999deg * (frame % 2))
            circle(20).trim(size, size + 0.5).stroke(blue, width: 3).offset(x: size)
            line((0, 0), (size, 60)).stroke(linearGradient([red, blue], to: (size, 1)), width: 2)
            """
        try expectMatch(source: source, at: (0..<10).map { Double($0) / 10 })
    }

    @Test(arguments: [("rings", 250), ("hero", 60), ("mountain", 20), ("progress-ring", 20)])
    func examplesAreSmall(name: String, kilobytes: Int) throws {
        let svg = try render("examples/\(name).shape", as: "svg")
        let text = String(decoding: svg, as: UTF8.self)
        #expect(svg.count <= kilobytes * 1000)
        #expect(text.contains("<animate") && !text.contains("<script") && !text.contains("<image"))
        #expect(try render("examples/\(name).shape", as: "svg", ["--jobs", "5"]) == svg)
    }

    @Test func motionGlidesBetweenFramesAndJumpsDoNot() throws {
        let source = """
            scene(width: 120, height: 40, duration: 1s, fps: 10)
            rectangle(10, 40).position(5 + (100 * t + 50) % 100, 20)
            """
        let seen = try Browser.pictures(
            of: render(source: source, as: "svg"), at: [0.25, 0.43, 0.47, 0.95], width: 120, height: 40)
        let lefts = seen.map { picture in (0..<120).first { picture[$0, 20][3] > 128 } }
        #expect(lefts == [75, 90, 0, 45])
    }

    @Test func aSteadySpinIsTwoKeys() throws {
        #expect(try text("scene(duration: 2s); rectangle(90, 40).rotate(t * 1turn)").contains("values=\"0;720\""))
    }

    /// An image cannot be paused, so this one moves too slowly for the moment to matter.
    @Test func anImageElementShowsIt() throws {
        let source = "scene(width: 60, height: 60, duration: 1e6, fps: 1e-5); circle(radius: 20 + 9 * phase).fill(red)"
        let data = Data(try render(source: source, as: "svg")).base64EncodedString()
        let page = "<img style='display:block' src='data:image/svg+xml;base64,\(data)'>"
        expectMatch(try Browser.screenshot(of: page, width: 60, height: 60), try picture(source: source), "at first")
    }

    @Test func aSceneLoopsOrHoldsItsEnd() throws {
        for loops in [true, false] {
            let source = "scene(width: 60, height: 60, duration: 1s, loop: \(loops)); circle(radius: 5 + 20 * t)"
            let later = try Browser.pictures(of: render(source: source, as: "svg"), at: [7.5], width: 60, height: 60)
            expectMatch(later[0], try picture(source: source, ["--time", loops ? "0.5" : "1"]), "loop: \(loops)")
        }
    }

    @Test func aSceneThatNeverChangesIsTheStill() throws {
        let source = "scene(duration: 1s); circle(radius: 40 + 0 * t).trim(to: 0.5).stroke(red)"
        #expect(try text(source) == text(source, ["--time", "0"]))
    }

    @Test func glyphsAndImagesAreStoredOnce() throws {
        let digits = try text("scene(duration: 4s); text(\"\\(frame)\").offset(x: 20 * t)")
        #expect(digits.components(separatedBy: "<path").count - 1 == 10)
        let folder = try TemporaryFolder()
        try folder.write(render(source: "scene(width: 8, height: 8); circle()", as: "png"), to: "dot.png")
        let source =
            "scene(duration: 1s); for i in 0..<frame % 4 { image(\"dot.png\").frame(9, 9).offset(x: 99 * t * i) }"
        let run = try shape("render", "-", "--format", "svg", "-o", "-", "--jobs", "4", input: source, in: folder.path)
        #expect(run.text.components(separatedBy: "base64").count - 1 == 1)
    }

    @Test func noiseGetsAWarningAndThenMeetsTheMemoryLimit() throws {
        let source = """
            scene(width: 200, height: 200, duration: 4s)
            for i in 0..<800 { circle(radius: 2).position(random(0, 200, key: [i, frame]), random(0, 200, key: [frame, i, 1])) }
            """
        let arguments = ["render", "-", "--format", "svg", "-o", "-"]
        let large = try shape(arguments, input: source)
        #expect(large.status == 0 && large.errors.components(separatedBy: "far smaller as mp4").count == 2)
        let limited = try shape(arguments + ["--max-memory", "8MiB"], input: source)
        #expect(limited.status == 1 && limited.output.isEmpty && limited.errors.contains("frames of this animated SVG"))
    }
}
