package enum ConnectorStyle: String, CaseIterable, Sendable, BitwiseCopyable {
    case straight, curved, elbow
}

extension Path {
    /// From the edge of one box to the edge of another, and `gap` away from both. Nothing, if there is no room between.
    package mutating func addConnector(from start: Rect, to end: Rect, style: ConnectorStyle, gap: Double) {
        guard style != .straight else { return addStraightConnector(from: start, to: end, gap: gap) }
        // It leaves and arrives along the axis on which the boxes are farther apart.
        let way: Point = end.center - start.center
        let room: Point = Point(
            abs(way.x) - (start.width + end.width) / 2, abs(way.y) - (start.height + end.height) / 2)
        guard max(room.x, room.y) > 2 * gap else { return }
        let axis: Point = room.x >= room.y ? Point(way.x < 0 ? -1 : 1, 0) : Point(0, way.y < 0 ? -1 : 1)
        let first: Point = start.center + axis * (abs(start.size.center.dot(axis)) + gap)
        let last: Point = end.center - axis * (abs(end.size.center.dot(axis)) + gap)
        let half: Point = axis * ((last - first).dot(axis) / 2)
        move(to: first)
        guard style == .elbow else { return cubic(to: last, control1: first + half, control2: last - half) }
        if (last - first).cross(axis) != 0 {
            line(to: first + half)
            line(to: last - half)
        }
        line(to: last)
    }

    /// It lies on the line through both centres.
    private mutating func addStraightConnector(from start: Rect, to end: Rect, gap: Double) {
        guard let way = (end.center - start.center).direction else { return }
        func exit(of box: Rect) -> Double {
            min(
                way.x == 0 ? .infinity : box.width / 2 / abs(way.x),
                way.y == 0 ? .infinity : box.height / 2 / abs(way.y)) + gap
        }
        guard exit(of: start) + exit(of: end) < (end.center - start.center).magnitude else { return }
        move(to: start.center + way * exit(of: start))
        line(to: end.center - way * exit(of: end))
    }
}
