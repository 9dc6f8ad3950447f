import ShapeText
import TestSupport
import Testing

struct FontLimitTests {
    private func failure(of text: String, in file: [UInt8]) -> String? {
        thrown(TextLayoutError.self) {
            let font = try FontFile(bytes: file, name: "font").match(FaceStyle(weight: 400), member: nil).font
            return try typeset(TextRequest([TextSpan(text, fonts: [font], size: 10)]))
        }?.message
    }

    @Test func aCollectionHasAtMost256Faces() throws {
        var file = try fontBytes("collection.ttc")
        file.replaceSubrange(8..<12, with: [0, 0, 1, 1])
        #expect(failure(of: "A", in: file)?.contains("more than 256") == true)
    }

    @Test(arguments: ["blocks.woff", "blocks.woff2"]) func aPackedFontSaysItsSizeFirst(name: String) throws {
        var file = try fontBytes(name)
        file.replaceSubrange(16..<20, with: [16, 0, 0, 1])
        #expect(failure(of: "A", in: file)?.contains("over 256 MiB") == true)
    }

    @Test func aGlyphHasAtMost4096Layers() throws {
        let file = try fontBytes("heavy.woff2")
        #expect(failure(of: "D", in: file) == nil)
        #expect(failure(of: "E", in: file)?.contains("more than 4,096 layers") == true)
    }

    @Test func picturesAreLimitedAloneAndTogether() throws {
        let file = try fontBytes("heavy.woff2")
        #expect(failure(of: "\u{4E00}", in: file)?.contains("very large PNG") == true)
        #expect(failure(of: String(repeating: "\u{4E01}", count: 600), in: file) == nil)
        let all = (0x4E01...0x4E00 + 600).map { String(Unicode.Scalar($0)!) }.joined()
        #expect(failure(of: all, in: file)?.contains("more than 512 MiB") == true)
    }
}
