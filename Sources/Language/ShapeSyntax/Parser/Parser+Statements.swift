extension Parser {
    mutating func parseStatement() throws(Fault) -> Statement {
        let first: Span = token.span
        if let declaration = try parseDeclaration() { return Statement(declaration, at: first.through(previous.span)) }
        return Statement(try parseAction(), at: first.through(previous.span))
    }

    private mutating func parseAction() throws(Fault) -> Statement.Kind {
        if accept(.if) { return try parseIf() }
        if accept(.switch) { return try parseSwitch() }
        if accept(.for) { return try parseFor() }
        if accept(.while) { return .whileLoop(try parseHeader(), try parseBlock("of 'while'")) }
        if accept(.break) { return .break }
        if accept(.continue) { return .continue }
        if accept(.return) {
            let isBare: Bool =
                token.startsLine || [.semicolon, .rightBrace, .end, .case, .default].contains(token.kind)
            return .return(isBare ? nil : try parseExpression())
        }
        return try parseAssignmentOrExpression()
    }

    private mutating func parseAssignmentOrExpression() throws(Fault) -> Statement.Kind {
        let target: Expression = try parseExpression()
        let operation: BinaryOperator?
        switch token.kind {
        case .assign: operation = nil
        case .plusAssign: operation = .add
        case .minusAssign: operation = .subtract
        case .starAssign: operation = .multiply
        case .slashAssign: operation = .divide
        case .percentAssign: operation = .remainder
        default:
            if let list = target.appendedList, let root = list.rootName, root.span != list.span {
                tree.partlyAssignedNames.insert(root.text)
            }
            return .expression(target)
        }
        guard let root = target.rootName else {
            throw Fault(
                "this cannot be assigned to", at: target.span,
                hint: "assign to a 'var', or to an item or a field of one")
        }
        advance()
        if root.span != target.span { tree.partlyAssignedNames.insert(root.text) }
        if case .member(_, let field) = target.kind { tree.fieldNames.insert(field.text) }
        if case .index(_, let key) = target.kind, case .string(let field) = key.kind { tree.fieldNames.insert(field) }
        return .assignment(target: target, operation, try parseExpression())
    }

    private mutating func parseIf() throws(Fault) -> Statement.Kind {
        var branches: [(condition: Expression, body: Block)] = []
        repeat {
            if token.kind == .let { throw unexpected("a condition", hint: "write: if value != nil { … }") }
            branches.append((try parseHeader(), try parseBlock("of 'if'")))
            guard accept(.else) else { return .branch(branches, otherwise: nil) }
        } while accept(.if)
        return .branch(branches, otherwise: try parseBlock("of 'else'"))
    }

    private mutating func parseSwitch() throws(Fault) -> Statement.Kind {
        let subject: Expression = try parseHeader()
        try expect(.leftBrace, "to start the cases")
        let opener: Token = previous
        return try nested(ignoringLineEnds: false) { (parser: inout Parser) throws(Fault) in
            var cases: [(patterns: [Expression], body: Block)] = []
            while parser.accept(.case) {
                var patterns: [Expression] = []
                repeat {
                    patterns.append(try parser.parseExpression())
                } while parser.accept(.comma) && parser.token.kind != .colon
                try parser.expect(.colon, "after the case")
                cases.append((patterns, parser.parseStatements(until: [.case, .default])))
            }
            var otherwise: Block?
            if parser.accept(.default) {
                try parser.expect(.colon, "after 'default'")
                otherwise = parser.parseStatements(until: [.case, .default])
            }
            guard parser.accept(.rightBrace) else {
                throw parser.unclosed(
                    opener, expecting: otherwise == nil ? "'case', 'default' or '}'" : "'}' after 'default'")
            }
            return .choice(subject, cases, otherwise: otherwise)
        }
    }

    private mutating func parseFor() throws(Fault) -> Statement.Kind {
        let hint: String = "write: for i in 0..<5 { … }, or: for (i, x) in list.enumerated() { … }"
        let pattern: Pattern
        do throws(Fault) {
            pattern = try parsePattern()
        } catch {
            throw Fault(error.message, at: error.span, hint: hint)
        }
        try expect(.in, "after the loop's name", hint: hint)
        return .forLoop(pattern, try parseHeader(), try parseBlock("of 'for'"))
    }

    private mutating func parseHeader() throws(Fault) -> Expression {
        try nested(ignoringLineEnds: false, inHeader: true) { (parser: inout Parser) throws(Fault) in
            try parser.parseExpression()
        }
    }

    mutating func parseBlock(_ owner: String) throws(Fault) -> Block {
        let hints: [Token.Kind: String] = [
            .colon: "a body goes between { and }", .assign: "compare with ==", .comma: "join conditions with &&",
        ]
        try expect(.leftBrace, "to start the body \(owner)", hint: hints[token.kind])
        return try parseRestOfBlock(opener: previous)
    }

    mutating func parseRestOfBlock(opener: Token) throws(Fault) -> Block {
        try nested(ignoringLineEnds: false) { (parser: inout Parser) throws(Fault) in
            let body: Block = parser.parseStatements(until: [])
            guard parser.accept(.rightBrace) else { throw parser.unclosed(opener, expecting: "'}'") }
            return body
        }
    }
}
