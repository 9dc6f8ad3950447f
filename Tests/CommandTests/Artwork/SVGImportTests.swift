import ShapeScene
import TestSupport
import Testing

@Suite struct SVGImportTests {
    private func imported(_ path: String, size: (width: Int, height: Int), root: String) throws -> Picture {
        let run = try shape(
            "render", "-", "--format", "png", "-o", "-", "--root", root,
            input: "scene(\(size.width), \(size.height)); svg(\"\(path)\")")
        try #require(run.status == 0 && run.errors == "", "\(run.errors)")
        return try Picture(png: run.output)
    }

    @Test func theSamplesAreFound() { #expect(SVGSamples.names.count >= 9) }

    @Test(arguments: SVGSamples.names) func aFileLooksAsItDoesInRSVG(name: String) throws {
        let path = SVGSamples.folder + name
        let theirs = try Picture(png: ProgramRun.output(of: ["rsvg-convert", "-w", "240", "-h", "240", path]))
        try #require(theirs.area > 1000)
        let difference = PictureDifference(try imported(path, size: (240, 240), root: Project.root), theirs)
        #expect(difference.mean < 0.8 && difference.outliers < 0.004, "\(difference)")
    }

    @Test(arguments: SVGSamples.names) func aFileIsWrittenAsVectorsThatLookTheSame(name: String) throws {
        let source = "scene(240, 240); svg(\"Tests/Artwork/\(name)\").rotate(10deg)"
        let svg = try render(source: source, as: "svg")
        let difference = PictureDifference(try picture(source: source), try rsvgPicture(svg))
        #expect(difference.mean < 0.8 && difference.outliers < 0.004, "\(difference)")
        #expect(String(decoding: svg, as: UTF8.self).contains("<image") == name.contains("images"))
    }

    @Test(arguments: Project.examples) func ourOwnStillImportsBack(example: String) throws {
        let folder = try TemporaryFolder()
        let flags = try ["--time", "1.3"] + wholePixels(of: example)
        let path = try folder.write(render(example, as: "svg", flags), to: "still.svg")
        let ours = try picture(example, flags + ["--motion-blur", "0"])
        let difference = PictureDifference(ours, try imported(path, size: (ours.width, ours.height), root: folder.path))
        #expect(difference.mean < 0.6 && difference.outliers < 0.002, "\(difference)")
    }

    @Test(arguments: [
        (#"<text y="9">Hi</text>"#, "<text>"), (#"<foreignObject width="9" height="9"/>"#, "<foreignObject>"),
        (#"<filter id="f"><feTurbulence/></filter><rect width="9" height="9" filter="url(#f)"/>"#, "<feTurbulence>"),
        (#"<rect width="9" height="9"><animate attributeName="x" to="9" dur="1s"/></rect>"#, "<animate>"),
        (#"<path d="M0 0h9v9 oops"/>"#, "<path>"), (#"<rect width="9" height="9" fill="reed"/>"#, "reed"),
        (#"<path d="M0 0h9" stroke="red" vector-effect="non-scaling-stroke"/>"#, "vector-effect"),
        (#"<circle style="r: 4px"/>"#, "r: 4px"), (#"<rect width="5vw" height="9"/>"#, "5vw"),
        (#"<polygon points="0 0 9 0 9 9 x"/>"#, "<polygon>"), ("<style>[id*=a] { fill: red }</style>", "[id*=a]"),
        ("<style>@layer a { g { fill: red } }</style>", "@layer"),
        (#"<use href="other.svg#a"/>"#, "other.svg"), ("<style>a ~ b { fill: red }</style>", "a ~ b"),
    ])
    func whatIsNotDrawnIsNamedWithItsLine(element: String, name: String) throws {
        let folder = try TemporaryFolder()
        try folder.put("<svg viewBox='0 0 9 9'>\n\n\(element)</svg>", "a.svg")
        try folder.put(#"svg("a.svg")"#, "a.shape")
        let run = try shape("render", "a.shape", "-o", "a.png", in: folder.path)
        #expect(run.status == 0 && run.errors.contains("warning: a.svg:3: ") && run.errors.contains(name))
        #expect(try shape("check", "a.shape", "--strict", in: folder.path).status == 1)
    }

    /// As dvisvgm writes a formula: a square glyph of half an em, twice.
    @Test func textInTheFilesOwnFontIsDrawn() throws {
        let folder = try TemporaryFolder()
        let path = try folder.put(
            """
            <svg viewBox="0 0 100 50"><font><font-face font-family="cmr" units-per-em="1000"/>
            <glyph unicode="x" horiz-adv-x="1000" d="M0 0h500v500h-500z"/></font>
            <style>text.f0 { font-family: cmr; font-size: 20px }</style><text class="f0" x="10" y="30">xx</text></svg>
            """, "a.svg")
        let picture = try imported(path, size: (100, 50), root: folder.path)
        #expect(abs(picture.area - 200) < 0.1 && picture[15, 25][3] == 255 && picture[35, 25][3] == 255)
    }

    /// Each square has an area of 100. Text that cannot be placed is left out, with a warning.
    @Test(arguments: [
        ("<text y='30'>x<tspan display='none'>x</tspan></text>", 100), ("<text y='30' font-size='-1'>x</text>", 100),
        ("<g style='text-anchor: middle'><text x='50' y='30'>x</text></g>", 0),
        ("<text y='30' text-anchor='start'>x</text>", 100),
    ])
    func textFollowsItsStyle(text: String, area: Double) throws {
        let folder = try TemporaryFolder()
        try folder.put(
            """
            <svg viewBox="0 0 100 50" font-family="cmr" font-size="20"><font><font-face font-family="cmr" units-per-em="1000"/>
            <glyph unicode="x" horiz-adv-x="1000" d="M0 0h500v500h-500z"/></font>\(text)</svg>
            """, "a.svg")
        let run = try shape(
            "eval", #"let b = bounds(svg("a.svg").frame(100, 50)); b == nil ? 0 : round(b.width * b.height)"#,
            in: folder.path)
        #expect(
            Double(run.text.dropLast()) == area && run.errors.contains("is not drawn") == (area == 0), "\(run.errors)")
    }
}
