import ShapeGeometry
import ShapeSVG
import ShapeScene
import TestSupport
import Testing

struct DocumentTests {
    private func count(_ part: String, in text: String) -> Int { text.ranges(of: part).count }

    @Test func aSimpleSceneReadsSimply() throws {
        let scene = try Scene {
            for x in [20, 50.004, 80.126] { $0.disc(red, x) }
            let triangle = try $0.path("M0 0 9 0 0 9Z")
            $0.fill(triangle, .color(.black), at(5, 5) * .rotation(.pi / 6))
            $0.stroke(triangle, Pen(), .color(blue), at(5, 5) * .rotation(.pi / 6))
            $0.disc(red, 500)
        }
        #expect(
            try scene.svg() == """
                <svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100" stroke-miterlimit="10">
                 <g fill="#f00">
                  <circle cx="20" cy="50" r="22"/>
                  <circle cx="50" cy="50" r="22"/>
                  <circle cx="80.13" cy="50" r="22"/>
                 </g>
                 <polygon points="0,0 9,0 0,9" transform="translate(5 5) rotate(30)" stroke="#007aff"/>
                </svg>

                """)
        #expect(try scene.svg(width: 1000, height: 1000).contains("80.126"))
    }

    @Test func glyphsImagesAndSharedPathsAreStoredOnce() throws {
        #expect(count("<path", in: try Sample.text.scene().svg()) == 1)
        #expect(count("<path", in: try Sample.sharedPaths.scene().svg()) == 1)
        #expect(count("base64", in: try Sample.images.scene().svg()) == 1)
    }

    @Test func namesStayTextAndIdsStayUnique() throws {
        let scene = Scene { s in
            s.title = "</title>&\u{1}"
            s.strings = ["a", "a", "a-2", "1 \"x\"", "", "<b>\"'\n"]
            for index in 0..<5 { s.group(.id(index)) { $0.disc(red, 50) } }
            s.group(.label(5)) { $0.disc(red, 50) }
        }
        let text = try scene.svg()
        #expect(text.matches(of: /id="(.*?)"/).map(\.1) == ["a", "a-2", "a-2-2", "_1__x_", "_"])
        #expect(text.contains("<title>&lt;/title&gt;&amp;␁</title>"))
        #expect(text.contains(#"role="img" aria-label="&lt;b&gt;&quot;&#39;&#10;""#))
        #expect(try scene.drawnByRSVG().area > 1500)
    }

    @Test func generatedIdsComeFromTheContent() throws {
        let ids = try [Sample.clip, .clip, .mask].map { try #require($0.scene().svg().firstMatch(of: /id="(.*?)"/)).1 }
        #expect(ids[0] == ids[1] && ids[0] != ids[2])
    }

    @Test func limitsHold() throws {
        let crowd = Scene { for index in 0..<500 { $0.disc(red, Double(index) / 5) } }
        let cases: [(WorkLimits, LimitError.Cause)] = [
            (WorkLimits(bytes: 10_000), .memory), (WorkLimits(steps: 100), .steps), (WorkLimits { true }, .interrupted),
        ]
        for (limits, cause) in cases {
            let error = thrown(LimitError.self) {
                try SVGDocument.still(crowd, width: 9, height: 9, limits: limits)
            }
            #expect(error?.cause == cause)
        }
        let dust = Scene { $0.stroke(.ellipse(Size(50, 50)), Pen(), dash: [1e-9, 1e-9]) }
        #expect(throws: LimitError.self) { try dust.svg() }
    }

    @Test(arguments: [1e-308, 1e-30, 1e30, 1e308]) func extremeNumbersAreStillNumbers(x: Double) throws {
        let scene = try Scene { s in
            let shapes = [Outline.ellipse(Size(x, 50)), .rectangle(Size(50, 50), corner: 0), try s.word()]
            let geometries: [Gradient.Geometry] = [
                .linear(from: Point(-x, 0), to: Point(x, x)), .radial(center: Point(x, 0), radius: x),
                .angular(center: .zero, from: -x, to: x), .angular(center: Point(x, x), from: 0, to: 1),
            ]
            for shape in shapes {
                for geometry in geometries { s.fill(shape, s.gradient(geometry, [red, blue])) }
            }
            s.stroke(shapes[1], Pen(width: x, miterLimit: x))
            s.stroke(shapes[1], Pen(), dash: [x, 1], phase: x)
            s.group(.shadow(red, sigma: Point(x, x), offset: Point(x, -x))) { $0.disc(red, 50) }
            try s.image(crop: Rect(size: Size(32, 32)), .scale(x, 1))
        }
        let text = try scene.svg().replacing(/(base64,|#|id=")[^"]*"/, with: "")
        #expect(!text.contains("nan") && !text.contains("inf"))
        #expect(try scene.drawnByRSVG().area > 0)
    }
}
