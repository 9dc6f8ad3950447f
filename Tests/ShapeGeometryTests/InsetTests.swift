import ShapeGeometry
import TestSupport
import Testing

struct InsetTests {
    private static let cases: [(String, Double, Double, Int)] = [
        ("M0 0H10V10H0Z", 2, 36, 1), ("M0 0V10H10V0Z", 2, -36, 1), ("M0 0H10V10H0Z", -1, 144, 1),
        ("M0 0H10V10H0Z", 5, 0, 0), ("M0 0 4 0 0 3Z", 0.5, 1.5, 1), ("M0 0 4 0 0 3Z", 1.2, 0, 0),
        ("M0 0H10V10H0ZM4 4V6H6V4Z", 1, 48, 2), ("M0 0H10V10H0ZM4 4V6H6V4Z", 2, 0, 0),
        ("M0 0H10V10H0ZM4 4V6H6V4Z", -1.5, 169, 1), ("M0 0H10V4H14V0H24V10H14V6H10V10H0Z", 1, 128, 2),
        ("M0 0H10V10H0ZM11 0H21V10H11Z", -1, 276, 1), ("M0 0H10V10H0ZM5 0H15V10H5Z", 1, 104, 1),
        ("M0 0H10V10H0ZM10 0H20V10H10Z", 1, 144, 1), ("M0 0H20V4H4V20H0Z", 3, 0, 0),
    ]

    @Test(arguments: cases) func areasFollowFromGeometry(data: String, distance: Double, area: Double, loops: Int)
        throws
    {
        let path = try Path(svgData: data).inset(by: distance)
        #expect(abs(path.enclosedArea - area) < 1e-3)
        #expect(path.verbs.count { $0 == .close } == loops)
    }

    @Test func curvesStayParallel() {
        let circle = Path { $0.addEllipse(in: Rect(center: .zero, size: Size(100, 100))) }
        for distance in [-30.0, 10, 49] {
            #expect(circle.inset(by: distance).points.allSatisfy { abs($0.length - (50 - distance)) < 0.02 })
        }
        #expect((circle.inset(by: 10).points[0] - Point(40, 0)).length < 0.02)
        let rounded = Path { $0.addRectangle(Rect(size: Size(100, 60)), corner: 10) }
        #expect(abs(rounded.inset(by: 20).enclosedArea - 1200) < 0.5)
    }

    @Test func evenOddHolesGrow() throws {
        #expect(
            abs(try Path(svgData: "M0 0H10V10H0ZM4 4H6V6H4Z").inset(by: 1, rule: .evenOdd).enclosedArea - 48) < 1e-3)
    }

    @Test(arguments: [12, 40, 600]) func everyPointKeepsItsDistance(count: Int) {
        var random = SeededGenerator(seed: UInt64(count))
        let corners = (0..<count).map { Point.polar(random.double(in: 40...50), 2 * .pi * Double($0) / Double(count)) }
        let inset = Path { $0.addLines(corners, closed: true) }.inset(by: 3)
        #expect(inset.enclosedArea > 200)
        for point in inset.points.prefix(40) {
            let distances = zip(corners, corners.dropFirst() + [corners[0]]).map { (a: Point, b: Point) in
                (point - a.lerp(to: b, min(max((point - a).dot(b - a) / (b - a).dot(b - a), 0), 1))).length
            }
            #expect(distances.allSatisfy { $0 > 2.99 })
        }
    }
}
