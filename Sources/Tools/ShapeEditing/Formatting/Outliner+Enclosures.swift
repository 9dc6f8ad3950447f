import ShapeSyntax

/// Blocks, cases and lists.
extension Outliner {
    /// A block's lines are indented from its statement, which is the anchor, and a closure's from its brace.
    mutating func addBraces(_ node: SyntaxNode, after gap: Gap, anchor: Int?, in context: Context) {
        var parts: ArraySlice<SyntaxNode.Element> = node.parts[...]
        let base: Int = (node.kind == .block ? anchor : nil) ?? nextPiece
        add(parts.removeFirst(), after: gap, in: context)
        if let names = parts.first?.node, names.kind == .parameterList {
            addRow(names.parts[...], of: .parameterList, after: Gap(anchor: base), in: context)
            parts.removeFirst()
        }
        if parts.first?.token?.kind == .in { add(parts.removeFirst(), after: Gap(anchor: base), in: context) }
        let closer: SyntaxNode.Element = parts.removeLast()
        enclose(holdsStatements: true, depth: context.depth) { (outliner: inout Outliner, group: Int) in
            outliner.addStatements(parts, group: group, anchor: base, in: context.insideBrackets)
            outliner.addCloser(closer, hasSpace: outliner.outline.pieces.last?.kind != .leftBrace, anchor: base)
        }
    }

    mutating func addStatements(_ parts: ArraySlice<SyntaxNode.Element>, group: Int, anchor: Int?, in context: Context)
    {
        for part in parts {
            let isStatement: Bool = part.node != nil
            let gap: Gap = Gap(
                hasSpace: isStatement, breaking: isStatement ? .wraps(group: group) : .kept, anchor: anchor)
            add(part, after: gap, in: context.deeper)
        }
    }

    /// Each case starts a line, as deep as its `switch`.
    mutating func addSwitch(_ node: SyntaxNode, after gap: Gap, in context: Context) {
        let parts: [SyntaxNode.Element] = node.parts
        let start: Int = nextPiece
        addRow(parts[..<3], of: .switch, after: gap, in: context)
        enclose(holdsStatements: true, depth: context.depth) { (outliner: inout Outliner, _: Int) in
            for clause in parts[3...].compactMap(\.node) {
                outliner.addCase(clause.parts, anchor: start, in: context.insideBrackets)
            }
            outliner.addCloser(parts[parts.count - 1], hasSpace: false, anchor: start)
        }
    }

    private mutating func addCase(_ parts: [SyntaxNode.Element], anchor: Int, in context: Context) {
        let start: Int = nextPiece
        let header: Int = parts.prefix { $0.token?.kind != .colon }.count + 1
        outline.forcedBreaks.append(start)
        addRow(
            parts[..<header], of: .switchCase, after: Gap(breaking: .kept, anchor: anchor, steps: 0), in: context.deeper
        )
        enclose(holdsStatements: true, depth: context.depth) { (outliner: inout Outliner, group: Int) in
            outliner.addStatements(parts[header...], group: group, anchor: start, in: context.deeper)
        }
    }

    /// `parts` go from one bracket to the other.
    mutating func addBrackets(_ parts: ArraySlice<SyntaxNode.Element>, wraps: Bool, after gap: Gap, in context: Context)
    {
        let start: Int = nextPiece
        add(parts[parts.startIndex], after: gap, in: context)
        enclose(holdsStatements: false, depth: context.depth) { (outliner: inout Outliner, group: Int) in
            for part in parts.dropFirst().dropLast() {
                var gap: Gap = Gap(hasSpace: part.node != nil && outliner.nextPiece > start + 1, anchor: start)
                if part.node != nil { gap.breaking = wraps ? .wraps(group: group) : .kept }
                outliner.add(part, after: gap, in: context.insideBrackets)
            }
            outliner.addCloser(parts[parts.endIndex - 1], hasSpace: false, anchor: start)
        }
    }

    private mutating func addCloser(_ closer: SyntaxNode.Element, hasSpace: Bool, anchor: Int) {
        guard let enclosure else { return }
        let isEmptyRecord: Bool = closer.token?.kind == .rightBracket && outline.pieces.last?.kind == .colon
        if isEmptyRecord || outline.enclosures[enclosure].firstPiece == nextPiece {
            outline.enclosures[enclosure].firstPiece = nil
        } else {
            outline.enclosures[enclosure].closer = nextPiece
        }
        let breaking: Gap.Breaking = outline.enclosures[enclosure].closer == nil ? .joined : .kept
        add(closer, after: Gap(hasSpace: hasSpace, breaking: breaking, anchor: anchor, steps: 0), in: Context())
    }

    private mutating func enclose(holdsStatements: Bool, depth: Int, _ body: (inout Outliner, _ group: Int) -> Void) {
        let (outer, own, first): (Int?, Int, Int) = (enclosure, outline.enclosures.count, nextPiece)
        let group: Int = newGroup(depth: depth, fills: true)
        outline.enclosures.append(
            Enclosure(holdsStatements: holdsStatements, parent: outer, group: group, firstPiece: first))
        enclosure = own
        body(&self, group)
        enclosure = outer
        if nextPiece == first { outline.enclosures[own].firstPiece = nil }
    }
}
