/// Loops, cut where they cross into pieces that know the winding number beside them.
struct Arrangement {
    private struct Crossing {
        var along: Double
        var node: Int
        /// What passing it adds to the winding number.
        var change: Int
    }

    private struct Piece {
        var from: Int
        var to: Int
        /// On its inner side. On the other it is one less.
        var winding: Int
    }

    /// The loops' corners, then the crossings.
    private var nodes: [Point]
    private var pieces: [Piece] = []

    /// Nil if there are too many crossings, or if the budget runs out.
    init?(_ loops: [Loop], mostCrossings: Int, budget: inout Int) {
        let loops: [Loop] = loops.filter { $0.points.count >= 3 }
        var nodes: [Point] = loops.flatMap(\.points)
        let corners: [Point] = Self.shaken(nodes)
        var ranges: [Range<Int>] = []
        for loop in loops {
            ranges.append((ranges.last?.upperBound ?? 0)..<(ranges.last?.upperBound ?? 0) + loop.points.count)
        }
        let next: [Int] = ranges.flatMap { Array($0.dropFirst()) + [$0.lowerBound] }
        let tree: EdgeTree = EdgeTree(corners.indices.map { EdgeTree.Edge(start: corners[$0], end: corners[next[$0]]) })

        var crossings: [[Crossing]] = Array(repeating: [], count: corners.count)
        budget -= 1000 + 20 * corners.count
        let isComplete: Bool = tree.allNearPairs { (a: Int, b: Int) in
            budget -= 1
            if next[a] != b, next[b] != a, let s = Self.crossing(tree.edges[a], tree.edges[b]),
                let t = Self.crossing(tree.edges[b], tree.edges[a])
            {
                let change: Int = tree.edges[b].vector.cross(tree.edges[a].vector) > 0 ? 1 : -1
                crossings[a].append(Crossing(along: s, node: nodes.count, change: change))
                crossings[b].append(Crossing(along: t, node: nodes.count, change: -change))
                nodes.append(nodes[a].lerp(to: nodes[next[a]], s))
            }
            return budget > 0 && nodes.count - corners.count <= mostCrossings
        }
        guard isComplete else { return nil }
        self.nodes = nodes
        for range in ranges { cut(range, of: tree, at: crossings, next: next) }
    }

    /// Moves each point by a tiny, fixed amount of its own, so that edges never merely touch or run along each other.
    private static func shaken(_ points: [Point]) -> [Point] {
        let size: Double = points.reduce(1) { max($0, abs($1.x), abs($1.y)) }
        var state: UInt64 = 1
        func noise() -> Double {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Double(state >> 11) * 0x1p-53 * 1e-9 * size
        }
        return points.map { $0 + Point(noise(), noise()) }
    }

    /// How far along an edge the other's line cuts it.
    private static func crossing(_ edge: EdgeTree.Edge, _ other: EdgeTree.Edge) -> Double? {
        let first: Double = other.vector.cross(edge.start - other.start)
        let second: Double = other.vector.cross(edge.end - other.start)
        return (first > 0) != (second > 0) ? first / (first - second) : nil
    }

    /// Counts windings along one loop, and anchors the count with a ray from its tallest piece.
    private mutating func cut(_ loop: Range<Int>, of tree: EdgeTree, at crossings: [[Crossing]], next: [Int]) {
        let firstPiece: Int = pieces.count
        var winding: Int = 0
        var tallest: (height: Double, edge: Int, along: Double, winding: Int) = (0, loop.lowerBound, 0.5, 0)
        for edge in loop {
            var from: Crossing = Crossing(along: 0, node: edge, change: 0)
            for to in crossings[edge].sorted(by: { $0.along < $1.along }) + [
                Crossing(along: 1, node: next[edge], change: 0)
            ] {
                pieces.append(Piece(from: from.node, to: to.node, winding: winding))
                let height: Double = abs(tree.edges[edge].vector.y) * (to.along - from.along)
                if height > tallest.height {
                    tallest = (height, edge, from.along + (to.along - from.along) * 0.437, winding)
                }
                winding += to.change
                from = to
            }
        }
        let edge: EdgeTree.Edge = tree.edges[tallest.edge]
        let right: Int = tree.winding(rightOf: edge.start.lerp(to: edge.end, tallest.along), on: tallest.edge)
        let correction: Int = right + (edge.vector.y > 0 ? 1 : 0) - tallest.winding
        for index in firstPiece..<pieces.count { pieces[index].winding += correction }
    }

    /// The loops around the area whose winding numbers count as inside.
    func boundary(isInside: (Int) -> Bool) -> [Loop] {
        var exits: [[Int]] = Array(repeating: [], count: nodes.count)
        var starts: [Int] = []
        for piece in pieces where isInside(piece.winding) != isInside(piece.winding - 1) {
            if isInside(piece.winding) {
                exits[piece.from].append(piece.to)
            } else {
                exits[piece.to].append(piece.from)
            }
            starts.append(piece.from)
        }
        var loops: [Loop] = []
        for start in starts {
            var points: [Point] = []
            var node: Int = start
            while !exits[node].isEmpty, node != start || points.isEmpty {
                // Where two areas touch at a point, turning inward keeps them apart.
                let here: Point = nodes[node]
                let heading: Point = here - (points.last ?? here)
                let takesFirst: Bool = heading.cross(nodes[exits[node][0]] - here) > 0
                points.append(here)
                node = takesFirst ? exits[node].removeFirst() : exits[node].removeLast()
            }
            let loop: Loop = Loop(points: points).simplified(by: 1e-7)
            if abs(loop.area) > loop.perimeter * 1e-8 { loops.append(loop) }
        }
        return loops
    }
}
