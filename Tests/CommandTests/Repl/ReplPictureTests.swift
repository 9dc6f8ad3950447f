import ShapeCodecs
import ShapeScene
import TestSupport
import Testing

@Suite struct ReplPictureTests {
    static let scene =
        "scene(width: 240, height: 120, background: #102040); star().fill(linearGradient([red, yellow])).stroke(white)"

    @Test func kittyAndITermCarryTheExactPixels() throws {
        let expected = try picture(source: Self.scene)
        #expect(try Picture(kitty: PseudoTerminal.repl(graphics: "kitty").enter(Self.scene)) == expected)
        #expect(try Picture(iTerm: PseudoTerminal.repl(graphics: "iterm").enter(Self.scene)) == expected)
    }

    @Test func sixelIsCloseToThePixels() throws {
        let shown = try Picture(sixel: PseudoTerminal.repl(graphics: "sixel").enter(Self.scene))
        let difference = PictureDifference(shown, try picture(source: Self.scene))
        #expect(difference.mean < 1 && difference.outliers == 0, "\(difference)")
    }

    @Test func halfBlocksFitTheWidth() throws {
        let terminal = try PseudoTerminal.repl(graphics: "blocks", environment: ["COLORTERM": "truecolor"])
        terminal.resize(columns: 50, rows: 36)
        try terminal.read(through: PseudoTerminal.prompt)
        #expect(try Picture(blocks: terminal.enter(Self.scene)) == picture(source: Self.scene, ["--width", "50"]))
    }

    @Test func eachHalfBlockTakesTheNearestOf256Colours() throws {
        let shown = try Picture(blocks: PseudoTerminal.repl(graphics: "blocks").enter(Self.scene))
        let exact = try picture(source: Self.scene, ["--width", "96"])
        try #require(shown.width == 96 && shown.height == 48)
        func distance(_ a: [UInt8], _ b: [UInt8]) -> Int {
            (0..<3).reduce(0) { $0 + (Int(a[$1]) - Int(b[$1])) * (Int(a[$1]) - Int(b[$1])) }
        }
        let palette = (16...255).map(Picture.xtermColor)
        for y in 0..<48 {
            #expect(distance(shown[48, y], exact[48, y]) == palette.map { distance($0, exact[48, y]) }.min())
        }
        #expect(PictureDifference(shown, exact).largest <= 48)
    }

    @Test func transparencyIsACheckerboard() throws {
        let shown = try Picture(
            kitty: PseudoTerminal.repl(graphics: "kitty").enter("scene(64, 64); rectangle(32, 32).fill(#00000080)"))
        #expect(
            [shown[0, 0], shown[8, 0], shown[8, 8], shown[16, 16], shown[24, 16]].map { $0[0] } == [
                255, 204, 255, 127, 102,
            ])
    }

    @Test func aLargeSceneFitsAndKeepsItsAspect() throws {
        let terminal = try PseudoTerminal.repl(graphics: "kitty")
        let sizes = try ["scene(40000, 4000)", "scene(1000, 4000)"].map { try Picture(kitty: terminal.enter($0)) }
        #expect(sizes.map { [$0.width, $0.height] } == [[1000, 100], [120, 480]])
    }

    @Test func aColourHasASwatch() throws {
        let output = try PseudoTerminal.repl(environment: ["COLORTERM": "truecolor"]).enter("#f80")
        #expect(try output.contains("#FF8800") && Picture(blocks: output)[0, 0] == [255, 136, 0, 255])
    }

    @Test func aSavedScriptDrawsWhatWasShown() throws {
        let terminal = try PseudoTerminal.repl("--seed", "7", graphics: "kitty")
        for line in [
            "param tint = red", "star(radius: random(20, 50)).fill(tint)", ".rotate(t * 50deg)",
            "scene(120, 100, white)",
        ] {
            try terminal.enter(line)
        }
        try terminal.enter(":set tint=hsb(0.3, 0.77, 0.61)")
        let shown = try Picture(kitty: terminal.enter(":time 1.5"))
        #expect(try terminal.answer(":save a.shape").hasSuffix("shape render a.shape --time 1.5 --seed 7"))
        #expect(try shown == picture(terminal.folder["a.shape"], ["--time", "1.5", "--seed", "7"]))
    }

    @Test(arguments: [
        ("\u{1B}_Gi=31;OK\u{1B}\\\u{1B}[?62;c", "\u{1B}_Ga=T"), ("\u{1B}[6;20;10t\u{1B}[?62;4;22c", "\u{1B}P0;1q"),
        ("\u{1B}[?1;2c", "▀"), ("", "▀"),
    ])
    func theTerminalIsAskedAndKeysAreKept(reply: String, sign: String) throws {
        let terminal = try PseudoTerminal([], tellsPixels: false)
        try terminal.read(through: "\u{1B}[c")
        terminal.type("40 +" + reply + " 2\r")
        try terminal.read(through: "42\r\n")
        try terminal.read(through: PseudoTerminal.prompt)
        #expect(try terminal.enter("circle()").contains(sign))
    }

    @Test func aLateAnswerIsNotTakenForKeys() throws {
        let terminal = try PseudoTerminal.repl(graphics: "auto")
        #expect(try terminal.answer("6 *\u{1B}[?62;4c 7") == "42")
        #expect(try terminal.enter("circle()").contains("\u{1B}P0;1q"))
    }

    @Test func showDrawsOneFrameIntoAPipe() throws {
        let run = try shape(
            "show", "-", "--time", "1", input: "scene(8, 6, rgb(t, 0, 0), duration: 2s)",
            environment: ["COLORTERM": "truecolor"])
        #expect(try Picture(blocks: run.text).bytes == Array(repeatElement([255, 0, 0, 255], count: 48).joined()))
    }
}
