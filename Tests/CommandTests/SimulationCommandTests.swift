import Foundation
import ShapeScene
import TestSupport
import Testing

@Suite struct SimulationCommandTests {
    private let endless = "simulate(0, rate: 1000) { n in (0..<100000).reduce(n) { $0 + $1 } }"

    @Test func shardsJoinIntoTheWholeRender() throws {
        let flags = ["--duration", "0.7", "--width", "160"]
        let whole = try render("examples/flocking.shape", as: "rgba", flags)
        let folder = try TemporaryFolder()
        for shard in ["2/3", "1/3", "3/3"] {
            let run = try shape(
                ["render", "examples/flocking.shape", "-o", folder["%02d.png"], "--shard", shard] + flags)
            try #require(run.status == 0, "\(run.errors)")
        }
        let frames = try folder.names().sorted().flatMap { try Picture(png: folder.read($0)).bytes }
        #expect(frames == whole && whole.count == 22 * 160 * 100 * 4)
    }

    @Test func aLongWaitShowsItsProgressAndControlCStopsIt() throws {
        let terminal = try PseudoTerminal.repl("--time", "900")
        terminal.type(endless + "\r")
        try terminal.read(through: "/900000 steps simulated")
        terminal.type("\u{3}")
        #expect(try terminal.read(through: PseudoTerminal.prompt).contains("interrupted"))
        #expect(try terminal.answer("simulate(0, rate: 2) { $0 + 1 }") == "1800")
    }

    @Test func markersAreListedAndCanBeGoneTo() throws {
        let script = "scene(duration: 3s)\nmarker(\"the end\", at: 3s)\nmarker(\"drop\", 0.5)\nprint(t)"
        #expect(try shape("info", "-", input: script).text.contains("markers:\n  drop = 0.5\n  the end = 3\n"))
        let json = try JSONSerialization.jsonObject(with: Data(shape("info", "-", "--json", input: script).output))
        let markers = (json as? [String: Any])?["markers"] as? [[String: Any]]
        #expect(markers?.map { $0["time"] as? Double } == [0.5, 3])
        #expect(try shape("eval", script, "--time", "the end").errors == "3\n")
        let wrong = try shape("eval", script, "--time", "dorp")
        #expect(wrong.status == 2 && wrong.errors.contains("did you mean 'drop'?"))
        #expect(try shape("repl", input: "marker(\"a\", 2s)\n:time a\nt\n").text == "2\n")
    }

    @Test func theReplKeepsAChangeAndShowsItsItem() throws {
        let input =
            "var xs = [1, 2, 3]\nxs.removeLast()\nxs.append(7)\nxs.removeLast() + 1\nxs.swapAt(0, 1)\nlet s = \"\"\"\n  a\n\n  \"\"\"\n[xs, s]\n"
        #expect(try shape("repl", input: input).text == "3\n8\n[[2, 1], \"a\\n\"]\n")
    }
}
