import ShapeSyntax

/// One whole command or entry.
enum Input {
    case command(String)
    /// An entry, and the lines that extend it.
    case code([String])

    var code: String? { if case .code(let parts) = self { parts.joined(separator: "\n") } else { nil } }

    func declares(anyOf names: Set<String>) -> Bool {
        code.flatMap { try? Entry($0) }?.items.contains { !names.isDisjoint(with: $0.names) } ?? false
    }

    static func extends(_ text: String) -> Bool { [.dot, .else].contains(tokens(of: text).first) }

    static func isComment(_ text: String) -> Bool { tokens(of: text) == [.end] }

    static func tokens(of text: String) -> [Token.Kind] {
        Lexer(SourceFile(name: "", text: text)).tokens.map(\.kind).filter { !$0.isTrivia }
    }

    /// Its tree. An extension is parsed after something that it could extend.
    static func parse(_ text: String) -> SyntaxTree {
        let stems: [Token.Kind?: String] = [.else: "if x {}\n", .dot: "x\n"]
        return Parser.parse(SourceFile(name: "", text: stems[tokens(of: text).first, default: ""] + text))
    }
}
