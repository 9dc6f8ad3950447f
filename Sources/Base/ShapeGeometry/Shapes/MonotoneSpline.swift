extension Path {
    /// A spline whose every piece stays in the box of its two ends, by Steffen's method on each coordinate.
    package mutating func addMonotoneSpline(_ points: [Point], closed: Bool) {
        let knots: [Point] = Path.knots(through: points, closed: closed)
        let count: Int = knots.count
        guard count > 2 else { return addSpline(points, closed: closed) }
        let chords: [Point] = (0..<(closed ? count : count - 1)).map { knots[($0 + 1) % count] - knots[$0] }
        let spans: [Double] = Path.spans(of: chords)
        let slopes: [Point] = zip(chords, spans).map { $0 / $1 }
        var tangents: [Point] = (0..<count).map { (index: Int) in
            let before: Int = (index + chords.count - 1) % chords.count
            let after: Int = index % chords.count
            let share: Double = spans[before] / (spans[before] + spans[after])
            return Point(
                Path.tangent(slopes[before].x, slopes[after].x, share: share),
                Path.tangent(slopes[before].y, slopes[after].y, share: share))
        }
        if !closed {
            // A free end has no curvature.
            tangents[0] = slopes[0] * 1.5 - tangents[1] / 2
            tangents[count - 1] = slopes[count - 2] * 1.5 - tangents[count - 2] / 2
        }
        move(to: knots[0])
        for index in chords.indices {
            let next: Int = (index + 1) % count
            let first: Point = knots[index] + tangents[index] * (spans[index] / 3)
            let second: Point = knots[next] - tangents[next] * (spans[index] / 3)
            cubic(
                to: knots[next], control1: first.isFinite ? first : knots[index],
                control2: second.isFinite ? second : knots[next])
        }
        if closed { close() }
    }

    /// A series that runs one way along an axis is a function of that axis.
    private static func spans(of chords: [Point]) -> [Double] {
        if chords.allSatisfy({ $0.x > 0 }) || chords.allSatisfy({ $0.x < 0 }) { return chords.map { abs($0.x) } }
        if chords.allSatisfy({ $0.y > 0 }) || chords.allSatisfy({ $0.y < 0 }) { return chords.map { abs($0.y) } }
        return chords.map(\.length)
    }

    /// The slope of the parabola through three knots, but flat at a peak, and at most twice that of either side.
    private static func tangent(_ before: Double, _ after: Double, share: Double) -> Double {
        guard before * after > 0 else { return 0 }
        let parabola: Double = before * (1 - share) + after * share
        let size: Double = min(2 * abs(before), 2 * abs(after), abs(parabola))
        return before < 0 ? -size : size
    }
}
