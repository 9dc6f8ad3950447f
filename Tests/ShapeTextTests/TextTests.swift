import ShapeCodecs
import ShapeGeometry
import ShapeRaster
import ShapeScene
import ShapeText
import TestSupport
import Testing

struct TextTests {
    private func glyphsPerLine(_ block: TextBlock) -> [Int] {
        Dictionary(grouping: block.glyphs, by: \.offset.y).sorted { $0.key < $1.key }.map(\.value.count)
    }

    private func failure(_ body: () throws -> Any) -> String {
        thrown(TextLayoutError.self, body).map { $0.message + " " + ($0.hint ?? "") } ?? ""
    }

    @Test func textIsRememberedForAsLongAsEachFrameUsesIt() throws {
        let fonts = [try fontLibrary.font(family: "DejaVu Sans", FaceStyle(weight: 400))]
        let title = TextRequest([TextSpan("Title", fonts: fonts, size: 20)])
        let count = TextRequest([TextSpan("1", fonts: fonts, size: 20)])
        let typesetter = Typesetter { _, _ in nil }
        let (firstTitle, firstCount) = (try typesetter.layOut(title), try typesetter.layOut(count))
        for _ in 0..<3 {
            typesetter.beginFrame()
            #expect(try typesetter.layOut(title) === firstTitle)
        }
        #expect(try typesetter.layOut(count) !== firstCount)
    }

    @Test(
        arguments: ["AVATAR To, Wave.", "e\u{301}Å q\u{323}\u{307} Привет", "a שלום (עולם) 12 b", "x مرحبا لا"],
        [FontWeight.regular, .bold])
    func inkAgreesWithRSVG(string: String, weight: FontWeight) throws {
        let block = try layOut(string, weight: weight)
        var scene = Scene(size: Size(460, 60))
        for glyph in block.glyphs {
            let stored = scene.store(glyph.outline.path)
            scene.glyphs.append(PlacedGlyph(path: stored, scale: glyph.scale, offset: glyph.offset))
        }
        let place = Transform.translation(Point(5, 45 - block.firstBaseline))
        scene.nodes = [
            .shape(ShapeNode(outline: .glyphs(scene.glyphs.indices), transform: place, paint: .color(.black)))
        ]
        var ours = Picture()
        try Rasterizer().draw(scene, width: 460, height: 60, into: &ours)
        // Laid out large and scaled down, since Pango rounds advances to whole units.
        let svg = """
            <svg xmlns="http://www.w3.org/2000/svg" width="460" height="60"><text transform="translate(5 45) scale(.02)" \
            font-family="DejaVu Sans" font-size="2000" font-weight="\(weight == .bold ? 700 : 400)">\(string)</text></svg>
            """
        let theirs = try Picture(png: ProgramRun.output(of: ["rsvg-convert"], input: Array(svg.utf8)))
        #expect(abs(ours.area / theirs.area - 1) < 0.01)
        #expect(PictureDifference(ours, theirs, tolerance: 64).outliers < 0.001)
    }

    /// DejaVu Sans Mono's letters are 1233 of 2048 units wide, and reach 1901 up and 483 down.
    @Test func sizesComeFromTheFont() throws {
        let unit = 40.0 / 2048
        let block = try layOut("ab\r\n\nc\td", ["dejavu sans mono"], align: .right)
        #expect(block.size == Size(9 * 1233 * unit, 3 * 2384 * unit))
        #expect(block.firstBaseline == 1901 * unit)
        #expect(block.glyphs.map { $0.offset.x / (1233 * unit) } == [7, 8, 0, 8])
        #expect(try layOut("").size == Size(0, 2384 * unit))
    }

    @Test(arguments: [
        ("aaa bb cccc", [5, 4]), ("aaaa-bbbb", [5, 4]), ("aaaaaaaaaaaaaa b", [6, 6, 3]), ("a bb\u{A0}ccc", [1, 5]),
        ("aaaaaa    b", [6, 1]), ("aaaa -12", [4, 3]),
    ])
    func linesWrap(string: String, counts: [Int]) throws {
        #expect(glyphsPerLine(try layOut(string, ["DejaVu Sans Mono"], width: 6.5 * 24)) == counts)
    }

