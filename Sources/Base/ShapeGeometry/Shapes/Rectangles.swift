extension Path {
    /// Runs clockwise from the top left, or from the middle of the right edge if the corners are round.
    package mutating func addRectangle(_ rect: Rect, corner: Double = 0, style: CornerStyle = .circular) {
        let frame: Transform = Transform(unitCircleIn: rect)
        let radius: Double = min(corner, frame.a, frame.d)
        guard radius > 0 else {
            move(to: rect.origin)
            line(to: Point(rect.maxX, rect.minY))
            line(to: Point(rect.maxX, rect.maxY))
            line(to: Point(rect.minX, rect.maxY))
            close()
            return
        }
        addRectangle(rect, corners: SIMD4(repeating: radius), style: style)
    }

    /// The radii run clockwise from the top left. It starts at the middle of the right edge.
    package mutating func addRectangle(_ rect: Rect, corners: SIMD4<Double>, style: CornerStyle) {
        let frame: Transform = Transform(unitCircleIn: rect)
        let half: Point = Point(frame.a, frame.d)
        move(to: Point(rect.maxX, frame.ty))
        // Each corner's x axis points back along the edge that arrives, and its y axis along the edge that leaves.
        for turn in 0..<4 {
            let axes: Transform =
                switch turn {
                case 0: Transform(0, -1, -1, 0, rect.maxX, rect.maxY)
                case 1: Transform(1, 0, 0, -1, rect.minX, rect.maxY)
                case 2: Transform(0, 1, 1, 0, rect.minX, rect.minY)
                default: Transform(-1, 0, 0, 1, rect.maxX, rect.minY)
                }
            let radius: Double = min(corners[(turn + 2) % 4], half.x, half.y)
            guard radius > 0 else {
                line(to: axes.apply(Point.zero))
                continue
            }
            let room: Point = (turn % 2 == 0 ? Point(half.y, half.x) : half) / radius
            addCorner(
                Transform(axes.a * radius, axes.b * radius, axes.c * radius, axes.d * radius, axes.tx, axes.ty),
                room: room, style: style, followsItsLike: corners[(turn + 1) % 4] == corners[(turn + 2) % 4])
        }
        close()
    }

    /// `room` is half of each edge, in radii. Two like corners that take up a whole edge need no line between them.
    private mutating func addCorner(_ frame: Transform, room: Point, style: CornerStyle, followsItsLike: Bool) {
        func at(_ x: Double, _ y: Double) -> Point { frame.apply(Point(x, y)) }
        let arriving: ContinuousEdge = ContinuousEdge(room: room.x)
        let reach: Double = style == .circular ? 1 : arriving.start
        if room.x > reach || !followsItsLike { line(to: at(reach, 0)) }
        guard style == .continuous else {
            continueArc(on: frame * Transform(0, -1, -1, 0, 1, 1), from: 0, sweep: .pi / 2)
            return
        }
        let leaving: ContinuousEdge = ContinuousEdge(room: room.y)
        cubic(to: at(0.631494, 0.074911), control1: at(arriving.outer, 0), control2: at(arriving.inner, 0))
        cubic(to: at(0.074911, 0.631494), control1: at(0.372824, 0.16906), control2: at(0.16906, 0.372824))
        cubic(to: at(0, leaving.start), control1: at(0, leaving.inner), control2: at(0, leaving.outer))
    }
}

/// Where a continuous corner leaves an edge, and its two control points there, in radii from the corner.
private struct ContinuousEdge {
    let start: Double
    let outer: Double
    let inner: Double

    init(room: Double) {
        start = min(1.528665, room)
        let ease: Double = (start - 1) / 0.528665
        outer = 0.96 + 0.12849 * ease
        inner = 0.82 + 0.048407 * ease
    }
}
