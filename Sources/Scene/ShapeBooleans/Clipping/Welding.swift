import ShapeGeometry
import ShapeScene

extension Edge {
    /// Two outlines that follow one curve differ by their sags, and by how each stands in for a true arc.
    var reach: Double { 2.5 * sag + Lattice.noise }
}

extension EdgeGrid {
    /// The rings' points, such that outlines that run along each other pass through the very same ones. Otherwise a
    /// shared edge would leave slivers and cracks, which a stroke shows. The earlier ring stays where it is.
    func welded(_ rings: [Range<Int>], _ budget: inout Budget) throws(LimitError) -> [[Point]] {
        let ringOfEdge: [Int] = rings.indices.flatMap { repeatElement($0, count: rings[$0].count) }
        var corners: [Point] = edges.map(\.start)
        var guests: [Int32: [(share: Double, point: Point)]] = [:]
        var guestCount: Int = 0
        for (index, edge) in edges.enumerated() {
            let ring: Range<Int> = rings[ringOfEdge[index]]
            let before: Edge = edges[index == ring.lowerBound ? ring.upperBound - 1 : index - 1]
            let near: ArraySlice<Int32> = edges(near: edge.start)
            let hosts: [Int32] = near.filter { (other: Int32) in
                guard !ring.contains(Int(other)), case let host = edges[Int(other)] else { return false }
                return host.distance(to: edge.start) <= host.reach
                    && (host.runsAlong(edge.vector) || host.runsAlong(before.vector))
            }
            guestCount += hosts.count
            try budget.spend(near.count / Cost.looksPerStep + hosts.count * Cost.edge)
            try budget.requireRoom(for: guestCount * Cost.edgeBytes)
            guard let first = hosts.first else { continue }
            // The nearest edge of each ring.
            var nearest: [Edge] = []
            var indexes: [Int32] = []
            for other in hosts {
                let host: Edge = edges[Int(other)]
                if let last = indexes.last, ringOfEdge[Int(last)] == ringOfEdge[Int(other)] {
                    guard host.distance(to: edge.start) < nearest[nearest.count - 1].distance(to: edge.start) else {
                        continue
                    }
                    nearest.removeLast()
                    indexes.removeLast()
                }
                nearest.append(host)
                indexes.append(other)
            }
            if first < index { corners[index] = nearest[0].point(at: nearest[0].share(nearest: edge.start)) }
            for (other, host) in zip(indexes, nearest) {
                let share: Double = host.share(nearest: corners[index])
                if share > 0, share < 1 { guests[other, default: []].append((share, corners[index])) }
            }
        }
        return rings.map { (ring: Range<Int>) in
            ring.flatMap { [corners[$0]] + (guests[Int32($0)] ?? []).sorted { $0.share < $1.share }.map(\.point) }
        }
    }
}
