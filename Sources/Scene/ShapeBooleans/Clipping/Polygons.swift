import CClipperShim
import ShapeGeometry
import ShapeScene

/// Closed outlines on the lattice, as Clipper takes and gives them.
struct Polygons {
    private(set) var points: [ClipperPoint] = []
    private(set) var ends: [Int] = []
    private(set) var bounds: Rect = .null

    var rings: [[Point]] {
        zip([0] + ends, ends).map { (start: Int, end: Int) in points[start..<end].map { Point($0.x, $0.y) } }
    }

    mutating func add(_ ring: some Sequence<Point>) {
        for point in ring {
            let rounded: ClipperPoint = ClipperPoint(x: point.x.rounded(), y: point.y.rounded())
            points.append(rounded)
            bounds = bounds.including(Point(rounded.x, rounded.y))
        }
        ends.append(points.count)
    }

    /// The same area, with no overlaps, and with holes that run against the outlines around them.
    func normalized(by rule: FillRule, _ budget: inout Budget) throws(LimitError) -> Polygons {
        try combined(.union, with: Polygons(), rule: rule, &budget)
    }

    /// Of normalized polygons. Neighbours are united first, so that most inner edges are gone before the sets grow large.
    static func union(of parts: ArraySlice<Polygons>, _ budget: inout Budget) throws(LimitError) -> Polygons {
        guard parts.count > 1 else { return parts.first ?? Polygons() }
        let spread: Rect = parts.reduce(Rect.null) { $0.including($1.bounds.center) }
        let axis: Point = spread.width > spread.height ? Point(1, 0) : Point(0, 1)
        let order: [Polygons] = parts.sorted { $0.bounds.center.dot(axis) < $1.bounds.center.dot(axis) }
        let first: Polygons = try union(of: order[..<(order.count / 2)], &budget)
        return try first.combined(.union, with: union(of: order[(order.count / 2)...], &budget), &budget)
    }

    func combined(
        _ operation: ClipperOperation, with other: Polygons, rule: FillRule = .nonZero, _ budget: inout Budget
    )
        throws(LimitError) -> Polygons
    {
        try budget.spend(
            Cost.clippedPoint * (points.count + other.points.count) + Polygons.visits([self, other])
                / Cost.visitsPerStep)
        var result: Polygons = Polygons()
        let succeeded: Bool = lent { (left: ClipperPolygons) in
            other.lent { (right: ClipperPolygons) in
                withUnsafeMutablePointer(to: &result) { (target: UnsafeMutablePointer<Polygons>) in
                    clipperCombine(operation, left, right, rule == .evenOdd, target) { context, points, count in
                        context?.assumingMemoryBound(to: Polygons.self).pointee
                            .add(UnsafeBufferPointer(start: points, count: count).lazy.map { Point($0.x, $0.y) })
                    }
                }
            }
        }
        guard succeeded else { throw LimitError(.memory, at: budget.origin) }
        return result
    }

    private func lent<Output>(_ body: (ClipperPolygons) -> Output) -> Output {
        points.withUnsafeBufferPointer { (points: UnsafeBufferPointer<ClipperPoint>) in
            ends.withUnsafeBufferPointer {
                body(ClipperPolygons(points: points.baseAddress, ends: $0.baseAddress, count: $0.count))
            }
        }
    }

    /// Clipper visits an edge at the level of each point that it spans. This counts at least as many.
    private static func visits(_ sides: [Polygons]) -> Int {
        let bounds: Rect = sides.reduce(Rect.null) { $0.union($1.bounds) }
        let count: Int = sides.reduce(1) { $0 + $1.points.count }
        func band(_ point: ClipperPoint) -> Int { Int((point.y - bounds.minY) / (bounds.height + 1) * Double(count)) }
        var levels: [Int] = Array(repeating: 0, count: count + 1)
        for point in sides.lazy.flatMap(\.points) { levels[band(point) + 1] += 1 }
        for index in 1...count { levels[index] += levels[index - 1] }
        var visits: Int = 0
        for side in sides {
            for (start, end) in zip([0] + side.ends, side.ends) where start < end {
                var previous: Int = band(side.points[end - 1])
                for point in side.points[start..<end] {
                    let next: Int = band(point)
                    visits += levels[max(previous, next) + 1] - levels[min(previous, next)]
                    previous = next
                }
            }
        }
        return visits
    }
}
