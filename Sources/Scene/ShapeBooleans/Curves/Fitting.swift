import ShapeGeometry

/// Finds lines and curves that follow a polygon, by least squares, and halves each stretch that one does not fit.
struct CurveFitter {
    /// A flattened curve turns less than this at each point, in radians.
    private static var sharpest: Double { 0.14 }
    /// An edge that is so many times longer than its neighbour is a straight stretch.
    private static var longest: Double { 6 }

    let tolerance: Double
    var path: Path = Path()

    mutating func add(_ polygon: [Point]) {
        var ring: [Point] = []
        for point in polygon where ring.last.map({ (point - $0).length > tolerance / 4 }) ?? true { ring.append(point) }
        guard ring.count > 2 else { return }
        let corners: [Int] = ring.indices.filter { (index: Int) in
            let arriving: Point = ring[index] - ring[(index + ring.count - 1) % ring.count]
            let leaving: Point = ring[(index + 1) % ring.count] - ring[index]
            return abs(Point(arriving.dot(leaving), arriving.cross(leaving)).angle) > CurveFitter.sharpest
                || max(arriving.length / leaving.length, leaving.length / arriving.length) > CurveFitter.longest
        }
        let first: Int = corners.first ?? 0
        let points: [Point] = Array(ring[first...] + ring[...first])
        let breaks: [Int] = (corners.isEmpty ? [0] : corners.map { $0 - first }) + [ring.count]
        path.move(to: points[0])
        for (start, end) in zip(breaks, breaks.dropFirst()) {
            let run: ArraySlice<Point> = points[start...end]
            fit(
                run, leaving: CurveFitter.heading(Array(run.prefix(3))),
                arriving: -CurveFitter.heading(run.suffix(3).reversed()))
        }
        path.close()
    }

    /// The direction at the first point of a circle through the first three.
    private static func heading(_ points: [Point]) -> Point {
        let near: Point = points[1] - points[0]
        guard points.count > 2, case let far = points[2] - points[0] else { return near.direction ?? .zero }
        return (near * far.dot(far) - far * near.dot(near)).direction ?? near.direction ?? .zero
    }

    private mutating func fit(_ run: ArraySlice<Point>, leaving: Point, arriving: Point) {
        let chord: Edge = Edge(start: run[run.startIndex], end: run[run.endIndex - 1])
        if run.allSatisfy({ chord.distance(to: $0) <= tolerance }) { return path.line(to: chord.end) }
        if let curve = curve(through: run, leaving: leaving, arriving: arriving) {
            return path.cubic(to: curve.end, control1: curve.control1, control2: curve.control2)
        }
        let middle: Int = (run.startIndex + run.endIndex - 1) / 2
        let (before, after): (Point, Point) = (run[middle] - run[middle - 1], run[middle + 1] - run[middle])
        let heading: Point = (before * after.dot(after) + after * before.dot(before)).direction ?? .zero
        fit(run[...middle], leaving: leaving, arriving: heading)
        fit(run[middle...], leaving: heading, arriving: arriving)
    }

    /// Nil unless it comes within the tolerance of every point, and of the middle of every edge.
    private func curve(through run: ArraySlice<Point>, leaving: Point, arriving: Point) -> Cubic? {
        let points: [Point] = zip(run, run.dropFirst()).flatMap { [$0, $0.lerp(to: $1, 0.5)] } + run.suffix(1)
        var places: [Double] = [0]
        for (a, b) in zip(points, points.dropFirst()) { places.append(places[places.count - 1] + (b - a).length) }
        let length: Double = places[places.count - 1]
        places = places.map { $0 / length }
        for _ in 0..<6 {
            let curve: Cubic = CurveFitter.leastSquares(points, at: places, leaving: leaving, arriving: arriving)
            places = zip(points, places).map { curve.parameter(nearest: $0, from: $1) }
            let error: Double = zip(points, places).map { (curve.point(at: $1) - $0).length }.max() ?? 0
            guard error <= 200 * tolerance, (curve.control1 - curve.start).dot(leaving) > 0,
                (curve.end - curve.control2).dot(arriving) > 0,
                max((curve.control1 - curve.start).length, (curve.end - curve.control2).length) < length
            else { return nil }
            if error <= tolerance { return curve }
        }
        return nil
    }

    /// The lengths of the two handles are all that is free.
    private static func leastSquares(_ points: [Point], at places: [Double], leaving: Point, arriving: Point) -> Cubic {
        let (start, end): (Point, Point) = (points[0], points[points.count - 1])
        let bare: Cubic = Cubic(start, start, end, end)
        var (aa, ab, bb, ar, br): (Double, Double, Double, Double, Double) = (0, 0, 0, 0, 0)
        for (point, t) in zip(points, places) {
            let a: Point = leaving * (3 * (1 - t) * (1 - t) * t)
            let b: Point = arriving * (-3 * (1 - t) * t * t)
            let rest: Point = point - bare.point(at: t)
            (aa, ab, bb, ar, br) = (aa + a.dot(a), ab + a.dot(b), bb + b.dot(b), ar + a.dot(rest), br + b.dot(rest))
        }
        let determinant: Double = aa * bb - ab * ab
        return Cubic(
            start, start + leaving * ((ar * bb - br * ab) / determinant),
            end - arriving * ((br * aa - ar * ab) / determinant), end)
    }
}
