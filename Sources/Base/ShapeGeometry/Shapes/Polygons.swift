extension Path {
    /// Starts a new subpath.
    @inlinable package mutating func addLines(_ points: some Collection<Point>, closed: Bool) {
        guard !points.isEmpty else { return }
        verbs.append(.move)
        verbs.append(contentsOf: repeatElement(.line, count: points.count - 1))
        self.points.append(contentsOf: points)
        if closed { close() }
    }

    /// Runs clockwise from a corner at the top. Fewer than 2 sides add nothing.
    package mutating func addPolygon(sides: Int, center: Point, radius: Double) {
        guard sides >= 2 else { return }
        move(to: center + Point(0, -radius))
        for index in 1..<sides { line(to: center + Path.spoke(Double(index) / Double(sides)) * radius) }
        close()
    }

    /// Outer corners lie on the ellipse in `rect`, and inner ones at `smoothness` times that.
    /// `recenter` makes the gaps above and below equal.
    package mutating func addStar(corners: Int, smoothness: Double, in rect: Rect, recenter: Bool) {
        guard corners >= 2 else { return }
        let first: Int = points.count
        var bounds: Rect = .null
        for index in 0..<2 * corners {
            let point: Point = Path.spoke(Double(index) / Double(2 * corners)) * (index % 2 == 0 ? 1 : smoothness)
            if index == 0 { move(to: point) } else { line(to: point) }
            bounds = bounds.including(point)
        }
        close()
        apply(Transform(unitCircleIn: rect).translated(by: Point(0, recenter ? -bounds.center.y : 0)), from: first)
    }

    /// The direction at a fraction of a turn from 12 o'clock.
    private static func spoke(_ fraction: Double) -> Point {
        let direction: Point = Point.polar(1, 2 * .pi * fraction)
        return Point(direction.y, -direction.x)
    }
}
