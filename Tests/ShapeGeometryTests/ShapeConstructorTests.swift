import ShapeGeometry
import Testing

extension Path {
    init(building build: (inout Path) -> Void) {
        self.init()
        build(&self)
    }

    /// Exact, by Green's theorem, and positive when clockwise.
    var enclosedArea: Double {
        var (total, index, start, last) = (0.0, 0, Point.zero, Point.zero)
        for verb in verbs {
            let p = ([last] + points[index..<index + verb.pointCount]).map { $0 - start }
            switch verb {
            case .move: start = points[index]
            case .line: total += p[0].cross(p[1]) / 2
            case .quad: total += (2 * p[0].cross(p[1]) + p[0].cross(p[2]) + 2 * p[1].cross(p[2])) / 6
            case .cubic:
                total += p[0].cross(p[1] * 6 + p[2] * 3 + p[3]) / 20
                total += (p[1].cross(p[2] + p[3]) * 3 + p[2].cross(p[3]) * 6) / 20
            case .close: break
            }
            index += verb.pointCount
            last = points[index - 1]
        }
        return total
    }
}

struct ShapeConstructorTests {
    private let box = Rect(size: Size(200, 100))

    @Test func outlinesStartWhereTheyShouldAndRunClockwise() {
        let cases: [(Path, Point, Double)] = [
            (Path { $0.addEllipse(in: box) }, Point(200, 50), 5000 * .pi),
            (Path { $0.addRectangle(box) }, .zero, 20000),
            (Path { $0.addRectangle(box, corner: 10) }, Point(200, 50), 19600 + 100 * .pi),
            (Path { $0.addRectangle(box, corner: 999) }, Point(200, 50), 10000 + 2500 * .pi),
            (Path { $0.addPolygon(sides: 4, center: .zero, radius: 10) }, Point(0, -10), 200),
            (Path { $0.addStar(corners: 3, smoothness: 1, in: box, recenter: false) }, Point(100, 0), 12990.38),
        ]
        for (path, start, area) in cases {
            #expect(path.points[0] == start)
            #expect(abs(path.enclosedArea - area) < 0.1)
        }
    }

    @Test func aContinuousCornerFollowsItsFormula() {
        let roomy = Path { $0.addRectangle(box, corner: 10, style: .continuous) }
        for (index, expected) in [(1, Point(200, 84.71335)), (2, Point(200, 89.1151)), (4, Point(199.25089, 93.68506))]
        {
            #expect((roomy.points[index] - expected).length < 1e-9)
        }
        let tight = Path { $0.addRectangle(box, corner: 50, style: .continuous) }
        #expect((tight.points[1] - Point(200, 52)).length < 1e-9)
    }

    @Test func wedges() {
        func wedge(_ to: Double, inner: Double = 0) -> Path {
            Path { $0.addWedge(center: .zero, radius: 25, inner: inner, from: 0, to: to) }
        }
        #expect(wedge(0).isEmpty)
        for to in [2 * Double.pi, 359.9999 * .pi / 180, 1e308] { #expect(abs(wedge(to).enclosedArea - 1963.5) < 0.05) }
        #expect(!wedge(7, inner: 0.5).verbs.contains(.line))
        #expect(abs(wedge(7, inner: 0.5).enclosedArea - 1963.5 * 0.75) < 0.05)
        #expect(abs(wedge(-.pi / 2, inner: 0.5).enclosedArea + 1963.5 * 0.75 / 4) < 0.05)
    }

    @Test func anArcJoinsAnOpenSubpath() {
        var path = Path { $0.move(to: .zero) }
        path.addArc(center: .zero, radius: 2, from: 0, to: .pi / 2)
        #expect(path.verbs == [.move, .line, .cubic, .cubic])
        #expect(path.points.last == Point(0, 2))
        #expect(Path { $0.addArc(center: .zero, radius: 1, from: -1e308, to: 1e308) }.verbs.count == 9)
    }

    @Test func stars() {
        let square = Rect(size: Size(200, 200))
        #expect(Path { $0.addStar(corners: 1, smoothness: 0.5, in: square, recenter: false) }.isEmpty)
        #expect(
            abs(Path { $0.addStar(corners: 5, smoothness: 0.45, in: square, recenter: true) }.points[0].y - 9.549)
                < 1e-3)
    }

    @Test(arguments: [true, false]) func aSplineIsSmoothThroughItsPoints(closed: Bool) {
        let knots = [Point(0, 0), Point(1, 9), Point(50, 10), Point(52, -30)]
        let points = Path { $0.addSpline([knots[0]] + knots + [knots[3]], closed: closed) }.points
        for index in 0..<4 { #expect(points[3 * index] == knots[index]) }
        for index in [3, 6] {
            let (arriving, leaving) = (points[index] - points[index - 1], points[index + 1] - points[index])
            #expect(abs(arriving.cross(leaving)) < 1e-9 && arriving.dot(leaving) > 0)
        }
    }
}
