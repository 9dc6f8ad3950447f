import ShapeSyntax

/// Walks a tree that has no errors, and decides what each gap allows. The style is here; `LineBreaker` applies it.
struct Outliner {
    struct Context {
        var depth: Int = 0
        /// The first piece of an expression that this one continues, so that both indent alike.
        var anchor: Int?
        /// In the header of `if`, `while`, `for` or `switch`, where what follows a block's `}` must stay in its line.
        var isInHeader: Bool = false

        var deeper: Context { Context(depth: depth + 1, isInHeader: isInHeader) }
        var insideBrackets: Context { Context(depth: depth + 1) }
    }

    var outline: Outline
    var enclosure: Int?
    private var unread: ArraySlice<Token>

    static func outline(of tree: SyntaxTree) -> Outline {
        var outliner: Outliner = Outliner(outline: Outline(file: tree.file), unread: tree.tokens[...])
        let group: Int = outliner.newGroup(depth: 0, fills: true)
        outliner.addStatements(tree.root.parts[...], group: group, anchor: nil, in: Context())
        return outliner.outline
    }

    var nextPiece: Int { outline.pieces.count }

    mutating func add(_ part: SyntaxNode.Element, after gap: Gap, in context: Context) {
        switch part {
        case .token(let token): add(token.span, as: token.kind, after: gap)
        case .node(let node): add(node, after: gap, in: context)
        }
    }

    private mutating func add(_ node: SyntaxNode, after gap: Gap, in context: Context) {
        switch node.kind {
        case .interpolation: add(node.span, as: .string, after: gap)
        case .identifier, .name, .number, .color, .string: add(node.span, as: node.firstToken.kind, after: gap)
        case .block, .closure: addBraces(node, after: gap, anchor: context.anchor, in: context)
        case .argumentList, .parameterList, .patternList, .list, .record, .parentheses:
            addBrackets(node.parts[...], wraps: node.wrapsItems, after: gap, in: context)
        case .member, .call, .index, .unwrap: addChain(node, after: gap, in: context)
        case .binary, .conditional: addOperators(node, after: gap, in: context)
        case .switch: addSwitch(node, after: gap, in: context)
        default: addRow(node.parts[...], of: node.kind, after: gap, in: context)
        }
    }

    /// Parts that follow each other in one line, as those of a statement do.
    mutating func addRow(
        _ parts: ArraySlice<SyntaxNode.Element>, of kind: SyntaxKind, after first: Gap, in context: Context
    ) {
        let start: Int = nextPiece
        let commas: Int? = kind == .clauses || kind == .switchCase ? newGroup(depth: context.depth, fills: true) : nil
        var blocks: [Int] = []
        var inner: Context = context.deeper
        inner.isInHeader = context.isInHeader || [.if, .while, .for, .switch].contains(kind)
        for part in parts {
            var gap: Gap = nextPiece == start ? first : gap(before: part, in: kind, anchor: start, commas: commas)
            guard part.node?.kind == .block else {
                if part.token?.kind == .else, let block = blocks.last { openIfLineEndFollows(block) }
                inner.anchor = kind == .binding || kind == .assignment || kind == .clauses ? start : nil
                add(part, after: gap, in: inner)
                continue
            }
            gap.steps = 0
            blocks.append(outline.enclosures.count)
            add(part, after: gap, in: Context(depth: context.depth, anchor: start))
        }
        for (block, next) in zip(blocks, blocks.dropFirst() + blocks.prefix(1)) {
            outline.enclosures[block].sibling = next
        }
    }

    /// A ladder with a line for each branch would otherwise be joined into one long line.
    private mutating func openIfLineEndFollows(_ block: Int) {
        guard unread.prefix(while: \.kind.isTrivia).contains(where: { $0.kind == .lineEnd }) else { return }
        if let first = outline.enclosures[block].firstPiece { outline.forcedBreaks.append(first) }
    }

    private func gap(before part: SyntaxNode.Element, in kind: SyntaxKind, anchor: Int, commas: Int?) -> Gap {
        var gap: Gap = Gap(anchor: anchor)
        let previous: Token.Kind = outline.pieces[nextPiece - 1].kind
        if [.comma, .colon, .rightParen].contains(part.token?.kind) || part.node?.kind == .parameterList {
            gap.hasSpace = false
        } else if kind == .prefix || kind == .symbol || previous == .leftParen {
            // `--` is no operator.
            gap.hasSpace = previous == .minus && part.node?.firstToken.kind == .minus
        } else if previous == .comma, let commas {
            gap.breaking = .wraps(group: commas)
        } else if previous == .assign || BinaryOperator(assignment: previous) != nil {
            gap.breaking = .kept
        } else if part.token?.kind == .else {
            gap.steps = 0
        }
        return gap
    }

    mutating func newGroup(depth: Int, fills: Bool) -> Int {
        outline.groups.append(WrapGroup(depth: depth, fills: fills))
        return outline.groups.count - 1
    }

    mutating func add(_ span: Span, as kind: Token.Kind, after gap: Gap) {
        var piece: Piece = Piece(span: span, kind: kind, gap: gap, enclosure: enclosure)
        var hasLongComment: Bool = false
        while let token = unread.first, token.kind.isTrivia {
            unread.removeFirst()
            if token.kind == .lineEnd { piece.lineEnds = min(piece.lineEnds + 1, 2) }
            guard token.kind != .lineEnd, token.kind != .spaces else { continue }
            piece.comments.append(
                Comment(span: token.span, isLine: token.kind != .blockComment, lineEnds: piece.lineEnds))
            piece.lineEnds = 0
            hasLongComment = hasLongComment || outline.file.bytes(in: token.span).contains(UInt8(ascii: "\n"))
        }
        unread = unread.drop { $0.span.start < span.end }
        if nextPiece == 0, piece.comments.isEmpty {
            piece.lineEnds = 0
        } else if nextPiece == 0 {
            piece.comments[0].lineEnds = 0
        }
        if kind == .end, nextPiece > 0 || !piece.comments.isEmpty { piece.lineEnds = 1 }
        // The parser counts a comment of several lines as a line end.
        if hasLongComment, !piece.startsLine { piece.lineEnds = 1 }
        if case .joined = gap.breaking, piece.comments.isEmpty { piece.lineEnds = 0 }
        if case .wraps(let group) = gap.breaking, !outline.groups[group].fills {
            outline.groups[group].pieces.append(nextPiece)
        }
        outline.pieces.append(piece)
    }
}

extension SyntaxNode {
    /// Brackets around one list or block stay tight, so that only the inner ones open.
    fileprivate var wrapsItems: Bool {
        guard kind == .argumentList, children.count == 1 else { return kind != .patternList }
        return ![.list, .record, .closure].contains(children[0].children.first?.kind)
    }
}
