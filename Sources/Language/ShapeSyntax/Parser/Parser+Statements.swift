extension Parser {
    mutating func parseStatement() throws(Fault) {
        guard let kind = statementKind else { return try parseAssignmentOrExpression() }
        let start: Mark = mark
        defer { finish(kind, from: start) }
        advance()
        switch kind {
        case .binding: try parseBinding()
        case .function: try parseFunction("the function")
        case .modifier: try parseFunction("the modifier")
        case .shape: try parseShape()
        case .param: try parseParam()
        case .import: try parseImport()
        case .if: try parseIf()
        case .switch: try parseSwitch()
        case .for: try parseFor()
        case .while: try parseCondition(of: "'while'")
        case .guard: try parseGuard()
        case .return: try parseReturn()
        default: break
        }
    }

    /// What the next token starts, if it is a keyword here.
    private var statementKind: SyntaxKind? {
        switch token.kind {
        case .let, .var: .binding
        case .func: .function
        case .if: .if
        case .switch: .switch
        case .for: .for
        case .while: .while
        case .break: .break
        case .continue: .continue
        case .return: .return
        case .name where startsGuard: .guard
        case .name where !peek().startsLine && (peek().kind == .name || peek().kind == .string):
            Parser.contextualKeywords[text(of: token)]
        default: nil
        }
    }

    /// Ordinary names, except at the start of a statement with a name or a string after them.
    package static let contextualKeywords: [String: SyntaxKind] = [
        "shape": .shape, "modifier": .modifier, "param": .param, "import": .import,
    ]

    private mutating func parseAssignmentOrExpression() throws(Fault) {
        let start: Mark = mark
        var kind: SyntaxKind = .expressionStatement
        defer { finish(kind, from: start) }
        allowTuple { $0.kind == .assign }
        try parseExpression()
        guard token.kind == .assign || BinaryOperator(assignment: token.kind) != nil else { return }
        let isTuple: Bool = token.kind == .assign && isTupleOfPlaces(nodes.count - 1)
        guard isTuple || isPlace(nodes.count - 1) else {
            throw Fault(
                "this cannot be assigned to", at: span(from: start),
                hint: "assign to a 'var', or to an item or a field of one")
        }
        kind = .assignment
        advance()
        try parseValue(isTakenApart: isTuple)
    }

    /// What follows an `=`.
    mutating func parseValue(isTakenApart: Bool) throws(Fault) {
        if isTakenApart {
            allowTuple { $0.startsLine ? $0.kind != .dot : [.semicolon, .rightBrace, .end].contains($0.kind) }
        }
        try parseExpression()
    }

    private func isTupleOfPlaces(_ node: Int) -> Bool {
        let children: [Int] = nodes.children(of: node)
        return nodes[node].kind == .parentheses && children.count > 1 && children.allSatisfy(isPlace)
    }

    /// Whether a node is a name, with any fields and indexes after it.
    private func isPlace(_ node: Int) -> Bool {
        let children: [Int] = nodes.children(of: node)
        switch nodes[node].kind {
        case .name: return true
        case .member, .index, .unwrap: return isPlace(children[0])
        case .parentheses: return children.count == 1 && isPlace(children[0])
        default: return false
        }
    }

    private mutating func parseReturn() throws(Fault) {
        let isBare: Bool = token.startsLine || [.semicolon, .rightBrace, .end, .case, .default].contains(token.kind)
        if !isBare { try parseExpression() }
    }

    private mutating func parseIf() throws(Fault) {
        repeat {
            try parseCondition(of: "'if'")
            guard accept(.else) else { return }
        } while accept(.if)
        try parseBlock(of: "'else'")
    }

    private mutating func parseSwitch() throws(Fault) {
        try parseHeader()
        try expect(.leftBrace, "to start the cases")
        let opener: Token = previous
        try nested(ignoringLineEnds: false) { (parser: inout Parser) throws(Fault) in
            while parser.token.kind == .case { try parser.parseCase() }
            let hasDefault: Bool = parser.token.kind == .default
            if hasDefault { try parser.parseCase() }
            guard parser.accept(.rightBrace) else {
                throw parser.unclosed(
                    opener, expecting: hasDefault ? "'}' after 'default'" : "'case', 'default' or '}'")
            }
        }
    }

    private mutating func parseCase() throws(Fault) {
        let start: Mark = mark
        defer { finish(.switchCase, from: start) }
        if advance().kind == .default {
            try expect(.colon, "after 'default'")
        } else {
            repeat { try parseExpression() } while accept(.comma) && token.kind != .colon
            try expect(.colon, "after the case")
        }
        parseStatements(until: [.case, .default])
    }

    private mutating func parseFor() throws(Fault) {
        let hint: String = "write: for i in 0..<5 { … }, or: for (i, x) in list.enumerated() { … }"
        do throws(Fault) {
            try parsePattern()
        } catch {
            throw Fault(error.message, at: error.span, hint: hint)
        }
        skipType(after: .colon)
        guard accept(.in) else { throw unexpected("'in' after the loop's name", hint: hint, at: .afterLoopName) }
        try parseHeader()
        if isWord("where", at: position) {
            advance()
            try parseHeader()
        }
        try parseBlock(of: "'for'")
    }

    private mutating func parseGuard() throws(Fault) {
        try parseClauses(inHeader: false)
        try expect(.else, "after the condition of 'guard'", hint: "write: guard condition else { return }")
        try parseBlock(of: "'guard'")
    }

    /// A condition and its block.
    private mutating func parseCondition(of owner: String) throws(Fault) {
        try parseClauses(inHeader: true)
        try parseBlock(of: owner)
    }

    private mutating func parseClauses(inHeader: Bool) throws(Fault) {
        let start: Mark = mark
        var isOneExpression: Bool = token.kind != .let && token.kind != .var
        defer { if !isOneExpression { finish(.clauses, from: start) } }
        try nested(ignoringLineEnds: false, inHeader: inHeader) { (parser: inout Parser) throws(Fault) in
            try parser.parseClause()
            while parser.accept(.comma) {
                isOneExpression = false
                try parser.parseClause()
            }
        }
    }

    private mutating func parseClause() throws(Fault) {
        let start: Mark = mark
        guard accept(.let) || accept(.var) else { return try parseExpression() }
        defer { finish(.optionalBinding, from: start) }
        let isName: Bool = token.kind == .name
        try parsePattern()
        skipType(after: .colon)
        guard !isName || token.kind == .assign else { return }
        try expect(.assign, "and a value")
        try parseExpression()
    }

    private mutating func parseHeader() throws(Fault) {
        try nested(ignoringLineEnds: false, inHeader: true) { (parser: inout Parser) throws(Fault) in
            try parser.parseExpression()
        }
    }

    mutating func parseBlock(of owner: String) throws(Fault) {
        let start: Mark = mark
        defer { finish(.block, from: start) }
        guard token.kind == .leftBrace else {
            let hints: [Token.Kind: String] = [.colon: "a body goes between { and }", .assign: "compare with =="]
            throw unexpected("'{' to start the body of \(owner)", hint: hints[token.kind])
        }
        try parseRestOfBlock(opener: advance())
    }

    mutating func parseRestOfBlock(opener: Token) throws(Fault) {
        try nested(ignoringLineEnds: false) { (parser: inout Parser) throws(Fault) in
            parser.parseStatements(until: [])
            guard parser.accept(.rightBrace) else { throw parser.unclosed(opener, expecting: "'}'") }
        }
    }
}
