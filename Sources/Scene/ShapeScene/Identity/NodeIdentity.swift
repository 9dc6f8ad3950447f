/// Tells a node from the others in its frame, and finds it again in the next.
package struct NodeIdentity: Hashable, Sendable {
    package var mark: SourceMark
    /// How many nodes with the same mark come before it.
    package var occurrence: Int

    package init(mark: SourceMark, occurrence: Int) {
        self.mark = mark
        self.occurrence = occurrence
    }
}

/// A node's identity within its group, which nothing that comes or goes in another group can change.
package struct SiblingIdentity: Hashable, Sendable {
    package var identity: NodeIdentity
    /// Its occurrence if callers are ignored. Nodes of one site and rank are likely to look alike.
    package var rank: Int

    package init(_ identity: NodeIdentity, rank: Int) {
        self.identity = identity
        self.rank = rank
    }
}

/// Identities are worked out when they are asked for, so that pixels pay nothing for them.
extension Scene {
    /// One for each node, counted over the whole frame.
    package func identities() -> [NodeIdentity] {
        var counter: OccurrenceCounter = OccurrenceCounter()
        return nodes.map { NodeIdentity(mark: $0.origin, occurrence: counter.count($0.origin)) }
    }

    /// One for each node, counted among the children of its group.
    package func siblingIdentities() -> [SiblingIdentity] {
        var result: [SiblingIdentity] = []
        result.reserveCapacity(nodes.count)
        appendIdentities(ofSiblings: 0..<nodes.count, to: &result)
        return result
    }

    private func appendIdentities(ofSiblings range: Range<Int>, to result: inout [SiblingIdentity]) {
        var marks: OccurrenceCounter = OccurrenceCounter()
        var sites: OccurrenceCounter = OccurrenceCounter()
        var index: Int = range.lowerBound
        while index < range.upperBound {
            let mark: SourceMark = nodes[index].origin
            let identity: NodeIdentity = NodeIdentity(mark: mark, occurrence: marks.count(mark))
            result.append(SiblingIdentity(identity, rank: sites.count(mark.site)))
            let next: Int = end(of: index)
            if next > index + 1 { appendIdentities(ofSiblings: index + 1..<next, to: &result) }
            index = next
        }
    }
}

/// A loop makes a run of one mark, which is counted with no look-up.
private struct OccurrenceCounter {
    private var counts: [SourceMark: Int] = [:]
    private var latest: SourceMark?
    private var latestCount: Int = 0

    /// How often the mark was counted before.
    mutating func count(_ mark: SourceMark) -> Int {
        if mark != latest {
            if let latest { counts[latest] = latestCount }
            latest = mark
            latestCount = counts[mark, default: 0]
        }
        latestCount += 1
        return latestCount - 1
    }
}
