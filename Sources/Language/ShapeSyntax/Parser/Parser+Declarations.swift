/// Each declaration's keyword has been taken.
extension Parser {
    mutating func parseBinding() throws(Fault) {
        let isTakenApart: Bool = token.kind == .leftParen
        try parsePattern()
        try parseInitialValue(isTakenApart: isTakenApart)
    }

    mutating func parseFunction(_ noun: String) throws(Fault) {
        try expectName("for \(noun)")
        try parseParameters()
        skipType(after: .arrow)
        try parseBlock(of: noun)
    }

    mutating func parseShape() throws(Fault) {
        try expectName("for the shape")
        try parseParameters()
        if accept(.in) { try expectName("for the box") }
        try parseBlock(of: "the shape")
    }

    mutating func parseParam() throws(Fault) {
        try expectName("for the parameter")
        try parseInitialValue(isTakenApart: false)
        if continuesLine, accept(.in) { try parseExpression() }
    }

    mutating func parseImport() throws(Fault) {
        guard token.kind == .string else {
            let fault: Fault = unexpected(
                "a file name in quotes", hint: #"the built-ins need no import; a file does: import "dials.shape""#)
            let isFramework: Bool = ["SwiftUI", "Foundation", "CoreGraphics"].contains(text(of: token))
            throw fault.replacing(Span(previous.span.start, token.span.end), with: isFramework ? "" : nil)
        }
        try takeString()
    }

    mutating func parsePattern() throws(Fault) {
        let start: Mark = mark
        guard accept(.leftParen) else { return try expectName("to declare") }
        defer { finish(.patternList, from: start) }
        try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in try parser.parsePattern() }
    }

    private mutating func parseInitialValue(isTakenApart: Bool) throws(Fault) {
        skipType(after: .colon)
        try expect(.assign, "and a value", hint: token.startsLine ? "a name with no value yet can start as nil" : nil)
        try parseValue(isTakenApart: isTakenApart)
    }

    private mutating func parseParameters() throws(Fault) {
        let start: Mark = mark
        defer { finish(.parameterList, from: start) }
        try expect(.leftParen, "and the parameters")
        try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in try parser.parseParameter() }
    }

    private mutating func parseParameter() throws(Fault) {
        let start: Mark = mark
        defer { finish(.parameter, from: start) }
        // A label may be a keyword, as in `in rect`.
        if token.kind.isWord, token.kind != .name, peek().kind == .name {
            take(as: .identifier)
        } else {
            try expectName("for the parameter")
        }
        if token.kind == .name { take(as: .identifier) }
        guard token.kind != .colon || [.name, .leftBracket, .leftParen].contains(peek().kind) else {
            throw unexpected("',' or ')'", hint: "write a default as size = 10").replacing(with: " =")
        }
        skipType(after: .colon)
        if accept(.assign) { try parseExpression() }
    }
}
