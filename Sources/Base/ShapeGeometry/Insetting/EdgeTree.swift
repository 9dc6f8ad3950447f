/// Bounds around runs of neighbouring edges, for finding the edges that cross one another or a ray.
final class EdgeTree {
    struct Edge {
        var start: Point
        var end: Point

        var vector: Point { end - start }
    }

    let edges: [Edge]
    /// Node n holds nodes 2n and 2n + 1. The edges' own nodes start at `firstLeaf`.
    private let boxes: [Rect]
    private let firstLeaf: Int

    init(_ edges: [Edge]) {
        self.edges = edges
        firstLeaf = 1 << (Int.bitWidth - edges.count.leadingZeroBitCount)
        var boxes: [Rect] = Array(repeating: .null, count: 2 * firstLeaf)
        for (index, edge) in edges.enumerated() {
            boxes[firstLeaf + index] = Rect.null.including(edge.start).including(edge.end)
        }
        for node in (1..<firstLeaf).reversed() { boxes[node] = boxes[2 * node].union(boxes[2 * node + 1]) }
        self.boxes = boxes
    }

    /// Visits each pair of edges whose bounds meet, until `body` says no. Returns whether it got through.
    func allNearPairs(_ body: (Int, Int) -> Bool) -> Bool {
        var pending: Buffer<(Int, Int)> = Buffer()
        func consider(_ a: Int, _ b: Int) {
            let first: Rect = boxes[a]
            let second: Rect = boxes[b]
            if first.minX <= second.maxX, second.minX <= first.maxX, first.minY <= second.maxY,
                second.minY <= first.maxY
            {
                pending.append((a, b))
            }
        }
        consider(1, 1)
        while !pending.isEmpty {
            let (a, b): (Int, Int) = pending[pending.count - 1]
            pending.count -= 1
            if a < firstLeaf {
                consider(2 * a, 2 * b)
                consider(2 * a, 2 * b + 1)
                if a != b { consider(2 * a + 1, 2 * b) }
                consider(2 * a + 1, 2 * b + 1)
            } else if a != b, !body(a - firstLeaf, b - firstLeaf) {
                return false
            }
        }
        return true
    }

    /// The winding number just to the right of a point that lies on an edge.
    func winding(rightOf point: Point, on edge: Int, node: Int = 1) -> Int {
        guard boxes[node].minY <= point.y, boxes[node].maxY > point.y, boxes[node].maxX > point.x else { return 0 }
        guard node >= firstLeaf else {
            return winding(rightOf: point, on: edge, node: 2 * node)
                + winding(rightOf: point, on: edge, node: 2 * node + 1)
        }
        let other: Edge = edges[node - firstLeaf]
        guard node - firstLeaf != edge, Point.crossing(other.start, other.end, y: point.y).x > point.x else { return 0 }
        return other.vector.y > 0 ? 1 : -1
    }
}
