import ShapeGeometry
import ShapeScene

/// Finds the edges near a place. Each edge is listed in every cell that it passes within its reach.
struct EdgeGrid {
    let edges: [Edge]
    private let origin: Point
    private let cellSize: Double
    private let side: Int
    /// For each cell, where its edges start in `entries`.
    private var starts: [Int] = []
    private var entries: [Int32] = []

    init(_ edges: [Edge], reach: (Edge) -> Double, _ budget: inout Budget) throws(LimitError) {
        let bounds: Rect = edges.reduce(Rect.null) { $0.including($1.start).including($1.end) }
        self.edges = edges
        side = min(1_024, 1 + Int(Double(edges.count).squareRoot()))
        origin = bounds.isNull ? .zero : bounds.origin
        cellSize = bounds.isNull ? 1 : max(bounds.width, bounds.height, 1) / Double(side)
        var found: [(cell: Int32, edge: Int32)] = []
        for (index, edge) in edges.enumerated() {
            let before: Int = found.count
            forEachCell(along: edge, reach: reach(edge)) { found.append((Int32($0), Int32(index))) }
            try budget.spend((found.count - before) / Cost.looksPerStep)
            try budget.requireRoom(for: found.count * Cost.cellEntryBytes)
        }
        starts = Array(repeating: 0, count: side * side + 1)
        for entry in found { starts[Int(entry.cell)] += 1 }
        for cell in 1..<starts.count { starts[cell] += starts[cell - 1] }
        entries = Array(repeating: 0, count: found.count)
        for entry in found.reversed() {
            starts[Int(entry.cell)] -= 1
            entries[starts[Int(entry.cell)]] = entry.edge
        }
    }

    /// Their indexes, in rising order.
    func edges(near point: Point) -> ArraySlice<Int32> {
        edges(in: place(point.y - origin.y) * side + place(point.x - origin.x))
    }

    /// Those that may cross it. One may come several times.
    func edges(along edge: Edge) -> [Int32] {
        var found: [Int32] = []
        forEachCell(along: edge, reach: 0) { found += edges(in: $0) }
        return found
    }

    /// By the even-odd rule.
    func encloses(_ point: Point, _ budget: inout Budget) throws(LimitError) -> Bool {
        var isInside: Bool = false
        let row: Int = place(point.y - origin.y)
        for column in place(point.x - origin.x)..<side {
            let near: ArraySlice<Int32> = edges(in: row * side + column)
            try budget.spend(near.count / Cost.looksPerStep + (column % Cost.looksPerStep == 0 ? 1 : 0))
            for index in near {
                let edge: Edge = edges[Int(index)]
                guard (edge.start.y <= point.y) != (edge.end.y <= point.y) else { continue }
                let x: Double = edge.start.x + (point.y - edge.start.y) / edge.vector.y * edge.vector.x
                // An edge lies in several cells, and counts in the one where it crosses.
                if x > point.x, place(x - origin.x) == column { isInside.toggle() }
            }
        }
        return isInside
    }

    /// Pays for all that Clipper will find, whose number grows with the square of the edges.
    func payForCrossings(_ budget: inout Budget) throws(LimitError) {
        var crossings: Int = 0
        for cell in 0..<side * side {
            let near: ArraySlice<Int32> = edges(in: cell)
            for position in near.indices.dropFirst() {
                let edge: Edge = edges[Int(near[position])]
                let count: Int = near[..<position].count { (other: Int32) in
                    guard abs(other - near[position]) > 1, let share = edge.crossing(edges[Int(other)]) else {
                        return false
                    }
                    let point: Point = edge.point(at: share) - origin
                    return place(point.y) * side + place(point.x) == cell
                }
                crossings += count
                try budget.spend((position - near.startIndex) / Cost.looksPerStep + count * Cost.crossing)
                try budget.requireRoom(for: crossings * Cost.crossingBytes)
            }
        }
    }

    private func edges(in cell: Int) -> ArraySlice<Int32> { entries[starts[cell]..<starts[cell + 1]] }

    private func place(_ offset: Double) -> Int { offset > 0 ? Int(min(offset / cellSize, Double(side - 1))) : 0 }

    private func forEachCell(along edge: Edge, reach: Double, _ body: (Int) -> Void) {
        let (top, bottom): (Point, Point) =
            edge.start.y < edge.end.y
            ? (edge.start - origin, edge.end - origin) : (edge.end - origin, edge.start - origin)
        let margin: Double = reach + cellSize * 1e-6
        let rows: ClosedRange<Int> = place(top.y - margin)...place(bottom.y + margin)
        for row in rows {
            func x(at y: Double) -> Double {
                y <= top.y
                    ? top.x : y >= bottom.y ? bottom.x : top.x + (y - top.y) / (bottom.y - top.y) * (bottom.x - top.x)
            }
            let first: Double = row == rows.lowerBound ? top.x : x(at: Double(row) * cellSize - margin)
            let last: Double = row == rows.upperBound ? bottom.x : x(at: Double(row + 1) * cellSize + margin)
            for column in place(min(first, last) - margin)...place(max(first, last) + margin) {
                body(row * side + column)
            }
        }
    }
}
