import ShapeGeometry
import ShapeScene

/// Outlines as rings of edges. A curve is divided by how much it turns, so the result is as good at any scale.
struct EdgeList {
    private(set) var edges: [Edge] = []
    private(set) var rings: [Range<Int>] = []
    private(set) var curves: [Cubic] = []
    /// The most that a curve turns along one edge, in radians.
    let turn: Double

    init(turn: Double) { self.turn = turn }

    /// Every subpath is closed, as for a fill.
    mutating func add(_ path: Path, shape: Int, _ budget: inout Budget) throws(LimitError) {
        var segments: [Segment] = []
        path.forEachSegment { segments.append($0) }
        var first: Int = edges.count
        for segment in segments + [.move(.zero)] {
            let before: Int = edges.count
            if case .move = segment, edges.count > first {
                add(.line(edges[edges.count - 1].end, edges[first].start), shape: shape)
                rings.append(first..<edges.count)
                first = edges.count
            }
            add(segment, shape: shape)
            try budget.spend(Cost.edge * (edges.count - before))
            try budget.requireRoom(for: Cost.edgeBytes * edges.count)
        }
    }

    mutating func add(_ segment: Segment, shape: Int) {
        switch segment {
        case .move: break
        case .line(let start, let end), .close(let start, let end):
            if start != end { edges.append(Edge(start: start, end: end, shape: Int32(shape))) }
        case .curve(let curve):
            let count: Int = max(1, Int((curve.turning / turn - 1e-6).rounded(.up)))
            var start: Point = curve.start
            for index in 0..<count {
                let (from, to): (Double, Double) = (Double(index) / Double(count), Double(index + 1) / Double(count))
                var edge: Edge = Edge(
                    start: start, end: index + 1 == count ? curve.end : curve.point(at: to), curve: Int32(curves.count),
                    shape: Int32(shape), from: from, to: to)
                guard edge.start != edge.end else { continue }
                edge.sag = edge.distance(to: curve.point(at: (from + to) / 2))
                edges.append(edge)
                start = edge.end
            }
            curves.append(curve)
        }
    }
}

extension Cubic {
    /// That of its control polygon, which is at least its own.
    fileprivate var turning: Double {
        let legs: [Point] = [control1 - start, control2 - control1, end - control2].compactMap(\.direction)
        return zip(legs, legs.dropFirst()).reduce(0) { $0 + abs(Point($1.0.dot($1.1), $1.0.cross($1.1)).angle) }
    }
}
