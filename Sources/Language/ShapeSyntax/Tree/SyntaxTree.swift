/// A parsed file. It holds every byte, comments and spaces included, and exists however broken the text is.
package final class SyntaxTree: Sendable {
    package let file: SourceFile
    /// In order, with the trivia. The last is `.end`.
    package let tokens: [Token]
    /// The first errors, up to `Faults.most`.
    package let faults: [Fault]
    /// Whether all that is wrong with the text is that it stops too soon.
    package let isUnfinished: Bool
    let nodes: NodeList

    init(file: SourceFile, tokens: [Token], nodes: NodeList, faults: [Fault], isUnfinished: Bool) {
        self.file = file
        self.tokens = tokens
        self.nodes = nodes
        self.faults = faults
        self.isUnfinished = isUnfinished
    }

    package var root: SyntaxNode { SyntaxNode(tree: self, index: nodes.count - 1) }

    /// The nodes that hold a token, outermost first.
    package func nodes(holdingToken token: Int) -> [SyntaxNode] {
        sequence(first: root.index) { self.nodes.child(of: $0, holding: token) }.map {
            SyntaxNode(tree: self, index: $0)
        }
    }

    /// The token that holds the byte at an offset, or else the last.
    package func tokenIndex(at offset: UInt32) -> Int {
        var (low, high): (Int, Int) = (0, tokens.count)
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if tokens[middle].span.start <= offset { low = middle } else { high = middle }
        }
        return low
    }

    /// Every node, each after all that it holds.
    package var allNodes: some Sequence<SyntaxNode> { (0..<nodes.count).lazy.map { SyntaxNode(tree: self, index: $0) } }

    /// Whether it has no error, and differs from the other tree in trivia alone.
    package func readsAs(_ other: SyntaxTree) -> Bool {
        func words(_ tree: SyntaxTree) -> some Sequence<ArraySlice<UInt8>> {
            tree.tokens.lazy.filter { !$0.kind.isTrivia }.map { tree.file.bytes(in: $0.span) }
        }
        return faults.isEmpty && nodes.count == other.nodes.count && words(self).elementsEqual(words(other))
            && (0..<nodes.count).allSatisfy {
                nodes[$0].kind == other.nodes[$0].kind && nodes[$0].firstDescendant == other.nodes[$0].firstDescendant
            }
    }
}

/// Nodes in one flat list, each after all that it holds. So the parser can wrap what it has read, and freeing a deep
/// tree takes no stack.
struct NodeList: Sendable {
    struct Record: Sendable {
        let kind: SyntaxKind
        let tokens: Range<Int32>
        /// The index of the first node inside it, or its own.
        let firstDescendant: Int32
    }

    private var records: [Record] = []

    var count: Int { records.count }

    subscript(index: Int) -> Record { records[index] }

    mutating func wrap(from firstDescendant: Int, as kind: SyntaxKind, tokens: Range<Int32>) {
        records.append(Record(kind: kind, tokens: tokens, firstDescendant: Int32(firstDescendant)))
    }

    func child(of index: Int, holding token: Int) -> Int? {
        var child: Int = index - 1
        while child >= records[index].firstDescendant {
            if records[child].tokens.contains(Int32(clamping: token)) { return child }
            child = Int(records[child].firstDescendant) - 1
        }
        return nil
    }

    func children(of index: Int) -> [Int] { children(of: index) { $0 } }

    func children<Child>(of index: Int, as make: (Int) -> Child) -> [Child] {
        var children: [Child] = []
        var child: Int = index - 1
        if child >= records[index].firstDescendant { children.reserveCapacity(3) }
        while child >= records[index].firstDescendant {
            children.append(make(child))
            child = Int(records[child].firstDescendant) - 1
        }
        children.reverse()
        return children
    }
}
