/// Each declaration's keyword has been taken.
extension Parser {
    mutating func parseBinding() throws(Fault) {
        try parsePattern()
        try parseInitialValue()
    }

    mutating func parseFunction(_ noun: String) throws(Fault) {
        try expectName("for \(noun)")
        try parseParameters()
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
        try parseInitialValue()
        if continuesLine, accept(.in) { try parseExpression() }
    }

    mutating func parseImport() throws(Fault) {
        guard token.kind == .string else {
            throw unexpected(
                "a file name in quotes", hint: #"the built-ins need no import; a file does: import "dials.shape""#)
        }
        try takeString()
    }

    mutating func parsePattern() throws(Fault) {
        let start: Mark = mark
        guard accept(.leftParen) else { return try expectName("to declare") }
        defer { finish(.patternList, from: start) }
        try parseList(until: .rightParen) { (parser: inout Parser) throws(Fault) in try parser.parsePattern() }
    }

    private mutating func parseInitialValue() throws(Fault) {
        try expect(.assign, "and a value", hint: token.kind == .colon ? "there are no type annotations" : nil)
        try parseExpression()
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
        try expectName("for the parameter")
        guard token.kind != .colon, token.kind != .name else {
            throw unexpected(
                "',' or ')'", hint: "a parameter is one name with no type, and may have a default: size = 10")
        }
        if accept(.assign) { try parseExpression() }
    }
}
