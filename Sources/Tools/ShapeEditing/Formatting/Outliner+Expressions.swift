import ShapeSyntax

/// Chains of modifiers and of operators. The tree nests them to the left, and here each is one flat group.
extension Outliner {
    mutating func addChain(_ node: SyntaxNode, after gap: Gap, in context: Context) {
        let isLink: (SyntaxNode) -> Bool = { [.member, .call, .index, .unwrap].contains($0.kind) }
        let nodes: [SyntaxNode] = sequence(first: node) { isLink($0) ? $0.children[0] : nil }.reversed()
        let isModifier: (Int) -> Bool = {
            nodes[$0].kind == .member && $0 + 1 < nodes.count && nodes[$0 + 1].kind == .call
        }
        let start: Int = nextPiece
        let group: Int = newGroup(depth: context.depth, fills: false)
        // In `items.map { … }` the block is the place to wrap.
        let wraps: Bool = nodes.count { $0.kind == .call } > 1
        let tight: Gap = Gap(hasSpace: false, anchor: start)
        add(.node(nodes[0]), after: gap, in: context.deeper)
        for (index, link) in nodes.enumerated().dropFirst() {
            let parts: ArraySlice<SyntaxNode.Element> = link.parts.dropFirst()
            switch link.kind {
            case .member:
                let isPinned: Bool = context.isInHeader && outline.pieces.last?.kind == .rightBrace
                let breaking: Gap.Breaking =
                    isPinned ? .joined : wraps && isModifier(index) ? .wraps(group: group) : .kept
                add(parts[1], after: Gap(hasSpace: false, breaking: breaking, anchor: start, chain: group), in: context)
                // A line end after the dot moves before it.
                if !isPinned, link.lastToken.startsLine { outline.forcedBreaks.append(nextPiece - 1) }
                add(parts[2], after: tight, in: context)
            case .index: addBrackets(parts, wraps: false, after: tight, in: context.deeper)
            default:
                for part in parts {
                    add(part, after: part.node?.kind == .closure ? Gap(anchor: start) : tight, in: context.deeper)
                }
            }
        }
    }

    /// A line ends with its operator, since the language reads a line that starts with one as a new statement.
    mutating func addOperators(_ node: SyntaxNode, after gap: Gap, in context: Context) {
        let precedence: Precedence? = node.precedence
        var parts: [SyntaxNode.Element] = node.parts.reversed()
        while precedence != nil, let left = parts.last?.node, left.precedence == precedence {
            parts.removeLast()
            parts += left.parts.reversed()
        }
        var inner: Context = context.deeper
        inner.anchor = context.anchor ?? nextPiece
        let group: Int = newGroup(depth: context.depth, fills: precedence != nil)
        let hasSpace: Bool = precedence != .range
        add(parts.removeLast(), after: gap, in: inner)
        for part in parts.reversed() {
            let breaking: Gap.Breaking = part.node != nil && hasSpace ? .wraps(group: group) : .kept
            add(part, after: Gap(hasSpace: hasSpace, breaking: breaking, anchor: inner.anchor), in: inner)
        }
    }
}

extension SyntaxNode {
    fileprivate var precedence: Precedence? { kind == .binary ? children[0].nextToken?.kind.infix?.precedence : nil }
}
