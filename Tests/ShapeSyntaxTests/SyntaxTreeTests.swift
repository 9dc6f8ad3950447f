import ShapeSyntax
import Testing

@Suite struct SyntaxTreeTests {
    private func parse(_ text: String) -> SyntaxTree { Parser.parse(SourceFile(name: "a", text: text)) }

    /// Nodes with no children are shown as their text.
    private func outline(_ node: SyntaxNode) -> String {
        if node.kind == .error { return "error<\(node.text)>" }
        return node.children.isEmpty ? node.text : "\(node.kind)(\(node.children.map(outline).joined(separator: " ")))"
    }

    @Test(arguments: [
        ("let a = (1 + 2) * 3deg", "binding(a binary(parentheses(binary(1 2)) 3deg))"),
        ("a = 1 + 2 * -b", "assignment(a binary(1 binary(2 prefix(b))))"),
        (
            "shape s(n = 1) in box { close() }",
            "shape(s parameterList(parameter(n 1)) box block(expressionStatement(call(close ()))))"
        ),
        (
            "a\n  .b(c: 1) { d in d }",
            "expressionStatement(call(member(a b) argumentList(argument(c 1)) closure(parameterList(parameter(d)) expressionStatement(d))))"
        ),
        (#"param p = "a\(b)" in [c: 1]"#, #"param(p interpolation("a\( b )") record(field(c 1)))"#),
    ])
    func aStatementKeepsTheFormItWasWrittenIn(text: String, expected: String) {
        let tree = parse(text)
        #expect(tree.faults.isEmpty)
        #expect(tree.root.children.map(outline) == [expected])
    }

    @Test func whatSurroundsAnErrorIsStillParsed() {
        let tree = parse("let a = f(1, ? 2)\nlet b = 2\n}\nc")
        #expect(
            tree.root.children.map(outline) == [
                "binding(a call(f argumentList(argument(1))))", "error<? 2)>", "binding(b 2)", "error<}>",
                "expressionStatement(c)",
            ])
        #expect(tree.faults.map(\.message) == ["expected a value, but found '?'"])
    }

    @Test func statementsAfterTheLastReportedErrorAreStillParsed() {
        let tree = parse(String(repeating: "let = 1\n", count: 50) + "let last = 1")
        #expect(tree.faults.count == Faults.most)
        #expect(tree.root.children.last.map(outline) == "binding(last 1)")
    }

    @Test func commentsAndSpacesAreTokens() {
        let kinds: [Token.Kind] = [
            .shebang, .lineEnd, .name, .spaces, .blockComment, .lineComment, .lineEnd, .invalid, .unread, .end,
        ]
        #expect(parse("#!shape\na \t/* b /* c */ */// d\n'e'").tokens.map(\.kind) == kinds)
    }

    @Test(arguments: [
        ("/// One\n  ///  two\nparam a = 1", "One two"), ("/// Far\n\n/// Near\nparam a = 1", "Near"),
        ("b /// Of b\nparam a = 1", nil), ("/// Apart\n// plain\nparam a = 1", nil),
    ])
    func documentationIsTheLinesRightAbove(text: String, expected: String?) {
        #expect(parse(text).root.children.last?.documentation == expected)
    }
}