    @Test(arguments: [
        ("e\u{301}👨‍👩‍👧 🇯🇵1️⃣!", 5, 2), ("office", 6, 1), ("well-known, a\u{A0}b", 13, 2), ("Jahres\u{AD}bericht", 13, 1),
        ("今日は「東京」です。", 10, 4), ("ฉันกินข้าว", 7, 3), ("  ", 0, 0),
    ])
    func piecesAreWhatAReaderCounts(string: String, letters: Int, words: Int) throws {
        let block = try layOut(string, ["DejaVu Sans", "IPAexGothic", "Loma", "Noto Color Emoji"])
        for (unit, count) in [(TextUnit.letter, letters), (.word, words), (.line, 1)] {
            let pieces = block.pieces(unit, in: nil)
            #expect(pieces.count == count)
            #expect(pieces.flatMap(block.glyphIndexes).sorted() == Array(block.glyphs.indices), "each glyph once")
        }
    }

    @Test func aColourFontGoesFirstForAnEmojiOnly() throws {
        for fonts in [["DejaVu Sans", "Noto Color Emoji"], ["Noto Color Emoji", "DejaVu Sans"]] {
            #expect(try layOut("1😀❤\u{FE0F}", fonts).glyphs.map { $0.outline.color != nil } == [false, true, true])
        }
    }

    @Test func ligaturesForm() throws { #expect(try layOut("office").glyphs.count == 4) }

    @Test func aNarrowBlockStillMovesOn() throws { #expect(glyphsPerLine(try layOut("ab c", width: 0)) == [1, 1, 1]) }

    @Test func rightToLeftTextStartsOnTheRight() throws {
        let letters = try ["א", "ב"].map { try layOut($0).glyphs[0].outline.path }
        #expect(try layOut("אב").glyphs.map(\.outline.path) == letters.reversed())
    }

    @Test func fontsAreTriedInOrder() throws {
        let mixed = try layOut("aא", ["DejaVu Sans Mono", "DejaVu Sans"]).glyphs.map(\.outline.path)
        #expect(try mixed == [layOut("a", ["DejaVu Sans Mono"]), layOut("א")].map { $0.glyphs[0].outline.path })
        let twins = try layOut("a\u{1B}\u{200D}a").glyphs
        #expect(twins.count == 2 && twins[0].outline === twins[1].outline)
    }

    @Test func nothingFallsBackSilently() {
        #expect(failure { try layOut("a", ["DejaVu Snas"]) }.contains(#"did you mean "DejaVu Sans""#))
        #expect(failure { try layOut("a", ["sans-serif"]) }.contains("each machine"))
        #expect(failure { try layOut("a漢") }.contains("U+6F22"))
        #expect(failure { try layOut("a" + String(repeating: "\u{301}", count: 99)) }.contains("accents"))
        #expect(failure { try layOut("a", []) }.contains("one font"))
    }

    @Test func aHintNamesAnInstalledFont() {
        #expect(fontLibrary.family(having: "🎉") == "Noto Color Emoji")
        #expect(fontLibrary.family(having: "\u{10FFFD}") == nil)
    }

    @Test(arguments: [
        "blocks.ttf", "blocks.woff", "blocks.woff2", "collection.ttc", "variable.ttf", "colr0.ttf", "undrawable.ttf",
    ])
    func aDamagedFileIsAnErrorOrIsDrawn(name: String) throws {
        let whole = try fontBytes(name)
        func draw(_ bytes: [UInt8]) throws -> TextBlock {
            let font = try FontFile(bytes: bytes, name: name).match(FaceStyle(weight: 650), member: nil).font
            return try typeset(TextRequest([TextSpan("AB C", fonts: [font], size: 10, isUnderlined: true)]))
        }
        #expect(try draw(whole).size == Size(40, 10))
        #expect(failure { try draw(Array(whole[..<(whole.count / 2)])) }.contains("is damaged"))
        #expect(failure { try draw(Array(whole[1...])) }.contains("not a TrueType"))
        var random = SeededGenerator(seed: 1)
        for _ in 0..<200 {
            var bytes = whole
            for _ in 0..<3 { bytes[random.int(in: 0...bytes.count - 1)] = UInt8(random.int(in: 0...255)) }
            if let block = try? draw(bytes) { #expect((block.size.width + block.size.height).isFinite) }
        }
    }
}
