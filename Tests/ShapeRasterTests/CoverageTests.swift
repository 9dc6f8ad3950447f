import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

extension SeededGenerator {
    mutating func point(in range: ClosedRange<Double>) -> Point { Point(double(in: range), double(in: range)) }
    mutating func points(_ count: Int, in range: ClosedRange<Double>) -> [Point] {
        (0..<count).map { _ in point(in: range) }
    }
}

@Suite struct CoverageTests {
    @Test(arguments: 0..<20) func simplePolygonsAreExact(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let (center, count) = (random.point(in: 0...45), random.int(in: 3...30))
        let corners = (0..<count).map {
            center + Point.polar(random.double(in: 3...50), 2 * .pi * Double($0) / Double(count))
        }
        let picture = try draw(side: 45) { $0.fill(Path(corners, closed: true)) }
        #expect(PictureDifference(picture, Supersampler(polygons: [corners]).picture(side: 45)).largest <= 4)
    }

    /// Signed area errs only in the pixels where edges cross.
    @Test(arguments: 0..<8, FillRule.allCases) func crossingCurvesMatch(seed: UInt64, rule: FillRule) throws {
        var random = SeededGenerator(seed: seed)
        let p = random.points(9, in: -20...70)
        var path = Path([p[0]])
        path.cubic(to: p[3], control1: p[1], control2: p[2])
        path.quad(to: p[5], control: p[4])
        path.cubic(to: p[8], control1: p[6], control2: p[7])
        let outline = [0...3, 3...5, 5...8].flatMap { Supersampler.points(onCubic: Array(p[$0]), steps: 100) }
        let picture = try draw(side: 50) { $0.fill(path, rule: rule) }
        let difference = PictureDifference(
            picture, Supersampler(polygons: [outline]).picture(side: 50, rule: rule), tolerance: 12)
        #expect(difference.outliers < 0.01 && difference.mean < 0.15)
    }

    @Test(arguments: 0..<36) func strokedLinesMatch(seed: Int) throws {
        var random = SeededGenerator(seed: UInt64(seed))
        let pen = Pen(
            width: random.double(in: 0.5...24), cap: LineCap.allCases[seed % 3], join: LineJoin.allCases[seed / 3 % 3])
        let (corners, closed) = (random.points(random.int(in: 3...5), in: seed < 18 ? -5...55 : 18...32), seed % 2 == 0)
        var reference = Supersampler()
        reference.addStroke(corners, closed: closed, pen)
        let picture = try draw(side: 50) { $0.stroke(Path(corners, closed: closed), pen) }
        let difference = PictureDifference(picture, reference.picture(side: 50), tolerance: 16)
        #expect(difference.outliers < 0.015 && difference.mean < 0.25)
    }

    /// With round ends, a stroke is all that lies near enough to the curve, however tightly that turns.
    @Test(arguments: 0..<8) func strokedCurvesMatch(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let cusp = [Point(10, 35), Point(30, 5), Point(10, 5), Point(30, 35)]
        let (p, radius) = (seed == 0 ? cusp : random.points(4, in: 0...40), random.double(in: 2...9))
        var path = Path([p[0]])
        path.cubic(to: p[3], control1: p[1], control2: p[2])
        var reference = Supersampler()
        reference.addStroke(
            Supersampler.points(onCubic: p, steps: 61), closed: false, Pen(width: 2 * radius, cap: .round, join: .round)
        )
        let picture = try draw(side: 40) { $0.stroke(path, Pen(width: 2 * radius, cap: .round)) }
        #expect(PictureDifference(picture, reference.picture(side: 40), tolerance: 20).outliers < 0.005)
    }

