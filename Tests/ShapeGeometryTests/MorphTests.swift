import ShapeGeometry
import Testing

struct MorphTests {
    private let circle = Path { $0.addEllipse(in: Rect(size: Size(10, 10))) }

    private func halfway(_ from: String, _ to: String) throws -> Path {
        Path.morph(from: try Path(svgData: from), to: try Path(svgData: to), progress: 0.5)
    }

    @Test func endsAreExactAndVerbsStayBetween() throws {
        let square = try Path(svgData: "M0 0H10V10H0Z")
        let steps = [0, 0.01, 0.5, 1.3, 1].map { Path.morph(from: square, to: circle, progress: $0) }
        #expect(steps[0] == square && steps[4] == circle)
        #expect(steps[1].verbs == steps[2].verbs && steps[2].verbs == steps[3].verbs)
        #expect(steps[2].enclosedArea > 87 && steps[2].enclosedArea < 91)
    }

    @Test(arguments: ["M10 10H0V0H10Z", "M10 0H0V10H10Z", "M5 10H10V0H0V10Z"])
    func anotherStartOrDirectionDoesNotTwist(other: String) throws {
        #expect(abs(try halfway("M0 0H10V10H0Z", other).enclosedArea - 100) < 0.01)
        #expect(abs(try halfway("M0 0V10H10V0Z", other).enclosedArea + 100) < 0.01)
    }

    @Test func cornersGoToCorners() throws {
        #expect(try halfway("M0 0H10V10H0Z", "M0 0H30V10H0Z") == Path(svgData: "M0 0H20V10H0Z"))
        #expect(try halfway("M0 0H10", "M10 2H0") == Path(svgData: "M0 1H10"))
    }

    @Test func holesPairWithHolesOrShrink() throws {
        let frame = "M0 0H10V10H0ZM2 2V8H8V2Z"
        #expect(abs(try halfway(frame, "M4 4H6V6H4ZM0 0V10H10V0Z").enclosedArea - 84) < 1e-9)
        #expect(abs(try halfway(frame, "M0 0H10V10H0Z").enclosedArea - 91) < 1e-9)
        #expect(abs(try halfway("", "M0 0H10V10H0Z").enclosedArea - 25) < 1e-9)
    }

    @Test func largePathsLineUp() {
        let polygon = Path { $0.addPolygon(sides: 3000, center: Point(5, 5), radius: 5) }
        #expect(abs(Path.morph(from: polygon, to: circle, progress: 0.5).enclosedArea - 25 * .pi) < 0.01)
    }
}
