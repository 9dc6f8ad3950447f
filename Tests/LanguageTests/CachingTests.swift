import ShapeAnalysis
import ShapeInterpreter
import ShapeScene
import ShapeSyntax
import ShapeSystem
import Synchronization
import TestSupport
import Testing

@testable import ShapeLibrary

/// Work that never varies is done once, and nothing but the time shows it.
@Suite struct CachingTests {
    private final class Polls: Sendable {
        let count = Atomic(0)
    }

    private func maker(_ source: String, polls: Polls = Polls()) throws -> FrameMaker {
        let tree = Parser.parse(SourceFile(name: "a", text: source))
        try #require(tree.faults.isEmpty, "\(source)")
        var options = RunOptions()
        options.limits = WorkLimits(steps: 10_000_000, bytes: 64 << 20) {
            polls.count.add(1, ordering: .relaxed)
            return false
        }
        let files = ScriptFiles(sandbox: try Sandbox(root: "."), folders: [], dependencies: Dependencies())
        let program = Program(modules: [Module(tree)], builtins: Library.table, givesValue: false)
        let header = SceneHeader(settings: SceneSettings(), sceneCall: nil, parameters: [], markers: [])
        return try FrameMaker(program, files: files, options: options, header: header)
    }

    /// The machine looks for an interruption at even intervals of real work, and once for all that it replays.
    @Test(arguments: [
        ("var n = 0; for i in 0..<2000000 { n += 1 }; circle(radius: n * t)", true),
        ("var n = 0; n += 1; while n < 2000000 { n += 1 }; let m = (0..<n).reduce(0) { a, b in b }", true),
        ("shape s() { lineTo(t, 1) }; let g = [s(), (0..<1000000).reduce(0) { a, b in a + b }]; g[0]", true),
        ("var n = 0; for i in 0..<2000000 { n += t }", false),
        ("var n = 0; n = t; for i in 0..<2000000 { n += 1 }", false),
    ])
    func laterFramesSkipWhatDoesNotVary(source: String, isSkipped: Bool) throws {
        try Threads.withDeepStack {
            let polls = Polls()
            let frames = try maker(source, polls: polls)
            try frames.evaluate(at: 0)
            let first = polls.count.exchange(0, ordering: .relaxed)
            try frames.evaluate(at: 1)
            #expect((polls.count.load(ordering: .relaxed) < first / 2) == isSkipped)
        }
    }

    private static let statements = [
        "for i in 0..<5 { a.append(i + n) }", "for i in 0..<3 { b.append([i]) }", "a.append(t)", "a.append(n)",
        "a[0] += 1", "for i in 0..<2 { a[0] += i }", "b[0].append(n)", "for i in 0..<2 { b[0].append(a.count) }",
        "b[0][0] = t", "n += 1", "n = floor(t)", "if t > 1 { a = [7] }", "if t > 1 { _ = random() }",
        "n = floor(9 * random())",
        "for i in 0..<2 { a.append(random()) }", "for i in 0..<2 { s += \"é\\(n) and some more bytes\" }",
        "s += \"\\(t)\"",
        "n = s.count", "while a.count > 2 { a = a.dropLast() }", "if a.count > 1 { a = a.dropFirst() }",
        "for i in 0..<20 { r[\"k\\(i + n)\"] = a }", "r[\"t\\(t)\"] = 1", "let cID = [a, b, s, r]; print(cID)",
        "let cID = a + [1]; a = cID", "var vID = b; vID[0].append(1); b = vID", "circle(radius: n)",
        "for i in 0..<2 { n += 1; circle(radius: n) }", "for i in 0..<2 { n += drawn(i) == nil ? 0 : 1 }",
        "let cID = path { lines([(0, 0), (t, a[0]), (9, 9)]) }; cID",
        "let cID = delay(1s) { path { lines([(0, 0), (t, 5), (9, 9)]) } }; cID",
    ]

    @Test func aFrameIsTheSameWhateverCameBeforeIt() throws {
        var generator = SeededGenerator(seed: 3)
        try Threads.withDeepStack {
            for _ in 0..<150 {
                let lines = (0..<generator.int(in: 1...12)).map { index in
                    (Self.statements.randomElement(using: &generator) ?? "").replacing("ID", with: "\(index)")
                }
                let start =
                    "func drawn(r) { for i in 0..<9 { circle(r) } }\nvar a = [1]; var b = [[1]]; var n = 0; var s = \"\"; var r = [:]"
                let source = ([start] + lines + ["print(a, b, n, s, r)"]).joined(separator: "\n")
                let warm = try maker(source)
                for time in [0, 2, 0.5, 2] {
                    let fresh = try maker(source)
                    for frames in [warm, fresh] {
                        try frames.evaluate(at: time)
                        try frames.layOut()
                    }
                    try #require(warm.printed == fresh.printed, "at \(time):\n\(source)")
                    try #require(warm.scene.nodes == fresh.scene.nodes, "at \(time):\n\(source)")
                    try #require(warm.scene.paths.points == fresh.scene.paths.points, "at \(time):\n\(source)")
                    try #require(warm.drawingLimits.bytes == fresh.drawingLimits.bytes, "at \(time):\n\(source)")
                }
            }
        }
    }
}
