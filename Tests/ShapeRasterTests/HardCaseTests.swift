import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

@Suite struct HardCaseTests {
    @Test(arguments: [(LineCap.round, 78.54), (.square, 100), (.butt, 0)])
    func aLineOfNoLengthShowsItsCaps(cap: LineCap, area: Double) throws {
        #expect(abs(try draw { $0.stroke(Path((50, 50), (50, 50)), Pen(width: 10, cap: cap)) }.area - area) < 0.2)
    }

    @Test func anEmptyTrimHasNoCaps() throws {
        #expect(try draw { $0.stroke(.circle(30), Pen(width: 10, cap: .round), trim: Trim(from: 0, to: 0)) }.area == 0)
    }

    @Test(arguments: [360, 359.9999]) func aFullWedgeIsADisc(degrees: Double) throws {
        var path = Path()
        path.addWedge(center: Point(50, 50), radius: 25, inner: 0, from: 0, to: degrees * .pi / 180)
        #expect(abs(try draw { $0.fill(path) }.area - 1963.5) < 1)
    }

    @Test func aTrimWrapsWithoutASeam() throws {
        let picture = try draw { $0.stroke(.circle(30), Pen(width: 6), trim: Trim(from: 0.8, to: 1.2)) }
        let other = try draw { $0.stroke(.circle(30), Pen(width: 6), trim: Trim(from: -0.2, to: 0.2)) }
        #expect(abs(picture.area - 452.4) < 1)
        #expect(picture[80, 49][3] == 255 && picture[80, 50][3] == 255)
        #expect(PictureDifference(picture, other).largest <= 1)
    }

    @Test func aDashAcrossTheStartIsJoined() throws {
        let picture = try draw { $0.stroke(.box(60, 60), Pen(width: 10), dash: [40, 20], phase: 20) }
        #expect(picture.area == 1600 && picture[15, 15][3] == 255)
    }

    @Test func aDashLongerThanALoopClosesIt() throws {
        #expect(try draw { $0.stroke(.box(60, 60), Pen(width: 10), dash: [500, 1]) }.area == 2400)
    }

    @Test func aNegativePhaseWraps() throws {
        let pictures = try [-1, 5].map { phase in
            try draw { $0.stroke(Path((0, 50), (100, 50)), Pen(), dash: [4, 2], phase: phase) }
        }
        #expect(pictures[0] == pictures[1] && pictures[0][0, 50][3] == 0 && pictures[0][1, 50][3] == 128)
    }

    @Test func dashesStartAnewInEachSubpath() throws {
        var path = Path((0, 10), (15, 10))
        path.append(Path((0, 30), (15, 30)))
        #expect(try draw { $0.stroke(path, Pen(width: 2), dash: [10, 10]) }.area == 40)
    }

    @Test func dashesOfNoLengthAreDots() throws {
        let dots = try draw { $0.stroke(Path((10, 50), (90, 50)), Pen(width: 4, cap: .square), dash: [0, 20]) }
        #expect(dots.area == 5 * 16)
    }

    @Test func dotsAroundALoopAreEachDrawnOnce() throws {
        let dots = try draw { $0.stroke(.box(60, 60), Pen(width: 5, cap: .square), dash: [0, 20]) }
        #expect(abs(dots.area - 12 * 25) < 0.5)
    }

    @Test(arguments: [0, -1e8]) func onlyVisibleDashesCost(start: Double) throws {
        let scene = Scene { $0.stroke(Path((start, 50), (1e8, 50)), Pen(width: 2), dash: [4, 4]) }
        #expect(try scene.picture(limits: WorkLimits(steps: 1000)).area == 104)
    }

    @Test func hiddenCurvesKeepDashesInStep() throws {
        func scene(_ side: Double) -> Scene {
            Scene(side: side) { $0.stroke(.circle(250), Pen(width: 4), .at(260, 260), dash: [9, 5]) }
        }
        let (corner, whole) = (try scene(130).picture(), try scene(520).picture())
        let cropped = Picture(
            width: 130, height: 130, bytes: (0..<130).flatMap { whole.bytes[$0 * 2080..<$0 * 2080 + 520] })
        #expect(corner.area > 200 && PictureDifference(corner, cropped).largest <= 4)
    }

    @Test(arguments: [1.6e8, 1e30, 1e308]) func farCornersAreDrawnRight(far: Double) throws {
        #expect(try draw { $0.fill(Path((0, 0), (100, 0), (50, -far))) }.area == 0)
        #expect(abs(try draw { $0.fill(Path((20, 60), (80, 60), (50, -far))) }.area - 3600) < 0.1)
        #expect(abs(try draw { $0.fill(Path((0, 0), (far, far), (0, far))) }.area - 5000) < 0.5)
        #expect(try draw { $0.stroke(Path((-far, 50), (far, 50)), Pen(width: 2)) }.area == 200)
    }

    @Test func theEdgeOfAHugeCircleCostsLittle() throws {
        let scene = Scene { $0.fill(.circle(1e9), .at(50, 1e9 + 50)) }
        #expect(abs(try scene.picture(limits: WorkLimits(steps: 2000)).area - 5000) < 2)
    }

    @Test(arguments: [0.01, 2, 10]) func aWideStrokeOnASmallCircleHasNoHole(radius: Double) throws {
        let expected = Double.pi * (radius + 30) * (radius + 30)
        #expect(abs(try draw { $0.stroke(.circle(radius), Pen(width: 60)) }.area / expected - 1) < 0.003)
    }

    @Test func aWideStrokeOnASmallArcIsTwoSectors() throws {
        var path = Path()
        path.addArc(center: Point(50, 50), radius: 10, from: 0, to: 2)
        let area = try draw { $0.stroke(path, Pen(width: 60)) }.area
        #expect(abs(area - Double(40 * 40 + 20 * 20)) < 6)
    }

    @Test func aStrokeIsNoDarkerWhereItCrossesItself() throws {
        let path = Path((10, 10), (90, 90), (90, 10), (10, 90))
        let picture = try draw {
            $0.stroke(.path($0.store(path)), Pen(width: 8), .identity, .color(.black.opacity(0.5)))
        }
        #expect(picture[50, 50][3] == 128 && picture[30, 30][3] == 128)
    }

    @Test func aTransformScalesAStroke() throws {
        #expect(try draw { $0.stroke(.box(10, 10), Pen(width: 2), .at(50, 50) * .scale(5, 2)) }.area == 800)
    }

    @Test func alphaIsStraight() throws {
        #expect(
            try draw { $0.fill(.box(100, 100), .at(50, 50), .color(.pureRed.opacity(0.5))) }[99, 99] == [
                255, 0, 0, 128,
            ])
        #expect(try draw(background: .pureRed.opacity(0.5)) { _ in }[99, 99] == [255, 0, 0, 128])
    }

    @Test func theSceneIsMappedOntoThePicture() throws {
        #expect(try Scene { $0.fill(.box(10, 10)) }.picture(scale: 3).area == 900)
    }
}
