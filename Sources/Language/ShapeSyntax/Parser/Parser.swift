/// A recursive-descent parser for grammar.md. After an error it skips to the next statement and goes on.
package struct Parser {
    /// Every later pass recurses over the tree, so these two bound its height.
    package static let deepestNesting: Int = 256
    package static let longestChain: Int = 1_024

    let file: SourceFile
    let tokens: [Token]
    var position: Int = 0
    var tree: SyntaxTree = SyntaxTree()
    var faults: [Fault]
    /// Inside `( )` and `[ ]`, where a line end does not end the statement.
    var ignoresLineEnds: Bool = false
    /// In the header of `if`, `while`, `for` or `switch`, where `{` starts the body.
    var isInHeader: Bool = false
    /// The most operators and modifiers on any way down through the expression being parsed.
    var links: Int = 0
    private var depth: Int = 0
    private var ranOutOfText: Bool

    private init(_ file: SourceFile) {
        let lexer: Lexer = Lexer(file)
        self.file = file
        tokens = lexer.tokens
        faults = lexer.faults
        ranOutOfText = lexer.endsInsideComment
    }

    package static func parse(_ file: SourceFile) throws(Faults) -> SyntaxTree {
        var parser: Parser = Parser(file)
        parser.parseFile()
        guard parser.faults.isEmpty else { throw Faults(parser.faults) }
        return parser.tree
    }

    /// Nil unless the whole file is one expression.
    package static func expression(in file: SourceFile) -> Expression? {
        var parser: Parser = Parser(file)
        let expression: Expression? = try? parser.parseExpression()
        return parser.faults.isEmpty && parser.token.kind == .end ? expression : nil
    }

    /// Whether all that is wrong with the text is that it stops too soon.
    package static func isUnfinished(_ text: String) -> Bool {
        var parser: Parser = Parser(SourceFile(name: "", text: text))
        parser.parseFile()
        return parser.ranOutOfText && parser.faults.count == 1
    }

    private mutating func parseFile() {
        while true {
            let statements: Block = parseStatements(until: [])
            tree.statements += statements
            guard token.kind == .rightBrace, faults.count < Faults.most else { return }
            if faults.isEmpty { faults.append(Fault("this '}' closes nothing", at: token.span)) }
            advance()
        }
    }

    var token: Token { tokens[position] }
    var previous: Token { tokens[max(position - 1, 0)] }

    /// Whether the next token can go on with the statement before it.
    var continuesLine: Bool { ignoresLineEnds || !token.startsLine }

    func peek() -> Token { tokens[min(position + 1, tokens.count - 1)] }

    func text(of token: Token) -> String { file.text(in: token.span) }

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

    mutating func expectName(_ purpose: String) throws(Fault) -> Name {
        guard token.kind == .name else {
            throw unexpected("a name \(purpose)", hint: token.kind.isWord ? "'\(text(of: token))' is a keyword" : nil)
        }
        return takeName()
    }

    mutating func takeName() -> Name { Name(text(of: token), at: advance().span) }

    /// Parses items between commas, up to the bracket that closes the one just taken.
    mutating func parseList<Item>(until closer: Token.Kind, _ item: (inout Parser) throws(Fault) -> Item) throws(Fault)
        -> [Item]
    {
        let opener: Token = previous
        return try nested(ignoringLineEnds: true) { (parser: inout Parser) throws(Fault) in
            var items: [Item] = []
            while !parser.accept(closer) {
                items.append(try item(&parser))
                guard parser.accept(.comma) || parser.token.kind == closer else {
                    throw parser.unclosed(opener, expecting: "',' or '\(closer.rawValue)'")
                }
            }
            return items
        }
    }

    mutating func nested<Output>(
        ignoringLineEnds: Bool, inHeader: Bool = false, _ body: (inout Parser) throws(Fault) -> Output
    ) throws(Fault) -> Output {
        guard depth < Parser.deepestNesting else {
            throw fatal("this is nested more than \(Parser.deepestNesting) deep, which is the limit")
        }
        let outer: (Bool, Bool, Int) = (ignoresLineEnds, isInHeader, depth)
        (ignoresLineEnds, isInHeader, depth) = (ignoringLineEnds, inHeader, depth + 1)
        defer { (ignoresLineEnds, isInHeader, depth) = outer }
        return try body(&self)
    }

    mutating func addLink() throws(Fault) {
        links += 1
        guard links > Parser.longestChain else { return }
        throw fatal(
            "this chain has more than \(Spelling.grouped(Parser.longestChain)) operators or modifiers, which is the limit"
        )
    }

    /// Gives up on the rest of the file.
    private mutating func fatal(_ message: String) -> Fault {
        let fault: Fault = Fault(message, at: previous.span, hint: "split it up with 'let', or use a loop")
        faults.append(fault)
        position = tokens.count - 1
        return fault
    }

    mutating func unexpected(_ wanted: String, hint: String? = nil) -> Fault {
        if token.kind == .end, faults.isEmpty { ranOutOfText = true }
        let found: String =
            switch token.kind {
            case .end, .string, .stringStart: token.kind.rawValue
            case .stringMiddle, .stringEnd: "')'"
            default: "'\(text(of: token).prefix(40))'"
            }
        // What is missing belongs at the end of the line before.
        let isLate: Bool = position > 0 && token.kind == .end
        let habit: String? = token.kind == .name ? ForeignSpellings.hint(forWord: text(of: token)) : nil
        return Fault(
            "expected \(wanted), but found \(found)",
            at: isLate ? Span(previous.span.end, previous.span.end) : token.span,
            hint: habit ?? hint)
    }

    mutating func unclosed(_ opener: Token, expecting wanted: String) -> Fault {
        var fault: Fault = unexpected(wanted, hint: token.kind == .assign ? "write a label as 'name: value'" : nil)
        if file.line(at: opener.span.start) != file.line(at: fault.span?.start ?? opener.span.start) {
            fault.notes = [Fault.Note("the '\(text(of: opener))' was opened here", at: opener.span)]
        }
        return fault
    }
}
