import ShapeSyntax

/// The call whose arguments are being written at some place. It is found from the tokens, which outlast any error.
struct OpenCall {
    /// In tokens. Nobody writes a longer call by hand.
    private static let longestSearch: Int = 20_000

    /// A modifier's comes with its dot.
    let callee: String
    let calleeSpan: Span
    /// The label of each argument so far. The last is the one being written.
    let labels: [String?]
    /// False inside a list or a point that is part of an argument.
    let isDirect: Bool

    /// Nil outside the parentheses of a named call, and in a block.
    init?(at offset: UInt32, in tree: SyntaxTree) {
        guard let last = tree.token(before: offset) else { return nil }
        let owner: SyntaxNode? = tree.nodes(holdingToken: tree.tokenIndex(at: last.span.start)).last {
            $0.kind.isStatement || $0.kind == .error
        }
        let limit: UInt32 = owner.flatMap { $0.kind == .error ? nil : $0.span.start } ?? tree.file.base
        let tokens: [Token] = tree.tokensBefore(offset).prefix(OpenCall.longestSearch).prefix { $0.span.start >= limit }
        var labels: [String?] = []
        var depth: Int = 0
        var isDirect: Bool = true
        func label(after index: Int) -> String? {
            index >= 2 && tokens[index - 1].kind.isWord && tokens[index - 2].kind == .colon
                ? tree.file.text(in: tokens[index - 1].span) : nil
        }
        for (index, token) in tokens.enumerated() {
            switch token.kind {
            case .rightParen, .rightBracket, .rightBrace: depth += 1
            case .leftParen where depth > 0, .leftBracket where depth > 0, .leftBrace where depth > 0: depth -= 1
            case .leftBrace: return nil
            case .comma where depth == 0: labels.append(label(after: index))
            case .leftParen where index + 1 < tokens.count && tokens[index + 1].kind.isWord && !token.startsLine:
                let before: Token.Kind? = index + 2 < tokens.count ? tokens[index + 2].kind : nil
                guard ![.function, .shape, .modifier].contains(owner?.kind) || index + 3 < tokens.count else {
                    return nil
                }
                guard before == .dot || tokens[index + 1].kind == .name else { fallthrough }
                calleeSpan = tokens[index + 1].span
                callee = (before == .dot ? "." : "") + tree.file.text(in: calleeSpan)
                self.labels = (labels + [label(after: index)]).reversed()
                self.isDirect = isDirect
                return
            case .leftParen, .leftBracket: (labels, isDirect) = ([], false)
            default: break
            }
        }
        return nil
    }
}

extension SyntaxTree {
    /// The tokens that end by an offset and are not trivia, nearest first.
    func tokensBefore(_ offset: UInt32) -> some Sequence<Token> {
        tokens[..<tokenIndex(at: offset)].reversed().lazy.filter { !$0.kind.isTrivia }
    }

    func token(before offset: UInt32) -> Token? { tokensBefore(offset).first { _ in true } }
}
