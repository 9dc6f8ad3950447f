/// Swift's precedence levels, loosest first.
private enum Precedence: Int {
    case or, and, comparison, coalesce, range, sum, product
}

extension Token.Kind {
    fileprivate var infix: (operation: BinaryOperator, precedence: Precedence)? {
        switch self {
        case .or: (.or, .or)
        case .and: (.and, .and)
        case .equal: (.equal, .comparison)
        case .notEqual: (.notEqual, .comparison)
        case .less: (.less, .comparison)
        case .lessOrEqual: (.lessOrEqual, .comparison)
        case .greater: (.greater, .comparison)
        case .greaterOrEqual: (.greaterOrEqual, .comparison)
        case .coalesce: (.coalesce, .coalesce)
        case .halfOpenRange: (.halfOpenRange, .range)
        case .closedRange: (.closedRange, .range)
        case .plus: (.add, .sum)
        case .minus: (.subtract, .sum)
        case .star: (.multiply, .product)
        case .slash: (.divide, .product)
        case .percent: (.remainder, .product)
        default: nil
        }
    }

    var isInfix: Bool { infix != nil || self == .question }
}

extension Parser {
    mutating func parseExpression() throws(Fault) -> Expression {
        let condition: Expression = try parseBinary(atLeast: 0)
        guard continuesLine, accept(.question) else { return condition }
        return try nested(ignoringLineEnds: ignoresLineEnds, inHeader: isInHeader) {
            (parser: inout Parser) throws(Fault) in
            let chosen: Expression = try parser.parseExpression()
            try parser.expect(.colon, "and the other value", hint: "write: condition ? a : b")
            let other: Expression = try parser.parseExpression()
            return Expression(.conditional(condition, chosen, other), at: condition.span.through(other.span))
        }
    }

    private mutating func parseBinary(atLeast minimum: Int) throws(Fault) -> Expression {
        let siblings: Int = links
        links = 0
        defer { links = max(links, siblings) }
        var left: Expression = try parseUnary()
        while continuesLine, let (operation, precedence) = token.kind.infix, precedence.rawValue >= minimum {
            advance()
            let right: Expression = try parseBinary(atLeast: precedence.rawValue + 1)
            try addLink()
            left = Expression(.binary(operation, left, right), at: left.span.through(right.span))
            if precedence == .comparison || precedence == .range, continuesLine,
                token.kind.infix?.precedence == precedence
            {
                throw Fault(
                    "'\(operation.rawValue)' and '\(token.kind.rawValue)' cannot be chained", at: token.span,
                    hint: precedence == .comparison ? "write: a < b && b < c" : nil)
            }
        }
        return left
    }

    private mutating func parseUnary() throws(Fault) -> Expression {
        guard token.kind == .minus || token.kind == .not || (token.kind == .plus && continuesSign) else {
            return try parsePostfix()
        }
        let sign: Token = advance()
        let operand: Expression = try nested(ignoringLineEnds: ignoresLineEnds, inHeader: isInHeader) {
            (parser: inout Parser) throws(Fault) in try parser.parseUnary()
        }
        let span: Span = sign.span.through(operand.span)
        switch (sign.kind, operand.kind) {
        case (.not, _): return Expression(.not(operand), at: span)
        case (.plus, _): return Expression(operand.kind, at: span)
        case (_, .number(let value)): return Expression(.number(-value), at: span)
        case (_, .angle(let degrees)): return Expression(.angle(degrees: -degrees), at: span)
        default: return Expression(.negate(operand), at: span)
        }
    }

    /// A `+` that starts a line is far more likely a sum that was split in the wrong place than a sign.
    private var continuesSign: Bool { continuesLine && peek().kind == .number }

    private mutating func parsePostfix() throws(Fault) -> Expression {
        let first: Span = token.span
        var value: Expression = try parsePrimary()
        while let kind = try parseSuffix(of: value) {
            // A modifier's name and its arguments are one link.
            if case .call = kind, case .member = value.kind {} else { try addLink() }
            value = Expression(kind, at: first.through(previous.span))
        }
        return value
    }

    private mutating func parseSuffix(of base: Expression) throws(Fault) -> Expression.Kind? {
        if accept(.dot) {
            guard token.kind.isWord else {
                throw unexpected(
                    "a name after '.'", hint: token.kind == .number ? "take an item with brackets: list[0]" : nil)
            }
            return .member(base, takeName())
        }
        guard continuesLine else { return nil }
        if accept(.leftBracket) {
            let opener: Token = previous
            return try nested(ignoringLineEnds: true) { (parser: inout Parser) throws(Fault) in
                let index: Expression = try parser.parseExpression()
                guard parser.accept(.rightBracket) else { throw parser.unclosed(opener, expecting: "']'") }
                return .index(base, index)
            }
        }
        var arguments: [ArgumentSyntax]? = accept(.leftParen) ? try parseArguments() : nil
        if token.kind == .leftBrace, continuesLine, !isInHeader {
            arguments = try (arguments ?? []) + [ArgumentSyntax(value: parseClosure(), isTrailing: true)]
        }
        return arguments.map { .call(base, $0) }
    }

    private mutating func parseArguments() throws(Fault) -> [ArgumentSyntax] {
        try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in
            var label: Name?
            if parser.peek().kind == .colon, parser.token.kind.isWord {
                label = parser.takeName()
                parser.advance()
            }
            return ArgumentSyntax(label: label, value: try parser.parseExpression())
        }
    }
}
