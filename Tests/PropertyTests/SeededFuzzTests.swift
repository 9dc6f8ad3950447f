import Foundation
import FuzzTargets
import ShapeInterpreter
import ShapeLibrary
import ShapeSystem
import TestSupport
import Testing

/// A short, repeatable run of what `scripts/fuzz` does at length.
@Suite struct SeededFuzzTests {
    @Test(arguments: FuzzTarget.allCases) func noInputBreaksAnInvariant(target: FuzzTarget) throws {
        var generator = SeededGenerator(seed: 1)
        let seeds = try seeds(for: target).map { Array($0.utf8) } + files(for: target)
        try Threads.withDeepStack {
            for _ in 0..<(target == .scenes ? 60 : 300) {
                var bytes =
                    seeds.randomElement(using: &generator) ?? (0..<200).map { _ in UInt8(generator.int(in: 0...255)) }
                for _ in 0..<generator.int(in: 0...2) {
                    let donor = seeds.randomElement(using: &generator) ?? bytes
                    let (cut, from) = (generator.int(in: 0...bytes.count), generator.int(in: 0...donor.count))
                    bytes.replaceSubrange(
                        cut..<min(bytes.count, cut + generator.int(in: 0...4)),
                        with: donor[from...].prefix(generator.int(in: 0...6)))
                }
                try target.run(bytes)
            }
        }
    }

    /// A limit is no fault, so the test above would pass if every scene met one.
    @Test func mostScenesGetAsFarAsBeingCompared() throws {
        var generator = SeededGenerator(seed: 2)
        let drawn = try Threads.withDeepStack {
            try (0..<20).count { _ in
                try FuzzTarget.drawsScene((0..<200).map { _ in UInt8(generator.int(in: 0...255)) })
            }
        }
        #expect(drawn > 10)
    }

    /// Cuts mostly break a file's XML. This changes only its numbers, so that it is drawn.
    @Test func noNumberInAnSVGFileBreaksAnInvariant() throws {
        var generator = SeededGenerator(seed: 3)
        let wild = ["0", "-1", "1e-30", "1e-300", "1e9", "1e37", "-1e37", "1e308", "50%", "0.5"]
        let files = try seeds(for: .svg)
        let drawn = try Threads.withDeepStack {
            try (files + files + files + files).count { file in
                let changed = file.replacing(#/\b\d+\b/#) { match in
                    generator.int(in: 0...11) == 0 ? wild[generator.int(in: 0...wild.count - 1)] : String(match.0)
                }
                return try SVGImport.run(Array(changed.utf8))
            }
        }
        #expect(drawn > 2 * files.count)
    }

    private func files(for target: FuzzTarget) throws -> [[UInt8]] {
        let names = [
            FuzzTarget.fonts: ["Fonts/blocks.woff", "Fonts/collection.ttc", "Fonts/colr0.ttf", "Fonts/variable.ttf"],
            .pictures: ["Compatibility/Scenes/snapshots/own-text-names-0000.png"],
        ]
        let tests = URL(filePath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        return try names[target, default: []].map { Array(try Data(contentsOf: tests.appending(path: $0))) }
    }

    private func seeds(for target: FuzzTarget) throws -> [String] {
        switch target {
        case .svg: try SVGSamples.names.map { try String(contentsOfFile: SVGSamples.folder + $0, encoding: .utf8) }
        case .parser, .evaluator: Library.topics.flatMap(\.builtins).map(\.example)
        case .builtins, .scenes, .programs, .fonts, .pictures: []
        case .cells: ["($1,234.50)", "12,5 %", "2024-02-29T10:30:00+01:00", "3 March 2021\n%d %B %Y"]
        case .paths:
            ["M1 2L3e2-.5.5 6zm1,1 h5v5 Q1 2 3 4T5 6 C1 2 3 4 5 6S1 2 3 4", "M0 0A5 5 30 109 9a1e308 0 0 0 0 1 1"]
        case .csv: ["a,b\n1,\"x\"\"\ny\"\n,2.5\n", "Title\n\na;b\r\n1,5;1.000,25\r\n", "sep=\t\na\tb\n1\t2"]
        case .json: [#"{"a": [1, -2.5e3, true, null], "b": {"c": "\ud83d\ude00\n"}}"#]
        }
    }
}
