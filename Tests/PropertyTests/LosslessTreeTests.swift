import Foundation
import ShapeAnalysis
import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax
import ShapeSystem
import TestSupport
import Testing

/// Any text has a tree that prints back to it, and that can be analysed.
@Suite struct LosslessTreeTests {
    private static let pieces =
        Token.Kind.allCases.map(\.rawValue).filter { !$0.contains(" ") } + [
            " ", "\n", "\r\n", "\t", "\u{A0}", "\u{2028}", "\u{FEFF}", "\0", "//", "///", "/*", "*/", "#!", "#", "#f80",
            "\"", "\"a\"", "\\(", "\\", "'", "“", "1", "1e", "2deg", "3px", "°", "a", "é", "e\u{301}", "😀", "_",
            "shape s", "modifier m", "param p", "import \"a\"", "**", "$", "$0", "\"\"\"\n", "\n\"\"\"", "guard ",
            " where ", "if let a", ": Int", "(a, b)", "simulate(",
        ]

    private let builtins = Library.table

    private func requireRoundTrip(_ text: String) throws {
        let tree = Parser.parse(SourceFile(name: "a", text: text))
        // Strings compare equal across Unicode's normal forms, so the bytes are compared.
        try #require(Array(tree.root.text.utf8) == Array(text.utf8), "\(text.debugDescription)")
        let names = Analysis([Module(tree)], vocabulary: builtins).uses.map(\.name)
        let misplaced = names.filter {
            !$0.text.hasPrefix("#") && $0.span.start < $0.span.end
                && tree.file.text(in: $0.span) != $0.text.drop { $0 == "." }
        }
        try #require(misplaced.isEmpty, "\(text.debugDescription)")
    }

    @Test func randomTokens() throws {
        var generator = SeededGenerator(seed: 11)
        try Threads.withDeepStack {
            for _ in 0..<4_000 {
                let count = generator.int(in: 0...30)
                try requireRoundTrip(
                    (0..<count).compactMap { _ in Self.pieces.randomElement(using: &generator) }.joined())
            }
        }
    }

    @Test func mutatedExamples() throws {
        var generator = SeededGenerator(seed: 12)
        let folder = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../examples").standardized
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".shape") }
        try #require(names.count > 10)
        try Threads.withDeepStack {
            for name in names.sorted() {
                let whole = Array(try String(contentsOf: folder.appendingPathComponent(name), encoding: .utf8))
                for mutations in 0..<30 {
                    var text = whole
                    for _ in 0..<mutations {
                        let start = generator.int(in: 0...text.count)
                        let end = min(text.count, start + generator.int(in: 0...6))
                        text.replaceSubrange(start..<end, with: Self.pieces.randomElement(using: &generator) ?? "")
                    }
                    try requireRoundTrip(String(text))
                    try requireRoundTrip(String(text.prefix(generator.int(in: 0...text.count))))
                }
            }
        }
    }

    @Test(arguments: ["(", "[", "{", "-", "f(", "a.b", "1 + ", "a ? b : ", "if a { ", "\"\\(", "let (", "}", "/*"])
    func textPastTheLimits(piece: String) throws {
        try Threads.withDeepStack { try requireRoundTrip(String(repeating: piece, count: 3_000)) }
    }
}
