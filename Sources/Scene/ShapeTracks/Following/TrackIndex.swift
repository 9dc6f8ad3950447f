/// Finds the tracks among some siblings by one of their keys.
struct TrackIndex {
    /// How many of a thing's earlier places are tried again.
    private static let placesKept: Int = 8

    private var tracksByKey: [UInt64: [Track]] = [:]

    var isEmpty: Bool { tracksByKey.isEmpty }

    mutating func insert(_ track: Track, for key: UInt64) {
        tracksByKey[key] = tracksByKey[key, default: []].suffix(Self.placesKept - 1) + [track]
    }

    /// A track or nil for each key. They are the most that can be kept in their order: a longest increasing
    /// subsequence of their depths.
    func match(_ keys: [UInt64]) -> [Track?] {
        var links: [(key: Int, track: Track, previous: Int?)] = []
        // For each length, the chain of that length that ends farthest back.
        var ends: [Int] = []
        for (index, key) in keys.enumerated() {
            // Front first, so that no chain takes two tracks for one key.
            for track in tracksByKey[key, default: []].sorted(by: { $0.depth > $1.depth }) {
                var low: Int = 0
                var high: Int = ends.count
                while low < high {
                    let middle: Int = (low + high) / 2
                    if links[ends[middle]].track.depth < track.depth { low = middle + 1 } else { high = middle }
                }
                links.append((index, track, low > 0 ? ends[low - 1] : nil))
                if low == ends.count { ends.append(links.count - 1) } else { ends[low] = links.count - 1 }
            }
        }
        var result: [Track?] = Array(repeating: nil, count: keys.count)
        var next: Int? = ends.last
        while let link = next {
            result[links[link].key] = links[link].track
            next = links[link].previous
        }
        return result
    }
}
