extension Path {
    /// A centripetal Catmull-Rom spline: smooth through every point, with no loop or cusp between two of them.
    package mutating func addSpline(_ points: [Point], closed: Bool) {
        let knots: [Point] = Path.knots(through: points, closed: closed)
        let count: Int = knots.count
        guard count > 2 else {
            addLines(count == 1 && points.count > 1 ? knots + knots : knots, closed: closed)
            return
        }
        move(to: knots[0])
        for index in 0..<(closed ? count : count - 1) {
            let start: Point = knots[index]
            let end: Point = knots[(index + 1) % count]
            var first: Point = Path.handle(at: start, toward: end, from: knots[(index + count - 1) % count])
            var second: Point = Path.handle(at: end, toward: start, from: knots[(index + 2) % count])
            // A free end has no curvature.
            if !closed, index == 0 { first = start / 2 + second / 2 }
            if !closed, index == count - 2 { second = end / 2 + first / 2 }
            cubic(to: end, control1: first, control2: second)
        }
        if closed { close() }
    }

    /// Without the points that repeat a neighbour, since a chord of no length has no direction.
    static func knots(through points: [Point], closed: Bool) -> [Point] {
        var knots: [Point] = []
        for point in points where point != knots.last { knots.append(point) }
        if closed, knots.count > 1, knots.first == knots.last { knots.removeLast() }
        return knots
    }

    private static func handle(at knot: Point, toward next: Point, from previous: Point) -> Point {
        let behind: Double = (knot - previous).length.squareRoot()
        let ahead: Double = (next - knot).length.squareRoot()
        let velocity: Point = ((knot - previous) * (ahead / behind) + (next - knot) * (behind / ahead))
        let handle: Point = knot + velocity * (ahead / (3 * (behind + ahead)))
        return handle.isFinite ? handle : knot
    }
}
