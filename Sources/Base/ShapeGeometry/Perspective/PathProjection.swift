extension Path {
    /// Curves stay curves, to within the tolerance, and what passes behind the eye is cut off. Nil past `mostPoints`.
    package func projected(by projection: Projection, tolerance: Double, mostPoints: Int) -> Path? {
        var projector: PathProjector = PathProjector(projection: projection, tolerance: tolerance)
        forEachSegment { if projector.result.points.count <= mostPoints { projector.add($0) } }
        projector.endSubpath()
        return projector.result.points.count <= mostPoints ? projector.result : nil
    }
}

private struct PathProjector {
    private static let mostHalvings: Int = 8

    let projection: Projection
    let tolerance: Double
    var result: Path = Path()
    /// The ends of the subpath so far, before they are mapped.
    var ends: (first: Point, last: Point)?
    var hasStarted: Bool = false

    mutating func add(_ segment: Segment) {
        switch segment {
        case .move(let point):
            endSubpath()
            ends = (point, point)
            if clearance(point) >= 0 { reach(point) }
        case .line(let from, let to):
            addLine(from, to)
            ends?.last = to
        case .curve(let curve):
            add(curve, halvings: 0)
            ends?.last = curve.end
        case .close:
            let isDrawn: Bool = hasStarted
            endSubpath()
            if isDrawn { result.close() }
        }
    }

    /// The way back to the start bounds a fill, so it is cut too.
    mutating func endSubpath() {
        if let ends { cross(ends.last, ends.first) }
        ends = nil
        hasStarted = false
    }

    private func clearance(_ point: Point) -> Double { projection.weight(at: point) - Projection.nearestWeight }

    private mutating func reach(_ point: Point) {
        if hasStarted { result.line(to: projection.apply(point)) } else { result.move(to: projection.apply(point)) }
        hasStarted = true
    }

    private mutating func cross(_ from: Point, _ to: Point) {
        let (start, end): (Double, Double) = (clearance(from), clearance(to))
        if (start >= 0) != (end >= 0) { reach(from.lerp(to: to, start / (start - end))) }
    }

    private mutating func addLine(_ from: Point, _ to: Point) {
        cross(from, to)
        if clearance(to) >= 0 { reach(to) }
    }

    /// The image of a cubic is no cubic, so it is followed by pieces that share its ends and its speed there.
    private mutating func add(_ curve: Cubic, halvings: Int) {
        let seen: Int = [curve.start, curve.control1, curve.control2, curve.end].count { clearance($0) >= 0 }
        guard seen > 0 else { return }
        let isLast: Bool = halvings == PathProjector.mostHalvings
        if seen == 4 {
            let (start, end): (Point, Point) = (projection.apply(curve.start), projection.apply(curve.end))
            let fit: Cubic = Cubic(
                start, start + projection.apply(vector: curve.control1 - curve.start, at: curve.start),
                end + projection.apply(vector: curve.control2 - curve.end, at: curve.end), end)
            // Far off the canvas, an error in proportion does not show.
            let slack: Double = max(tolerance, min(start.length, end.length) * 1e-5)
            let fits: Bool = [0.3, 0.7].allSatisfy {
                (fit.point(at: $0) - projection.apply(curve.point(at: $0))).length <= slack
            }
            if fits || isLast { return result.cubic(to: end, control1: fit.control1, control2: fit.control2) }
        }
        guard !isLast else { return addLine(curve.start, curve.end) }
        let (first, second): (Cubic, Cubic) = curve.halves()
        add(first, halvings: halvings + 1)
        add(second, halvings: halvings + 1)
    }
}
