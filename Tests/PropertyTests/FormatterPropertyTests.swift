import Foundation
import ShapeEditing
import ShapeSyntax
import ShapeSystem
import TestSupport
import Testing

@Suite struct FormatterPropertyTests {
    private static let gaps = [
        "", " ", "   ", "\t", "\u{A0}", "\n", "\n", "\n  ", "\n\n\n", " // note \n", "\n// alone\n", "/* in */",
        " /* a\n b */ ", "\n/* first */ ",
    ]

    private func formatted(_ tree: SyntaxTree) throws -> String {
        tree.file.text(applying: try ShapeEditing.Formatter.edits(for: tree))
    }

    /// Written apart from the formatter's own check.
    private func outline(_ node: SyntaxNode) -> String {
        "\(node.kind)("
            + node.parts.map { $0.node.map(outline) ?? $0.token.map { node.tree.file.text(in: $0.span) } ?? "" }.joined(
                separator: " ") + ")"
    }

    private func comments(_ tree: SyntaxTree) -> [String] {
        tree.tokens.filter { $0.kind == .lineComment || $0.kind == .blockComment }
            .map { tree.file.text(in: $0.span).trimmingCharacters(in: .whitespaces) }
    }

    private func requireSound(_ tree: SyntaxTree) throws -> String {
        let text = tree.file.text(applying: [])
        let once = try #require(try? formatted(tree), "\(text)")
        let reread = Corpus.parse(once)
        try #require(outline(reread.root) == outline(tree.root) && comments(reread) == comments(tree), "\(text)")
        try #require(try formatted(reread) == once, "\(text)")
        return once
    }

    @Test func anySpacingKeepsTheTreeAndTheCommentsAndSettlesAtOnce() throws {
        var generator = SeededGenerator(seed: 16)
        var tried = 0
        try Threads.withDeepStack {
            for script in try Corpus.scripts() {
                let tree = Corpus.parse(script.trimmingCharacters(in: .newlines))
                for changes in [0, 2, 6] {
                    let places = Set((0..<changes).map { _ in generator.int(in: 0...tree.tokens.count - 1) })
                    let edits = places.sorted().map { place in
                        let token = tree.tokens[place]
                        return TextEdit(
                            token.kind == .spaces ? token.span : token.span.emptyAtStart,
                            Self.gaps.randomElement(using: &generator) ?? "")
                    }
                    let mutant = Corpus.parse(tree.file.text(applying: edits))
                    guard mutant.faults.isEmpty else { continue }
                    _ = try requireSound(mutant)
                    tried += 1
                }
            }
        }
        #expect(tried > 1_000)
    }

    /// With long names, most statements have to wrap.
    @Test func wrappingKeepsTheTreeAndSettlesAtOnce() throws {
        var wrapped = 0
        try Threads.withDeepStack {
            for script in try Corpus.scripts() {
                let tree = Corpus.parse(script)
                let names = tree.allNodes.filter { $0.kind == .name && $0.firstToken.kind == .name }
                let long = Corpus.parse(
                    tree.file.text(
                        applying: names.map { TextEdit($0.span.emptyAtEnd, String(repeating: "x", count: 35)) }))
                guard long.faults.isEmpty else { continue }
                if try requireSound(long).count(where: \.isNewline) > script.count(where: \.isNewline) + 1 {
                    wrapped += 1
                }
            }
        }
        #expect(wrapped > 200)
    }
}
