import ShapeScene

/// The children that an element has in any frame. SVG cannot reorder elements, so one that changes its place among
/// the others is written again at the new place.
struct Siblings {
    /// How many of an element's earlier places are tried again.
    private static let placesKept: Int = 8

    private var all: [Track] = []
    private var showing: [Track] = []
    /// Empty until the list first changes.
    private var byKey: [Int: [Track]] = [:]

    var backToFront: [Track] {
        all.indices.sorted { (all[$0].depth, $0) < (all[$1].depth, $1) }.map { all[$0] }
    }

    mutating func show(_ poses: [Pose], isFirst: Bool, _ ledger: inout Ledger) throws(LimitError) {
        if showing.elementsEqual(poses, by: { $0.pose.key == $1.key }) {
            for (track, pose) in zip(showing, poses) { try track.show(pose, &ledger) }
            return
        }
        if byKey.isEmpty { for track in all { byKey[track.pose.key] = [track] } }
        let matches: [Track?] = match(poses)
        var next: [Track] = []
        var toggled: Set<ObjectIdentifier> = Set(showing.map(ObjectIdentifier.init))
        for (pose, match) in zip(poses, matches) {
            let track: Track = if let match { match } else { try Track(pose, isLate: !isFirst, &ledger) }
            next.append(track)
            if match == nil {
                all.append(track)
                if !isFirst { byKey[pose.key] = byKey[pose.key, default: []].suffix(Self.placesKept - 1) + [track] }
            } else {
                if toggled.remove(ObjectIdentifier(track)) == nil { track.switches.append(ledger.frame) }
                try track.show(pose, &ledger)
            }
        }
        for track in showing where toggled.contains(ObjectIdentifier(track)) {
            track.switches.append(ledger.frame)
            try ledger.charge(64, at: track.pose.element.origin)
        }
        showing = next
        if !isFirst { ledger.hasMotion = true }
        placeNew(among: matches)
    }

    /// The most tracks that can be kept in their order: a longest increasing subsequence of their depths.
    private func match(_ poses: [Pose]) -> [Track?] {
        var links: [(pose: Int, track: Track, previous: Int?)] = []
        var ends: [Int] = []
        for (index, pose) in poses.enumerated() {
            // Front first, so that no chain takes two tracks for one pose.
            for track in byKey[pose.key, default: []].sorted(by: { $0.depth > $1.depth }) {
                var (low, high): (Int, Int) = (0, ends.count)
                while low < high {
                    let middle: Int = (low + high) / 2
                    if links[ends[middle]].track.depth < track.depth { low = middle + 1 } else { high = middle }
                }
                links.append((index, track, low > 0 ? ends[low - 1] : nil))
                if low == ends.count { ends.append(links.count - 1) } else { ends[low] = links.count - 1 }
            }
        }
        var result: [Track?] = Array(repeating: nil, count: poses.count)
        var next: Int? = ends.last
        while let link = next {
            result[links[link].pose] = links[link].track
            next = links[link].previous
        }
        return result
    }

    /// Spreads each run of new tracks evenly between the old ones around it.
    private func placeNew(among matches: [Track?]) {
        var start: Int = 0
        var isCrowded: Bool = false
        for end in 0...matches.count where end == matches.count || matches[end] != nil {
            let steps: Double = Double(end - start + 1)
            let front: Double? = end < matches.count ? showing[end].depth : nil
            let back: Double = start > 0 ? showing[start - 1].depth : (front ?? steps) - steps
            let gap: Double = front.map { ($0 - back) / steps } ?? 1
            for index in start..<end { showing[index].depth = back + gap * Double(index - start + 1) }
            isCrowded = isCrowded || end > start && gap < 0.01
            start = end + 1
        }
        if isCrowded { for (index, track) in backToFront.enumerated() { track.depth = Double(index) * 16 } }
    }
}
