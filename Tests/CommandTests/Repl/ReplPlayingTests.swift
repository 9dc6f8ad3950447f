import Foundation
import ShapeScene
import TestSupport
import Testing

@Suite struct ReplPlayingTests {
    static let scene = "scene(300, 150, white, duration: 1s, fps: 10, loop: false); circle(20 + 40 * t)"

    /// The next frame whose time bar holds `clock`.
    private func frame(_ clock: String, on terminal: PseudoTerminal) throws -> String {
        let output = try terminal.read(through: clock) + terminal.read(through: "\u{1B}[?2026l")
        return output.components(separatedBy: "\u{1B}[?2026h").last ?? ""
    }

    @Test func playRunsToTheEndAndScrubs() throws {
        let terminal = try PseudoTerminal.repl(graphics: "kitty")
        try terminal.enter(Self.scene)
        terminal.type(":play\r")
        for (keys, time) in [("", "1.00"), ("\u{1B}[D\u{1B}[D", "0.80"), ("\u{1B}[H", "0.00"), ("\u{1B}OC", "0.10")] {
            terminal.type(keys)
            #expect(
                try Picture(kitty: frame("‖ \(time)", on: terminal)) == picture(source: Self.scene, ["--time", time]))
        }
        terminal.type("q")
        try terminal.read(through: PseudoTerminal.prompt)
        #expect(try terminal.answer("t") == "0.1")
    }

    @Test func showPausesAndFollowsAResize() throws {
        let folder = try TemporaryFolder()
        try folder.write("scene(300, 150, duration: 1000s); circle(t)".utf8, to: "a.shape")
        let terminal = try PseudoTerminal(["show", "a.shape", "--graphics", "kitty"], in: folder)
        #expect(try Picture(kitty: frame("▶", on: terminal)).width == 1000)
        terminal.type(" ")
        _ = try frame("‖", on: terminal)
        terminal.resize(columns: 40, rows: 30)
        #expect(try Picture(kitty: frame("‖", on: terminal)).width == 400)
        terminal.type("\u{3}")
        let (status, output) = try terminal.ending()
        #expect(status == 130 && output.contains("\u{1B}[?1049l") && terminal.isRestored)
    }

    @Test func watchKeepsTheTimeAndOutlivesAnError() throws {
        let folder = try TemporaryFolder()
        try folder.write(
            "import \"b.shape\"\nscene(10, 10, rgb(t, level, json(\"c.json\")), duration: 2s)".utf8, to: "a.shape")
        try folder.write("let level = 0".utf8, to: "b.shape")
        try folder.write("0".utf8, to: "c.json")
        let terminal = try PseudoTerminal(
            ["show", "a.shape", "--watch", "--time", "1", "--graphics", "iterm"], in: folder)
        #expect(try Picture(iTerm: frame("‖ 1.00", on: terminal))[0, 0] == [255, 0, 0, 255])
        try folder.write("let level = oops".utf8, to: "b.shape")
        #expect(try Picture(iTerm: frame("nothing named 'oops'", on: terminal))[0, 0] == [255, 0, 0, 255])
        try folder.write("let level = 1".utf8, to: "b.shape")
        #expect(try Picture(iTerm: frame("‖ 1.00", on: terminal))[0, 0] == [255, 255, 0, 255])
        try folder.write("1".utf8, to: "c.json")
        #expect(try Picture(iTerm: frame("‖ 1.00", on: terminal))[0, 0] == [255, 255, 255, 255])
        terminal.type("q")
        #expect(try terminal.ending().status == 0)
    }

    @Test func anErrorEndsShowButNotTheREPL() throws {
        let folder = try TemporaryFolder()
        try folder.write("assert(t < 0.1, \"too late\"); circle()".utf8, to: "a.shape")
        let show = try PseudoTerminal(["show", "a.shape", "--graphics", "none"], in: folder)
        let (status, output) = try show.ending()
        #expect(status == 1 && output.components(separatedBy: "\u{1B}[?1049l").last?.contains("too late") == true)
        let repl = try PseudoTerminal.repl("a.shape", in: folder)
        #expect(try repl.answer(":play").contains("too late") && repl.answer("t") == "0")
    }
}
