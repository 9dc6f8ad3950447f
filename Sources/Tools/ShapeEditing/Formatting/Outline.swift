import ShapeSyntax

/// What may stand between two pieces of a script.
struct Gap {
    enum Breaking {
        /// Its author's line end goes, unless a comment needs it.
        case joined
        /// Its author's line end stays, and none is added.
        case kept
        /// A long line may also be wrapped here, as part of this group.
        case wraps(group: Int)
    }

    var hasSpace: Bool = true
    var breaking: Breaking = .joined
    /// A line that starts here is indented `steps` more than the line that holds this piece.
    var anchor: Int?
    var steps: Int = 1
    /// For a dot, the chain of modifiers that it is in.
    var chain: Int?
}

struct Comment {
    let span: Span
    let isLine: Bool
    /// Before it: 0, 1, or 2 for a blank line.
    var lineEnds: Int
}

/// A token, or a whole string, with all that comes before it.
struct Piece {
    let span: Span
    let kind: Token.Kind
    let gap: Gap
    /// The innermost around its gap.
    let enclosure: Int?
    var comments: [Comment] = []
    /// After the comments: 0, 1, or 2 for a blank line.
    var lineEnds: Int = 0

    var startsLine: Bool { lineEnds > 0 || comments.contains { $0.lineEnds > 0 } }
    var isCloser: Bool { kind == .rightParen || kind == .rightBracket || kind == .rightBrace }
}

/// A pair of brackets, or the body of a `case`. It is open if what it holds has lines of its own.
struct Enclosure {
    let holdsStatements: Bool
    let parent: Int?
    /// The gaps between its items.
    let group: Int
    var firstPiece: Int?
    var closer: Int?
    /// The next block of its `if`, in a ring. They open together.
    var sibling: Int?
    var isOpen: Bool = false
}

/// Gaps that are wrapped by one rule. Of those in a long line, the group with the least depth goes first.
struct WrapGroup {
    let depth: Int
    /// Whether each line takes as much as fits. Otherwise all of its gaps break at once.
    let fills: Bool
    var pieces: [Int] = []
}

/// A script as a row of pieces, ready to be put on lines.
struct Outline {
    let file: SourceFile
    /// The last is the end of the file.
    var pieces: [Piece] = []
    var enclosures: [Enclosure] = []
    var groups: [WrapGroup] = []
    /// Pieces that start a line whatever their author did.
    var forcedBreaks: [Int] = []
}
