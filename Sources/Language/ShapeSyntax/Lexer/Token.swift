/// Every byte of a file lies in exactly one token.
package struct Token: Sendable {
    /// Keywords and punctuation have their spelling as their raw value.
    package enum Kind: String, CaseIterable, Sendable {
        case name = "a name"
        case shorthand = "a numbered parameter"
        case number = "a number"
        case color = "a colour"
        /// A string, or the piece of one from a quote or `)` to a quote or `\(`.
        case string = "a string"
        case stringStart = "the start of a string"
        case stringMiddle = "the middle of a string"
        case stringEnd = "the end of a string"
        /// Text that the lexer has already reported.
        case invalid = "something unreadable"
        case end = "the end of the script"

        case spaces = "some spaces"
        case lineEnd = "a line end"
        case lineComment = "a line comment"
        case blockComment = "a block comment"
        case shebang = "the #! line"
        /// The rest of a line after an invalid token, which would only give more errors.
        case unread = "unread text"

        case `let`, `var`, `func`, `if`, `else`, `switch`, `case`, `default`, `for`, `in`, `while`
        case `break`, `continue`, `return`, `true`, `false`, `nil`

        case leftParen = "("
        case rightParen = ")"
        case leftBracket = "["
        case rightBracket = "]"
        case leftBrace = "{"
        case rightBrace = "}"
        case comma = ","
        case colon = ":"
        case semicolon = ";"
        case dot = "."
        case question = "?"
        case not = "!"
        case plus = "+"
        case minus = "-"
        case star = "*"
        case slash = "/"
        case percent = "%"
        case assign = "="
        case plusAssign = "+="
        case minusAssign = "-="
        case starAssign = "*="
        case slashAssign = "/="
        case percentAssign = "%="
        case equal = "=="
        case notEqual = "!="
        case less = "<"
        case lessOrEqual = "<="
        case greater = ">"
        case greaterOrEqual = ">="
        case and = "&&"
        case or = "||"
        case coalesce = "??"
        case halfOpenRange = "..<"
        case closedRange = "..."
        /// These two are read only so that their errors can say what to write.
        case arrow = "->"
        case keyPath = "\\."

        package static let keywords: [Kind] = allCases.filter { $0.rawValue.utf8.allSatisfy(\.isLowercaseLetter) }

        /// Whether the grammar passes over it.
        package var isTrivia: Bool {
            switch self {
            case .spaces, .lineEnd, .lineComment, .blockComment, .shebang, .unread: true
            default: false
            }
        }

        /// Keywords may be labels, fields and symbols.
        package var isWord: Bool { self == .name || Kind.keywords.contains(self) }
    }

    package var span: Span
    package var kind: Kind
    /// Whether only trivia comes before it in its line.
    package var startsLine: Bool
    /// For a piece of a `"""` string, the indentation that each of its lines loses.
    var margin: UInt16?
}
