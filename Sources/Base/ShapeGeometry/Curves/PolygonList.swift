/// Closed outlines of straight lines: what a fill or a stroke comes down to.
@usableFromInline
package struct PolygonList: ~Copyable {
    @usableFromInline package var points: Buffer<Point> = Buffer()
    /// For each polygon, the index just past its last point.
    @usableFromInline package var ends: Buffer<Int> = Buffer()

    package init() {}

    /// The indices of one polygon's points.
    @inlinable package func range(of polygon: Int) -> Range<Int> {
        (polygon == 0 ? 0 : ends[polygon - 1])..<ends[polygon]
    }

    package mutating func removeAll() {
        points.removeAll()
        ends.removeAll()
    }

    /// Makes a polygon of the points added since the last one, or drops them if they are too few for an area.
    package mutating func close() {
        let first: Int = ends.isEmpty ? 0 : ends[ends.count - 1]
        if points.count - first >= 3 { ends.append(points.count) } else { points.count = first }
    }

    /// Adds the area that filling a path covers.
    package mutating func addFill(of path: Path, _ flattening: inout Flattening) {
        flattening.allowance -= path.verbs.count
        path.forEachSegment { (segment: Segment) in
            switch segment {
            case .move(let point):
                close()
                points.append(point)
            case .line(_, let point): points.append(point)
            case .close: break
            case .curve(let curve):
                flattening.divide(curve) { (part: Cubic, count: Int, _: inout Flattening) in
                    let step: Double = 1 / Double(count)
                    for index in 1..<max(count, 1) { points.append(part.corner(at: Double(index) * step, step: step)) }
                    points.append(part.end)
                }
            }
        }
        close()
    }

    /// How many times some of the polygons run clockwise around a point.
    package func winding(of polygons: Range<Int>, around point: Point) -> Int {
        var winding: Int = 0
        for polygon in polygons {
            var a: Point = points[ends[polygon] - 1]
            for index in range(of: polygon) {
                let b: Point = points[index]
                if (a.y <= point.y) != (b.y <= point.y), Point.crossing(a, b, y: point.y).x > point.x {
                    winding += b.y > a.y ? 1 : -1
                }
                a = b
            }
        }
        return winding
    }

    package func append(to path: inout Path) {
        for polygon in 0..<ends.count {
            let range: Range<Int> = range(of: polygon)
            path.move(to: points[range.lowerBound])
            for index in range.dropFirst() { path.line(to: points[index]) }
            path.close()
        }
    }
}
