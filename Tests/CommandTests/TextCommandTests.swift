import ShapeCodecs
import ShapeScene
import TestSupport
import Testing

@Suite struct TextCommandTests {
    @Test func anEmojiLooksAsItDoesInPango() throws {
        let folder = try TemporaryFolder()
        try folder.bash(
            "LC_ALL=C.UTF-8 pango-view -q --font 'Noto Color Emoji 109px' --margin 0 --background black --text 🎉 -o a.png"
        )
        let theirs = try Picture(png: folder.read("a.png"))
        let ours = try picture(
            source: """
                scene(\(theirs.width), \(theirs.height), background: black)
                text("🎉", size: 109, font: "Noto Color Emoji")
                    // Pango rounds the ascent, which is 950 of 1,024 units, up to a whole pixel.
                    .position(0, 102 - 109 * 950 / 1024, anchor: .topLeft)
                """)
        let difference = PictureDifference(ours, theirs, tolerance: 96)
        #expect(theirs.width > 100 && difference.mean < 3 && difference.outliers < 0.01, "\(difference)")
    }

    @Test(arguments: [["--time", "0"], ["--jobs", "2"]]) func anEmojiIsStoredOnce(flags: [String]) throws {
        let source = """
            scene(200, 100, duration: 1s)
            for size in [20, 30] { text("🎉 \\(frame) 🎉", size: size, font: ["DejaVu Sans", "Noto Color Emoji"]) }
            """
        let svg = String(decoding: try render(source: source, as: "svg", flags), as: UTF8.self)
        #expect(svg.matches(of: #/data:image/#).count == 1)
    }

    @Test func textThatCannotFitWarns() throws {
        let run = try shape(
            "check", "-", "--strict", input: #"text("Hello", size: 40, width: 90, height: 10, minSize: 20)"#)
        #expect(run.status == 1 && run.errors.contains("does not fit"))
    }

    @Test func aFeatureThatAFontLacksIsANote() throws {
        let run = try shape(
            "check", "-", "--strict", input: #"text("A", font: "Tests/Fonts/blocks.ttf", features: ["tnum"])"#)
        #expect(run.status == 0 && run.errors.contains(#"no feature "tnum""#))
    }

    /// The dynamic linker says what it loads.
    @Test func theBreakingLibraryIsLoadedOnlyForABreak() throws {
        func loads(_ code: String) throws -> Bool {
            try shape("eval", code, environment: ["LD_DEBUG": "libs"]).errors.contains("libicuuc")
        }
        #expect(try !loads(#"circle(); text("a b", width: 900)"#) && loads(#"text("a b", width: 9)"#))
    }

    /// A later frame finds the outlines worked out, and must pay for them all the same.
    @Test func strokedTextCostsTheSameInEveryFrame() throws {
        let source =
            #"scene(90, 40, duration: 1s, fps: 2); text("Ag", font: "Karla", weight: 500).stroke(); if t > 0 { for i in 0..<2e4 { } }"#
        func passes(_ steps: Int, _ frames: String) throws -> Bool {
            try shape(
                "render", "-", "--format", "rgba", "-o", "-", "-j", "1", "--frames", frames, "--max-steps", "\(steps)",
                input: source
            ).status == 0
        }
        var (low, high) = (0, 1 << 20)
        while high - low > 64 {
            if try passes((low + high) / 2, "1") { high = (low + high) / 2 } else { low = (low + high) / 2 }
        }
        #expect(try passes(high, "0-1") && !passes(low, "0-1"))
    }
}
