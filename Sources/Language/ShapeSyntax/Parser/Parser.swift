/// A recursive-descent parser for grammar.md. After an error it skips to the next statement and goes on.
///
/// A rule notes where it starts and makes its node in a `defer`, so what was read before an error stays in the tree.
package struct Parser {
    /// Every later pass recurses over the tree, so these two bound its height.
    package static let deepestNesting: Int = 256
    package static let longestChain: Int = 1_024

    /// Where a node starts.
    struct Mark {
        let position: Int
        let node: Int
    }

    let file: SourceFile
    /// Without the trivia.
    var tokens: [Token]
    var position: Int = 0
    private(set) var nodes: NodeList = NodeList()
    var faults: [Fault]
    var ranOutOfText: Bool
    /// Inside `( )` and `[ ]`, where a line end does not end the statement.
    private(set) var ignoresLineEnds: Bool = false
    /// In the header of `if`, `while`, `for` or `switch`, where `{` starts the body.
    private(set) var isInHeader: Bool = false
    /// The most operators and modifiers on any way down through the expression being parsed.
    var links: Int = 0
    /// Where a list in parentheses may have more than two parts, since it is being taken apart.
    var tuplePosition: Int?
    /// For each of `tokens` that opens a bracket, the one that closes it. It is 0 for any other.
    let closers: [Int32]
    private var depth: Int = 0
    private let allTokens: [Token]
    /// For each of `tokens`, its index in `allTokens`.
    private let indexes: [Int32]

    private init(_ file: SourceFile) {
        let lexer: Lexer = Lexer(file)
        self.file = file
        allTokens = lexer.tokens
        indexes = lexer.tokens.indices.compactMap { lexer.tokens[$0].kind.isTrivia ? nil : Int32($0) }
        tokens = indexes.map { lexer.tokens[Int($0)] }
        closers = Parser.closers(among: tokens)
        faults = lexer.faults
        ranOutOfText = lexer.endsTooSoon
    }

    package static func parse(_ file: SourceFile) -> SyntaxTree {
        var parser: Parser = Parser(file)
        parser.parseFile()
        return SyntaxTree(
            file: file, tokens: parser.allTokens, nodes: parser.nodes, faults: parser.faults,
            isUnfinished: parser.ranOutOfText && parser.faults.count == 1)
    }

    private mutating func parseFile() {
        parseStatements(until: [])
        while token.kind == .rightBrace {
            if faults.isEmpty { report(Fault("this '}' closes nothing", at: token.span)) }
            take(as: .error)
            parseStatements(until: [])
        }
        nodes.wrap(from: 0, as: .file, tokens: 0..<Int32(allTokens.count))
    }

    var token: Token { tokens[position] }
    var previous: Token { tokens[max(position - 1, 0)] }
    var mark: Mark { Mark(position: position, node: nodes.count) }

    /// Whether the next token can go on with the statement before it.
    var continuesLine: Bool { ignoresLineEnds || !token.startsLine }

    func peek() -> Token { tokens[min(position + 1, tokens.count - 1)] }

    func isWord(_ word: String, at index: Int) -> Bool {
        tokens[index].kind == .name && text(of: tokens[index]) == word
    }

    /// Whether no space comes before the next token.
    var isAdjacent: Bool { position > 0 && previous.span.end == token.span.start }

    func text(of token: Token) -> String { file.text(in: token.span) }

    func span(from start: Mark) -> Span { tokens[start.position].span.through(previous.span) }

    /// Makes a node of all that was read since `start`, if anything was.
    mutating func finish(_ kind: SyntaxKind, from start: Mark) {
        guard position > start.position else { return }
        nodes.wrap(from: start.node, as: kind, tokens: indexes[start.position]..<indexes[position - 1] + 1)
    }

    /// Makes a node of the next token.
    @discardableResult
    mutating func take(as kind: SyntaxKind) -> Token {
        let start: Mark = mark
        defer { finish(kind, from: start) }
        return advance()
    }

    @discardableResult
    mutating func advance() -> Token {
        defer { if token.kind != .end { position += 1 } }
        return token
    }

    mutating func accept(_ kind: Token.Kind) -> Bool {
        guard token.kind == kind else { return false }
        advance()
        return true
    }

    mutating func expect(_ kind: Token.Kind, _ purpose: String, hint: String? = nil) throws(Fault) {
        guard accept(kind) else { throw unexpected("'\(kind.rawValue)' \(purpose)", hint: hint) }
    }

    mutating func expectName(_ purpose: String) throws(Fault) {
        guard token.kind == .name else {
            throw unexpected("a name \(purpose)", hint: token.kind.isWord ? "'\(text(of: token))' is a keyword" : nil)
        }
        take(as: .identifier)
    }

    /// Parses items between commas, up to the bracket that closes the one just taken. Gives how many there are.
    @discardableResult
    mutating func parseList(until closer: Token.Kind, _ item: (inout Parser) throws(Fault) -> Void) throws(Fault) -> Int
    {
        let opener: Token = previous
        var count: Int = 0
        try nested(ignoringLineEnds: true) { (parser: inout Parser) throws(Fault) in
            while !parser.accept(closer) {
                try item(&parser)
                count += 1
                guard parser.accept(.comma) || parser.token.kind == closer else {
                    throw parser.unclosed(opener, expecting: "',' or '\(closer.rawValue)'")
                }
            }
        }
        return count
    }

    mutating func nested(ignoringLineEnds: Bool, inHeader: Bool = false, _ body: (inout Parser) throws(Fault) -> Void)
        throws(Fault)
    {
        guard depth < Parser.deepestNesting else {
            throw giveUp("this is nested more than \(Parser.deepestNesting) deep, which is the limit")
        }
        let wasIgnoringLineEnds: Bool = ignoresLineEnds
        let wasInHeader: Bool = isInHeader
        ignoresLineEnds = ignoringLineEnds
        isInHeader = inHeader
        depth += 1
        defer {
            ignoresLineEnds = wasIgnoringLineEnds
            isInHeader = wasInHeader
            depth -= 1
        }
        try body(&self)
    }

    mutating func addLink() throws(Fault) {
        links += 1
        guard links > Parser.longestChain else { return }
        throw giveUp(
            "this chain has more than \(Spelling.grouped(Parser.longestChain)) operators or modifiers, which is the limit"
        )
    }
}
