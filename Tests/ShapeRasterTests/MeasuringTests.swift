import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

@Suite struct MeasuringTests {
    let square = Path((0, 0), (10, 0), (10, 10), (0, 10), closed: true)
    var parabola: Path {
        var path = Path((0, 0))
        path.quad(to: Point(2, 0), control: Point(1, 2))
        return path
    }

    @Test func boundsAreTight() {
        #expect((Point(parabola.bounds.maxX, parabola.bounds.maxY) - Point(2, 1)).length < 1e-12)
        #expect(Path().bounds.isNull)
    }

    @Test func lengthsAreTrue() {
        // √5 + asinh(2) / 2
        #expect(abs(parabola.length - 2.957_885_715_089) < 1e-8)
        #expect(square.length == 40 && Path().length == 0)
    }

    @Test func aTrimGoesByLength() {
        let scene = Scene { $0.stroke(.box(20, 50), Pen(), trim: Trim(from: 0, to: 0.25)) }
        var path = Path()
        if case .shape(let shape) = scene.nodes[0] { scene.appendPath(of: shape, to: &path) }
        #expect(path == Path((-10, -25), (10, -25), (10, -10)))
    }

    @Test func aTrimWrapsOnALoop() {
        #expect(square.trimmed(Trim(from: 0.875, to: 1.125)) == Path((0, 5), (0, 0), (5, 0)))
        #expect(square.trimmed(Trim(from: 0.3, to: 7)) == square)
        #expect(square.trimmed(Trim(from: 0.5, to: 0.5)).isEmpty && square.trimmed(Trim(from: 0.6, to: 0.5)).isEmpty)
    }

    @Test func aTrimRunsThroughSubpathsAndIsClamped() {
        var path = square
        path.append(Path((20, 0), (60, 0)))
        var expected = square
        expected.append(Path((20, 0), (40, 0)))
        #expect(path.trimmed(Trim(from: -1, to: 0.75)) == expected)
        #expect(path.trimmed(Trim(from: 0, to: 0.5)) == square)
        #expect(path.trimmed(Trim(from: 0.5, to: 3)) == Path((20, 0), (60, 0)))
        #expect(path.trimmed(Trim(from: 1, to: 3)).isEmpty)
    }

    @Test(arguments: 0..<10) func aTrimmedCurveKeepsItsShare(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        let p = random.points(4, in: 0...100)
        var path = Path([p[0]])
        path.cubic(to: p[3], control1: p[1], control2: p[2])
        let part = path.trimmed(Trim(from: 0.2, to: 0.9))
        #expect(part.verbs == [.move, .cubic] && abs(part.length / path.length - 0.7) < 1e-6)
    }

    @Test func placesWrapOnlyOnALoop() throws {
        let wrapped = try #require(PathMeasure(square).place(at: -0.625))
        #expect(wrapped.point == Point(10, 5) && wrapped.tangent == Point(0, 1))
        let top = try #require(PathMeasure(parabola).place(at: 0.5))
        #expect((top.point - Point(1, 1)).length < 1e-8 && (top.tangent - Point(1, 0)).length < 1e-7)
        #expect(PathMeasure(parabola).place(at: 3)?.point == Point(2, 0))
        #expect(PathMeasure(Path()).place(at: 0) == nil)
    }

    @Test func inkIsClippedToItsWindow() throws {
        let scene = Scene { $0.stroke(Path((-1e9, 50), (1e9, 50)), Pen(width: 2), dash: [4, 4]) }
        var ink = Path()
        if case .shape(let shape) = scene.nodes[0] {
            try scene.appendInk(of: shape, within: Rect(size: scene.size), to: &ink)
        }
        #expect(Rect(size: scene.size).contains(ink.bounds))
        #expect(try draw { $0.fill(ink) } == scene.picture())
    }
}
