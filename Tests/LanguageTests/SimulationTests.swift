import ShapeAnalysis
import ShapeInterpreter
import ShapeScene
import ShapeSyntax
import ShapeSystem
import Synchronization
import TestSupport
import Testing

@testable import ShapeLibrary

@Suite struct SimulationTests {
    /// The machine looks for an interruption once at the start of each frame and of each short run.
    private final class Polls: Sendable {
        let count = Atomic(0)
    }

    private func maker(_ source: String, polls: Polls = Polls()) throws -> FrameMaker {
        var options = RunOptions()
        options.limits = WorkLimits(steps: 10_000_000, bytes: 64 << 20) {
            polls.count.add(1, ordering: .relaxed)
            return false
        }
        let files = ScriptFiles(sandbox: try Sandbox(root: "."), folders: [], dependencies: Dependencies())
        let tree = Parser.parse(SourceFile(name: "a", text: source))
        try #require(tree.faults.isEmpty)
        let program = Program(modules: [Module(tree)], builtins: Library.table, givesValue: false)
        let frames = try FrameMaker(program, files: files, options: options, header: nil)
        _ = try frames.readHeader()
        return frames
    }

    private func runs(of source: String, frames: some Sequence<Int>) throws -> Int {
        try Threads.withDeepStack {
            let polls = Polls()
            let maker = try maker(source, polls: polls)
            for frame in frames {
                try maker.evaluate(at: Double(frame) / 30)
                polls.count.subtract(1, ordering: .relaxed)
            }
            return polls.count.load(ordering: .relaxed)
        }
    }

    @Test(arguments: [
        ("let s = simulate(0) { $0 + 1 }", 1), ("func f(k) { simulate([k]) { [$0[0] + k] } }; let s = [f(1), f(2)]", 2),
        ("func f() { simulate(0) { $0 + 1 } }; let s = (0..<20).map { i in delay(i / 10) { f() } }", 20),
        ("func noisy() { print(1); 2 }; let k = noisy(); let s = simulate(0) { $0 + k }", 1),
    ])
    func aWholeRenderDoesEachRunOnce(source: String, simulations: Int) throws {
        let count = try runs(of: source, frames: 0...600)
        #expect((600...600 * simulations).contains(count))
    }

    @Test func goingBackStartsFromACheckpoint() throws {
        let count = try runs(of: "let s = simulate(0) { $0 + 1 }", frames: [10_000, 9_999, 5_000, 700])
        #expect(count < 10_000 + 3 * 10_000 / 8)
    }

    /// The last two depend on the time in ways that the analysis cannot see.
    @Test(arguments: [
        "print(simulate([(0, 0)]) { $0.suffix(3) + [$0.last + polar(1, random(0deg, 360deg))] })",
        "print(simulate(\"\") { s, step in print(step); s.suffix(40) + \"é\\(t)\" }, random())",
        "print(sequence { segment(1) { simulate(1) { $0 + 1 } }; segment(9) { simulate(1) { $0 * 1.1 } } })",
        "func f(look) { simulate(0) { $0 + bounds(look).width } }; print(f(circle(1)), f(circle(2)))",
        "var k = 0; for i in 0..<9 { if i > t { break }; k += 1 }; let g = k; func f() { g }; print(simulate(0) { $0 + f() })",
        "if t > 2 { _ = random() }; let k = random(); print(simulate(0) { $0 + k })",
    ])
    func aFrameIsTheSameWhateverCameBeforeIt(source: String) throws {
        var generator = SeededGenerator(seed: 5)
        try Threads.withDeepStack {
            let warm = try maker(source)
            for _ in 0..<25 {
                let time = Double(generator.int(in: 0...150)) / 30
                let fresh = try maker(source)
                try warm.evaluate(at: time)
                try fresh.evaluate(at: time)
                #expect(warm.printed == fresh.printed && !fresh.printed.isEmpty, "at \(time)")
            }
        }
    }
}
