extension PolygonList {
    /// Adds some of `source`, mapped, with all that lies outside `window` pressed onto its sides. Every point inside
    /// the window keeps its winding number.
    package mutating func add(
        _ polygons: Range<Int>, of source: borrowing PolygonList, transform: Transform, clippedTo window: Rect
    ) {
        // Differences of such numbers stay finite.
        let world: Rect = Rect(minX: -8e307, minY: -8e307, maxX: 8e307, maxY: 8e307)
        for polygon in polygons {
            let first: Int = points.count
            var a: Point = world.clamp(transform.apply(source.points[source.ends[polygon] - 1]))
            for index in source.range(of: polygon) {
                let b: Point = world.clamp(transform.apply(source.points[index]))
                if window.contains(a) && window.contains(b) {
                    points.append(b)
                } else {
                    addEdge(a, b, clippedTo: window, first: first)
                }
                a = b
            }
            close()
        }
    }

    private mutating func addEdge(_ a: Point, _ b: Point, clippedTo window: Rect, first: Int) {
        let top: Double = window.clamp(a).y
        let bottom: Double = window.clamp(b).y
        if top != bottom || top == a.y {
            let p: Point = top == a.y ? a : Point.crossing(a, b, y: top)
            let q: Point = bottom == b.y ? b : Point.crossing(a, b, y: bottom)
            let entry: Point = window.clamp(p)
            let exit: Point = window.clamp(q)
            addCorner(entry, first: first)
            if entry.x != exit.x {
                if entry.x != p.x { addCorner(window.clamp(Point.crossing(p, q, x: entry.x)), first: first) }
                if exit.x != q.x { addCorner(window.clamp(Point.crossing(p, q, x: exit.x)), first: first) }
            }
            addCorner(exit, first: first)
        }
        addCorner(window.clamp(b), first: first)
    }

    /// Moves along one side of the window merge into one.
    private mutating func addCorner(_ point: Point, first: Int) {
        if points.count - first >= 2 {
            let last: Point = points[points.count - 1]
            let before: Point = points[points.count - 2]
            if (point.x == last.x && last.x == before.x) || (point.y == last.y && last.y == before.y) {
                points.count -= 1
            }
        }
        if points.count == first || points[points.count - 1] != point { points.append(point) }
    }
}

extension Point {
    /// Where a line reaches a height. It is measured from the nearer end, as a far one has few digits to spare.
    static func crossing(_ a: Point, _ b: Point, y: Double) -> Point {
        let (near, far): (Point, Point) = abs(a.y - y) <= abs(b.y - y) ? (a, b) : (b, a)
        return Point(near.x + (far.x - near.x) * ((y - near.y) / (far.y - near.y)), y)
    }

    static func crossing(_ a: Point, _ b: Point, x: Double) -> Point {
        Point(x, crossing(Point(a.y, a.x), Point(b.y, b.x), y: x).x)
    }
}
