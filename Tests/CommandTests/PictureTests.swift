import Foundation
import ShapeScene
import TestSupport
import Testing

/// Pictures whose right values follow from geometry, in pixels and as another program draws our SVG.
struct PictureTests {
    private static let frame = #"path("M10 10h80v80h-80z m20 20h40v40h-40z")"#

    private func pictures(_ drawing: String) throws -> [Picture] {
        let source = "scene(100, 100)\n" + drawing
        return [try picture(source: source), try rsvgPicture(render(source: source, as: "svg"))]
    }

    private static let areas: [(String, Double)] = [
        ("circle(radius: 4).stroke(width: 40)", Double.pi * 24 * 24),
        (#"path("M46 50a4 4 0 0 0 8 0a4 4 0 0 0 -8 0z").stroke(width: 40)"#, Double.pi * 24 * 24),
        // Half a disc of radius 24, and half of one of radius 16 where the pen reaches past the centre.
        ("arc(from: 0deg, to: 180deg, radius: 4).stroke(width: 40)", Double.pi * (24 * 24 + 16 * 16) / 2),
        // Three quarters of the first, and the last quarter of the second.
        ("arc(from: 0deg, to: 270deg, radius: 4).stroke(width: 40)", Double.pi * (3 * 24 * 24 + 16 * 16) / 4),
        (#"path("M50.5 0H0V100H50.5Z M50.5 0H100V100H50.5Z")"#, 10_000),
        (frame + ".inset(2).fill(rule: .evenOdd)", 3840),
        (frame + ".inset(-2).fill(rule: .evenOdd)", 84 * 84 - 36 * 36),
        (frame + ".fill(rule: .evenOdd).inset(2)", 3840),
        (#"morph(path("M10 10h80v80h-80z m20 20v40h40v-40z"), \#(frame).fill(rule: .evenOdd), 0.5)"#, 4800),
        (#"morph(\#(frame).fill(rule: .evenOdd), path("M10 10h80v80h-80z m20 20v40h40v-40z"), 0.7)"#, 4800),
    ]

    @Test(arguments: areas) func areasAreTrue(drawing: String, area: Double) throws {
        for picture in try pictures(drawing) { #expect(abs(picture.area - area) < 12) }
    }

    @Test func aPenWiderThanALetterLeavesNoHole() throws {
        for picture in try pictures(#"text("o", size: 30).stroke(width: 40)"#) {
            #expect((40..<60).allSatisfy { y in (40..<60).allSatisfy { picture[$0, y][3] == 255 } })
        }
    }

    /// WebKit is not among the test tools, so these hold the markup that it needs.
    @Test(arguments: [
        ("transition(circle(radius: 40), rectangle(50, 50), 0.5)", #"<g filter="[^>]*>\s*<rect [^>]*fill-opacity="0""#),
        ("circle().fill(angularGradient([red, blue]))", #"<use [^>]*opacity="0\.999""#),
        ("circle().fill(angularGradient([red, clear]))", #"<g id="\w*" mask="[^>]*>\s*<g opacity="0\.999""#),
        ("circle().fill(red).stroke().mask(star().opacity(0.5))", #"<g mask="[^>]*>\s*<g opacity="0\.999""#),
        ("transition(circle().fill(red).stroke(), star(), 0.5)", #"<g mask="[^>]*>\s*<g opacity="0\.999""#),
    ])
    func theSVGWorksAroundWebKit(drawing: String, markup: String) throws {
        let text = String(decoding: try render(source: "scene(100, 100)\n" + drawing, as: "svg"), as: UTF8.self)
        #expect(text.contains(try Regex(markup)), "\(text.prefix(2000))")
    }

    @Test func stopsAtTheStartKeepTheFirstColourBeforeIt() throws {
        for picture in try pictures("rectangle().fill(linearGradient([#f00, #00f], .center, .right, stops: [0, 0]))") {
            #expect([picture[49, 50], picture[50, 50]] == [[255, 0, 0, 255], [0, 0, 255, 255]])
        }
    }

    /// A trim that ends on a corner looks like one that ends just short of it.
    @Test(arguments: 1..<10) func aTrimAtACornerHasNoJoin(tenths: Int) throws {
        let at = Double(tenths) / 10
        for trims in [["to: \(at)", "to: \(at - 1e-6)"], ["from: \(at)", "from: \(at + 1e-6)"]] {
            let both = try trims.map {
                try picture(source: "scene(100, 100)\nstar(radius: 45).trim(\($0)).stroke(width: 8)")
            }
            #expect(PictureDifference(both[0], both[1]).largest <= 3)
        }
    }

    @Test(arguments: ["guide", "spline(points)"]) func manyDotsFollowOneGuide(guide: String) throws {
        let source = """
            scene(100, 100)
            let points = (0..<2000).map { i in (10 + 80 * i / 1999, 50) }
            let guide = spline(points)
            for i in 0..<2000 { rectangle(2, 2).along(\(guide), i / 1999) }
            """
        #expect(abs(try picture(source: source).area - 82 * 2) < 1)
    }

    @Test(arguments: [95, 100, 240]) func anAPNGHasNoDelayThatBrowsersStretch(fps: Int) throws {
        let file = try render(source: "scene(8, 8, duration: 1s, fps: \(fps))\ncircle().opacity(t)", as: "apng")
        let delays = file.indices.filter { file[$0...].starts(with: "fcTL".utf8) }.map { start in
            let terms = [24, 26].map { Double(file[start + $0]) * 256 + Double(file[start + $0 + 1]) }
            return terms[0] / terms[1]
        }
        #expect(delays.allSatisfy { $0 >= 0.011 })
        #expect(abs(delays.reduce(0, +) - 1) < 0.001)
    }
}
