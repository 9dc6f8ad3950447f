import ShapeGeometry
import ShapeRaster
import ShapeScene
import TestSupport
import Testing

/// Edges of one path that meet, cross or coincide within a pixel.
@Suite struct OverlapTests {
    private func scene(_ polygons: [[Point]], rule: FillRule, side: Double = 70) -> Scene {
        var path = Path()
        for polygon in polygons { path.append(Path(polygon, closed: true)) }
        return Scene(side: side) { $0.fill(path, rule: rule) }
    }

    /// Each polygon after the first doubles an earlier one, reverses it, shares an edge with it or lies a hair beside it.
    private func polygons(seed: UInt64) -> [[Point]] {
        var random = SeededGenerator(seed: seed)
        func corners(_ count: Int) -> [Point] {
            let points = random.points(count, in: -10...80)
            return seed % 2 == 0 ? points : points.map { Point(($0.x / 12).rounded(), ($0.y / 12).rounded()) * 12.25 }
        }
        var polygons = [corners(3 + Int(seed % 3))]
        for _ in 0..<seed % 7 {
            let old = polygons[random.int(in: 0...polygons.count - 1)]
            let shift = random.point(in: -0.6...0.6)
            let new = [old, old.prefix(2) + corners(2), old.map { $0 + shift }][random.int(in: 0...2)]
            polygons.append(random.int(in: 0...1) == 0 ? new : new.reversed())
        }
        return polygons
    }

    @Test(arguments: 0..<70, FillRule.allCases) func coverageFollowsTheRule(seed: UInt64, rule: FillRule) throws {
        let polygons = polygons(seed: seed)
        let scene = scene(polygons, rule: rule)
        let picture = try scene.picture()
        #expect(PictureDifference(picture, Supersampler(polygons: polygons).picture(side: 70, rule: rule)).largest <= 7)
        #expect(try picture == scene.picture(threads: 3, kernels: .portable))
    }

    @Test(arguments: FillRule.allCases) func halvesThatRunOppositeWaysLeaveNoSeam(rule: FillRule) throws {
        let halves = [0.0, 70].map { [Point(30.5, 0), Point($0, 0), Point($0, 70), Point(30.5, 70)] }
        #expect(try scene(halves, rule: rule).picture().area == 4900)
    }

    @Test(arguments: FillRule.allCases) func manyCrossingsInOneRowMatch(rule: FillRule) throws {
        var random = SeededGenerator(seed: 3)
        let scribble = [random.points(200, in: 0...70)]
        let reference = Supersampler(polygons: scribble).picture(side: 70, rule: rule)
        #expect(PictureDifference(try scene(scribble, rule: rule).picture(), reference).largest <= 12)
    }

    @Test func aThicketFollowsTheEvenOddRule() throws {
        var random = SeededGenerator(seed: 4)
        let scribble = random.points(1500, in: 0...70)
        let square = [Point(10, 10), Point(30, 10), Point(30, 30), Point(10, 30)]
        #expect(abs(try scene([scribble, scribble, square], rule: .evenOdd).picture().area - 400) < 0.5)
    }

    @Test func glyphsThatCoincideCountOnce() throws {
        let picture = try draw { scene in
            let letter = scene.store(Path((0.5, 0.5), (10.5, 0.5), (10.5, 10.5), (0.5, 10.5), closed: true))
            scene.glyphs = [0.0, 5].map { PlacedGlyph(path: letter, scale: 1, offset: Point($0, 0)) }
            scene.fill(.glyphs(0..<2), .identity)
        }
        #expect(abs(picture.area - 150) < 0.2)
    }
}
