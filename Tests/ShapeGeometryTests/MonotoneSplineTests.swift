import ShapeGeometry
import TestSupport
import Testing

struct MonotoneSplineTests {
    /// A Bézier curve lies in the hull of its control points.
    @Test(arguments: [false, true], [false, true]) func eachPieceStaysInTheBoxOfItsEnds(closed: Bool, isSeries: Bool) {
        var random = SeededGenerator(seed: 4)
        for _ in 0..<200 {
            let knots = (0..<6).map { index in
                Point(Double(random.int(in: 1...99) + (isSeries ? 100 * index : 0)), Double(random.int(in: 0...99)))
            }
            var path = Path()
            path.addMonotoneSpline(knots, closed: closed)
            #expect(path.points.count > 12)
            for start in stride(from: 0, to: path.points.count - 1, by: 3) {
                let (a, b) = (path.points[start], path.points[start + 3])
                for handle in path.points[start + 1...start + 2] {
                    #expect((handle.x - a.x) * (handle.x - b.x) <= 1e-9 && (handle.y - a.y) * (handle.y - b.y) <= 1e-9)
                }
            }
        }
    }

    @Test func itFollowsAParabolaBetweenItsInnerPoints() {
        var path = Path()
        path.addMonotoneSpline([1.0, 2, 5, 6].map { Point($0, $0 * $0) }, closed: false)
        // The slopes of x² at 2 and at 5, over a third of the way.
        #expect((path.points[4] - Point(3, 8)).length < 1e-12 && (path.points[5] - Point(4, 15)).length < 1e-12)
    }
}
