import ShapeCodecs
import ShapeGeometry
import ShapeScene
import TestSupport
import Testing

/// Programs that are not ours draw the SVG, and must get our pixels.
struct ViewerTests {
    private func expectMatch(_ theirs: Picture, _ ours: Picture, _ name: String) {
        // Viewers antialias more coarsely, and Chromium measures curves roughly, so a few edge pixels differ.
        let difference = PictureDifference(theirs, ours, tolerance: 64)
        #expect(ours.area > 300, "\(name)")
        #expect(difference.mean < 1 && difference.outliers < 0.005, "\(name): \(difference)")
    }

    @Test(arguments: Sample.allCases) func rsvgDrawsOurPixels(sample: Sample) throws {
        let scene = try sample.scene()
        expectMatch(try scene.drawnByRSVG(), try scene.pixels(), "\(sample)")
    }

    @Test(arguments: [Sample.primitives, .shadow, .farAway, .mask]) func anyOutputSizeMatches(sample: Sample) throws {
        let scene = try sample.scene()
        expectMatch(
            try scene.drawnByRSVG(width: 230, height: 150), try scene.pixels(width: 230, height: 150), "wide-\(sample)")
    }

    /// All the samples are inlined in one page, so this also shows that none takes another's definitions.
    @Test func chromiumDrawsOurPixels() throws {
        let folder = try TemporaryFolder()
        let scenes = try Sample.allCases.map { try $0.scene() }
        let page =
            "<!doctype html><style>body{margin:0}svg{display:block}</style>"
            + (try scenes.map { try $0.svg() }).joined()
        try ProgramRun.output(of: [
            "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars",
            "--force-color-profile=srgb",
            "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
            "--default-background-color=00000000",
            "--user-data-dir=\(folder["profile"])", "--window-size=500,\(100 * scenes.count + 300)",
            "--screenshot=\(folder["page.png"])", "file://" + folder.write(page.utf8, to: "page.html"),
        ])
        let shot = try Picture(png: folder.read("page.png"))
        for (index, sample) in Sample.allCases.enumerated() {
            let rows = (100 * index..<100 * index + 100).map { shot.bytes[($0 * shot.width * 4)...].prefix(400) }
            let picture = Picture(width: 100, height: 100, bytes: Array(rows.joined()))
            expectMatch(picture, try scenes[index].pixels(), "chromium-\(sample)")
        }
    }

    @Test func hardCasesHaveTheirAreas() throws {
        func area(_ build: (inout Scene) throws -> Void) throws -> Double { try Scene(build).drawnByRSVG().area }
        for (cap, expected) in [(LineCap.round, 78.5), (.square, 100), (.butt, 0)] {
            #expect(abs(try area { $0.stroke(try $0.path("M0 0 0 0"), Pen(width: 10, cap: cap)) } - expected) < 0.6)
        }
        let circle = Outline.ellipse(Size(60, 60))
        #expect(try area { $0.stroke(circle, Pen(width: 10, cap: .round), trim: Trim(from: 0, to: 0)) } == 0)
        #expect(abs(try area { $0.stroke(circle, Pen(width: 6), trim: Trim(from: 0.8, to: 1.2)) } - 452.4) < 2)
        #expect(abs(try Sample.dashedCorner.scene().drawnByRSVG().area - 1600) < 1)
        #expect(abs(try area { $0.stroke(try $0.path("M-50 0H1e8"), Pen(width: 2), dash: [4, 4]) } - 104) < 0.5)
        #expect(abs(try Sample.flatLine.scene().drawnByRSVG().area - 480) < 1)
    }

    @Test func translucentThingsKeepTheirColourAndAlpha() throws {
        let all = Outline.rectangle(Size(100, 100), corner: 0)
        let fade = Scene { $0.fill(all, $0.gradient(.linear(from: Point(0, -50), to: Point(0, 50)), [red, .clear])) }
        #expect(try fade.drawnByRSVG()[50, 50].prefix(3) == [255, 0, 0])
        #expect(try Sample.opacity.scene().drawnByRSVG()[50, 50][3] == 128)
        let pair = Scene { $0.pair(.dissolve(progress: 0.5), { $0.disc(red, 40) }, { $0.disc(blue, 60) }) }
        #expect(try pair.drawnByRSVG()[50, 50][3] == 255)
        let colors = [red, yellow, blue].map { $0.opacity(0.6) }
        let wheel = try Scene { $0.fill(all, $0.gradient(.angular(center: .zero, from: 1, to: 6), colors)) }
            .drawnByRSVG()
        #expect(stride(from: 3, to: wheel.bytes.count, by: 4).allSatisfy { wheel.bytes[$0] == 153 }, "no seams")
    }
}