    @Test(arguments: [false, true]) func aNoisyLineCountsItsOverlapsOnce(isLevel: Bool) throws {
        var random = SeededGenerator(seed: 1)
        let corners = (0..<150).map { Point(5 + 0.2 * Double($0), 20 + random.double(in: -12...12)) }.map {
            isLevel ? Point($0.y, $0.x) : $0
        }
        let pen = Pen(width: 1.5, join: .bevel)
        var reference = Supersampler()
        reference.addStroke(corners, closed: false, pen)
        let picture = try draw(side: 40) { $0.stroke(Path(corners), pen) }
        #expect(PictureDifference(picture, reference.picture(side: 40)).largest <= 36)
    }

    @Test(arguments: [0.3, 0.7, 1, 1.49, 1.5, 2, 3.3, 8, 16, 16.1]) func discsOfEverySizeMatch(radius: Double) throws {
        var random = SeededGenerator(seed: 2)
        for center in random.points(4, in: 0...21) {
            var reference = Supersampler()
            reference.addDisc(center, radius, corners: 200)
            let picture = try draw(side: 21) { $0.fill(.circle(radius), .translation(center)) }
            #expect(PictureDifference(picture, reference.picture(side: 21)).largest <= 7)
        }
    }

    @Test(arguments: 0..<20) func uprightRectanglesMatchTheirPaths(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let size = Size(random.double(in: 0...(seed < 10 ? 2 : 50)), random.double(in: 0...30))
        let transform = Transform.translation(random.point(in: 0...37)) * .scale(seed % 2 == 0 ? 1 : -1.5, 1)
        var path = Path()
        path.addRectangle(Rect(center: .zero, size: size), corner: 0, style: .circular)
        let plain = try draw(side: 37) { $0.fill(.path($0.store(path)), transform) }
        #expect(
            PictureDifference(try draw(side: 37) { $0.fill(.box(size.width, size.height), transform) }, plain).largest
                <= 1)
    }

    @Test(arguments: [nil, 1.2, 9, 70] as [Double?]) func circlesMatchTheirPaths(width: Double?) throws {
        var path = Path()
        path.addEllipse(in: Rect(center: .zero, size: Size(41, 41)))
        let pictures = try [true, false].map { isDirect in
            try draw(side: 120) { scene in
                let (outline, place) = (
                    isDirect ? Outline.circle(20.5) : .path(scene.store(path)), Transform.at(60.3, 59)
                )
                if let width { scene.stroke(outline, Pen(width: width), place) } else { scene.fill(outline, place) }
            }
        }
        #expect(PictureDifference(pictures[0], pictures[1]).largest <= (width == 70 ? 40 : 18))
    }

    @Test func aGlyphRunMatchesItsPath() throws {
        var letter = Path()
        letter.addEllipse(in: Rect(size: Size(500, 700)))
        var run = Scene { scene in
            let stored = scene.store(letter)
            scene.glyphs = (0..<12).map {
                PlacedGlyph(path: stored, scale: $0 < 6 ? 0.02 : 0.01, offset: Point(11.3 * Double($0), 0))
            }
            scene.fill(.glyphs(0..<12), .at(-4, 20) * .rotation(0.3))
        }
        let picture = try run.picture()
        var path = Path()
        run.append(.glyphs(0..<12), to: &path)
        run.nodes = []
        run.fill(.path(run.store(path)), .at(-4, 20) * .rotation(0.3))
        #expect(picture.area > 500)
        #expect(PictureDifference(picture, try run.picture()).largest <= 6)
    }

    @Test func reusedOutlinesMatchFreshOnes() throws {
        func picture(sharing: Bool) throws -> Picture {
            try draw { scene in
                var path = Path((0, 0), (9, 2))
                path.quad(to: Point(0, 12), control: Point(20, 20))
                let shared = scene.store(path)
                for index in 0..<16 {
                    let transform =
                        Transform.at(Double(index * 7), 50) * .rotation(Double(index))
                        * .scale(Double(1 + index / 8), 1)
                    let outline = Outline.path(sharing ? shared : scene.store(path))
                    scene.stroke(outline, Pen(width: Double(1 + index / 3)), transform, dash: index > 9 ? [3, 1] : [])
                }
            }
        }
        #expect(try picture(sharing: true) == picture(sharing: false))
    }
}
