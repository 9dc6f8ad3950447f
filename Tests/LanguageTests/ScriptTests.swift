import ShapeCodecs
import ShapeKit
import ShapeScene
import Synchronization
import TestSupport
import Testing

@Suite struct ScriptTests {
    @Test func theCasesAreFound() { #expect(ScriptCase.all.count > 100) }

    @Test(arguments: ScriptCase.all) func aScriptDoesWhatItsCommentsSay(script: ScriptCase) throws {
        let kinds = ["expect", "error", "area", "ink", "pixel", "like"]
        try #require(kinds.contains { !script.notes($0).isEmpty }, "this case expects nothing")
        let printed = Mutex("")
        var options = Script.Options()
        options.maxSteps = 1_000_000
        options.maxMemory = 64 << 20
        options.print = { text in printed.withLock { $0 += text } }
        let time = script.numbers("at").first?.first ?? 0
        var diagnostics: [Diagnostic] = []
        do {
            let loaded = try Script(source: script.source, options: options)
            let svg = try loaded.svg(at: time)
            let lines = printed.withLock { $0 }
            // The second run uses the constants that the first one cached.
            #expect(try loaded.svg(at: time) == svg)
            #expect(printed.withLock { $0 } == lines + lines)
            try checkPicture(of: loaded, svg: svg, at: time, against: script)
            printed.withLock { $0 = lines }
        } catch let error as ShapeError {
            diagnostics = error.diagnostics
        }
        #expect(printed.withLock { $0 } == script.notes("expect").map { $0.text + "\n" }.joined())
        try #require(diagnostics.map(\.location?.line) == script.notes("error").map(\.line), "\(diagnostics)")
        for (diagnostic, note) in zip(diagnostics, script.notes("error")) {
            #expect(diagnostic.message.contains(note.text))
        }
        for note in script.notes("hint") {
            let hint = diagnostics.last { ($0.location?.line ?? 0) < note.line }?.hint ?? ""
            #expect(hint.contains(note.text))
        }
    }

    private func checkPicture(of loaded: Script, svg: String, at time: Double, against script: ScriptCase) throws {
        guard ["area", "ink", "pixel", "like"].contains(where: { !script.notes($0).isEmpty }) else { return }
        let ours = Picture(try loaded.pixels(at: time))
        let theirs = try Picture(png: ProgramRun.output(of: ["rsvg-convert"], input: Array(svg.utf8)))
        for (picture, name) in [(ours, "pixels"), (theirs, "SVG")] {
            for area in script.numbers("area") {
                #expect(
                    abs(picture.area - area[0]) <= area[0] * (name == "SVG" ? 0.012 : 0.005), "\(name): \(picture.area)"
                )
            }
            for ink in script.numbers("ink") { #expect(picture.ink == ink.map { Int($0) }, "\(name)") }
            for pixel in script.numbers("pixel") {
                let found = picture[Int(pixel[0]), Int(pixel[1])]
                #expect(
                    zip(found, pixel[2...]).allSatisfy { abs(Double($0) - $1) <= (name == "SVG" ? 5 : 2) },
                    "\(name): \(found) for \(pixel)")
            }
            for other in script.notes("like") {
                let twin = try Script(source: "scene(\(loaded.width), \(loaded.height)); \(other.text)").pixels()
                let difference = PictureDifference(picture, Picture(twin), tolerance: 16)
                #expect(name == "SVG" ? difference.mean < 0.5 : difference.outliers == 0, "\(name): \(difference)")
            }
        }
    }
}

extension Picture {
    init(_ pixels: Pixels) { self.init(width: pixels.width, height: pixels.height, bytes: pixels.rgba) }

    /// The bounds of the pixels that are more than faintly covered.
    var ink: [Int] {
        let covered = (0..<width * height).filter { bytes[4 * $0 + 3] > 8 }
        let (xs, ys) = (covered.map { $0 % width }, covered.map { $0 / width })
        return [xs.min() ?? 0, ys.min() ?? 0, (xs.max() ?? -1) + 1, (ys.max() ?? -1) + 1]
    }
}
