extension Path {
    /// Starts at 3 o'clock and runs clockwise.
    package mutating func addEllipse(in rect: Rect) {
        let frame: Transform = Transform(unitCircleIn: rect)
        move(to: frame.apply(Point(1, 0)))
        continueArc(on: frame, from: 0, sweep: 2 * .pi)
        close()
    }

    /// Joins an open subpath with a line, or else starts one. A sweep of a turn or more is one full circle.
    package mutating func addArc(center: Point, radius: Double, from: Double, to: Double) {
        let frame: Transform = Transform(radius, 0, 0, radius, center.x, center.y)
        let start: Point = frame.apply(Point.polar(1, from))
        if !hasOpenSubpath {
            move(to: start)
        } else if let last = points.last, (last - start).length > abs(radius) * 1e-12 {
            line(to: start)
        }
        continueArc(on: frame, from: from, sweep: Path.sweep(from: from, to: to))
    }

    /// A slice of a disc, or of a ring whose hole has `inner` times the radius.
    package mutating func addWedge(center: Point, radius: Double, inner: Double, from: Double, to: Double) {
        let sweep: Double = Path.sweep(from: from, to: to)
        guard sweep != 0 else { return }
        let isFull: Bool = abs(sweep) == 2 * .pi
        let hole: Double = radius * min(inner, 1)
        move(to: center + Point.polar(radius, from))
        continueArc(on: Transform(radius, 0, 0, radius, center.x, center.y), from: from, sweep: sweep)
        if isFull { close() }
        if hole > 0 {
            let end: Double = isFull ? from : to
            let start: Point = center + Point.polar(hole, end)
            if isFull { move(to: start) } else { line(to: start) }
            continueArc(on: Transform(hole, 0, 0, hole, center.x, center.y), from: end, sweep: -sweep)
        } else if !isFull {
            line(to: center)
        }
        close()
    }

    /// At most a turn either way. One that misses a turn only by rounding is a turn.
    private static func sweep(from: Double, to: Double) -> Double {
        let sweep: Double = to - from
        return abs(sweep) < 2 * .pi - 1e-12 ? sweep : sweep < 0 ? -2 * .pi : 2 * .pi
    }

    /// Adds cubics of at most 45° along the unit circle as `frame` maps it. The path must already be at the start.
    mutating func continueArc(on frame: Transform, from: Double, sweep: Double) {
        guard sweep != 0, abs(sweep) <= 2 * .pi else { return }
        let count: Int = max(1, Int((abs(sweep) / (.pi / 4) - 1e-9).rounded(.up)))
        let step: Double = sweep / Double(count)
        let handle: Double = 4.0 / 3 * PortableMath.tan(step / 4)
        let turn: Transform = Transform.rotation(from)
        var start: Point = Point(turn.a, turn.b)
        for index in 1...count {
            let end: Point = turn.apply(vector: Point.polar(1, step * Double(index)))
            cubic(
                to: frame.apply(end), control1: frame.apply(start + Point(-start.y, start.x) * handle),
                control2: frame.apply(end + Point(end.y, -end.x) * handle))
            start = end
        }
    }
}

extension Transform {
    /// Halves first, so that the largest finite rectangle does not overflow.
    init(unitCircleIn rect: Rect) {
        let low: Point = rect.origin / 2
        let high: Point = Point(rect.maxX, rect.maxY) / 2
        self.init(high.x - low.x, 0, 0, high.y - low.y, low.x + high.x, low.y + high.y)
    }
}
