/// Bounds around runs of neighbouring edges, for finding the edges that cross one another or a ray.
struct EdgeTree {
    struct Edge {
        var start: Point
        var end: Point

        var vector: Point { end - start }
    }

    let edges: [Edge]
    /// Node n holds nodes 2n and 2n + 1. The edges' own nodes start at `firstLeaf`.
    private var boxes: [Rect]
    private let firstLeaf: Int

    init(_ edges: [Edge]) {
        self.edges = edges
        firstLeaf = 1 << (Int.bitWidth - edges.count.leadingZeroBitCount)
        boxes = Array(repeating: .null, count: 2 * firstLeaf)
        for (index, edge) in edges.enumerated() {
            boxes[firstLeaf + index] = Rect.null.including(edge.start).including(edge.end)
        }
        for node in (1..<firstLeaf).reversed() { boxes[node] = boxes[2 * node].union(boxes[2 * node + 1]) }
    }

    /// Visits each pair of edges whose bounds meet, until `body` says no. Returns whether it got through.
    func allNearPairs(_ a: Int = 1, _ b: Int = 1, _ body: (Int, Int) -> Bool) -> Bool {
        let (first, second): (Rect, Rect) = (boxes[a], boxes[b])
        guard first.minX <= second.maxX, second.minX <= first.maxX, first.minY <= second.maxY, second.minY <= first.maxY
        else { return true }
        guard a < firstLeaf else { return a == b || body(a - firstLeaf, b - firstLeaf) }
        return allNearPairs(2 * a, 2 * b, body) && allNearPairs(2 * a, 2 * b + 1, body)
            && (a == b || allNearPairs(2 * a + 1, 2 * b, body)) && allNearPairs(2 * a + 1, 2 * b + 1, body)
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
