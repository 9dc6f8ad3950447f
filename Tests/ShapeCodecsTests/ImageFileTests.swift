import ShapeCodecs
import ShapeScene
import TestSupport
import Testing

struct ImageFileTests {
    /// Red, green, blue and white quarters.
    private let quarters = picture(64, 32) { x, y in
        [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 255, 255, 255]][x / 32 + y / 16 * 2]
    }

    private func ffmpeg(_ file: [UInt8], _ options: String) throws -> [UInt8] {
        let command = "ffmpeg -v error -i - -f image2pipe \(options) -".split(separator: " ").map(String.init)
        return try ProgramRun.output(of: command, input: file)
    }

    private func jpeg() throws -> [UInt8] { try ffmpeg(png(quarters), "-c:v mjpeg -q:v 1 -pix_fmt yuvj444p") }

    private func pixels(_ file: [UInt8]) throws -> Picture {
        let level = try Bitmap(file: file, memoryLimit: 1 << 30).source.level(Bitmap.Reduction(0))
        return Picture(width: level.width, height: level.height, bytes: level.pixels)
    }

    private func message(_ file: [UInt8], memoryLimit: Int = 1 << 30) -> String {
        thrown(ImageError.self) { try Bitmap(file: file, memoryLimit: memoryLimit) }?.message ?? ""
    }

    private func segment(_ marker: UInt8, _ body: [UInt8]) -> [UInt8] {
        [0xFF, marker, UInt8((body.count + 2) >> 8), UInt8((body.count + 2) & 255)] + body
    }

    /// One 8 × 8 block of mid-grey samples in each component, in which every code is a single zero bit.
    private func plainJPEG(components: UInt8, scans: Int = 0) -> [UInt8] {
        let table: [UInt8] = [1] + [UInt8](repeating: 0, count: 16)
        var file: [UInt8] = [0xFF, 0xD8] + segment(0xDB, [0] + [UInt8](repeating: 1, count: 64))
        file += segment(
            scans > 0 ? 0xC2 : 0xC0, [8, 0, 8, 0, 8, components] + (1...components).flatMap { [$0, 17, 0] })
        file += segment(0xC4, [0] + table) + segment(0xC4, [16] + table)
        file += segment(0xDA, [components] + (1...components).flatMap { [$0, 0] } + [0, scans > 0 ? 0 : 63, 0]) + [0]
        for _ in 0..<scans { file += segment(0xDA, [1, 1, 0, 1, 63, 0]) + [0] }
        return file + [0xFF, 0xD9]
    }

    @Test(arguments: ["rgb48be", "rgba64be", "pal8", "gray", "ya8", "gray16be", "monob", "rgb24 -flags +ildct"])
    func everyKindOfPNGReads(format: String) throws {
        let original = picture(16, 9) { x, y in (x + y) % 3 == 0 ? [0, 0, 0, 255] : [255, 255, 255, 255] }
        let file = try ffmpeg(png(original), "-c:v png -sws_dither none -pix_fmt \(format)")
        let expected = Picture(width: 16, height: 9, bytes: try ffmpeg(file, "-c:v rawvideo -pix_fmt rgba"))
        #expect(PictureDifference(try Picture(png: file), expected).largest <= 1)
    }

    @Test func levelsArePremultipliedHalves() throws {
        let file = png(picture(5, 2) { x, _ in x % 2 == 0 ? [255, 0, 0, 128] : [0, 255, 0, 0] })
        let bitmap = try Bitmap(file: file, memoryLimit: 1000)
        let levels = try (0...bitmap.mostHalvings).map { try bitmap.source.level(Bitmap.Reduction($0)) }
        #expect(levels.map { [$0.width, $0.height] } == [[5, 2], [3, 1], [2, 1], [1, 1]])
        #expect(levels[1].pixels == [64, 0, 0, 64, 64, 0, 0, 64, 128, 0, 0, 128])
    }

    /// The corners, in reading order, that each orientation shows.
    @Test(arguments: zip(1...8, ["RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB"]))
    func exifTurnsAPhotoUpright(orientation: Int, corners: String) throws {
        let tiff: [UInt8] = [0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(orientation), 0, 0]
        var file = try jpeg() + "secret".utf8
        file.insert(contentsOf: segment(0xE1, "Exif\0\0MM".utf8 + tiff + "secret".utf8), at: 2)
        let shown = try pixels(file)
        #expect(shown.width == (orientation < 5 ? 64 : 32))
        let names = [(0, 0), (1, 0), (0, 1), (1, 1)].map { x, y in
            let lit = shown[x * (shown.width - 1), y * (shown.height - 1)].map { $0 > 128 }
            return lit[0] && lit[1] ? "W" : lit[0] ? "R" : lit[1] ? "G" : "B"
        }
        #expect(names.joined() == corners)
        let embedded = try Bitmap(file: file, memoryLimit: 1 << 30).source.encoded(halvings: 0)
        #expect(!String(decoding: embedded, as: UTF8.self).contains("secret"))
        #expect(PictureDifference(try pixels(embedded), shown).largest <= (orientation == 1 ? 0 : 3))
    }

    @Test func exifTurnsAPNGUpright() throws {
        let plain = png(picture(2, 1) { x, _ in x == 0 ? [255, 0, 0, 255] : [0, 0, 0, 0] })
        var file = Array(plain[..<33])
        PNGChunks.append("eXIf", to: &file) {
            $0 += [77, 77, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 8, 0, 0]
        }
        file += plain[33...]
        let upright = Picture(width: 1, height: 2, bytes: [0, 0, 0, 0, 255, 0, 0, 255])
        #expect(try pixels(file) == upright)
        #expect(try Picture(png: Bitmap(file: file, memoryLimit: 1000).source.encoded(halvings: 0)) == upright)
    }

    /// The primaries and the gamma of Adobe RGB (1998), or that gamma alone.
    private func adobeProfile(space: String) -> [UInt8] {
        func words(_ values: [Int]) -> [UInt8] {
            values.flatMap { value in [24, 16, 8, 0].map { UInt8(value >> $0 & 255) } }
        }
        func xyz(_ values: Double...) -> [UInt8] { Array("XYZ ".utf8) + words([0] + values.map { Int($0 * 65536) }) }
        let curve: [UInt8] = Array("curv".utf8) + words([0, 1, 563 << 16, 0, 0])
        let tags: [(String, [UInt8])] = [
            ("rXYZ", xyz(0.60974, 0.31111, 0.01947)), ("gXYZ", xyz(0.20528, 0.62567, 0.06087)),
            ("bXYZ", xyz(0.14919, 0.06322, 0.74457)), ("rTRC", curve), ("gTRC", curve), ("bTRC", curve),
            ("kTRC", curve),
        ]
        var file =
            words([384, 0, 0x0210_0000]) + Array("mntr\(space)XYZ ".utf8) + words([0, 0, 0]) + Array("acsp".utf8)
        file += [UInt8](repeating: 0, count: 88) + words([tags.count])
        for (index, tag) in tags.enumerated() { file += Array(tag.0.utf8) + words([216 + 24 * index, 20]) }
        return file + tags.flatMap { ($0.1 + [0, 0, 0, 0]).prefix(24) }
    }

    private func tagged(png plain: [UInt8], _ profile: [UInt8]) -> [UInt8] {
        let sums = profile.reduce((1, 0)) { (($0.0 + Int($1)) % 65521, ($0.1 + $0.0 + Int($1)) % 65521) }
        let size = [UInt8(profile.count & 255), UInt8(profile.count >> 8)]
        var file = Array(plain[..<33])
        PNGChunks.append("iCCP", to: &file) {
            $0 += [65, 0, 0, 0x78, 1, 1] + size + size.map(~) + profile
            $0.appendBigEndian(UInt32(sums.1 << 16 | sums.0))
        }
        return file + plain[33...]
    }

    @Test func profilesAreConvertedToSRGB() throws {
        let plain = png(picture(16, 16) { _, _ in [201, 60, 50, 255] })
        let profile = adobeProfile(space: "RGB ")
        var photo = try ffmpeg(plain, "-c:v mjpeg -q:v 1 -pix_fmt yuvj444p")
        for (number, part) in [(UInt8(1), profile[..<100]), (2, profile[100...])] {
            photo.insert(contentsOf: segment(0xE2, Array("ICC_PROFILE\0".utf8) + [number, 2] + part), at: 2)
        }
        for (file, tolerance) in [(tagged(png: plain, profile), 1), (photo, 3)] {
            // The standard matrix from Adobe RGB gives (232.6, 57.4, 45.9).
            let expected = picture(16, 16) { _, _ in [233, 57, 46, 255] }
            let embedded = try Bitmap(file: file, memoryLimit: 1 << 20).source.encoded(halvings: 0)
            #expect(PictureDifference(try pixels(file), expected).largest <= tolerance)
            #expect(PictureDifference(try pixels(embedded), expected).largest <= tolerance)
        }
        for useless in [Array(profile[..<200]), adobeProfile(space: "GRAY")] {
            #expect(try pixels(tagged(png: plain, useless))[0, 0] == [201, 60, 50, 255])
        }
        // (20 / 255) ^ 2.2 is 0.0037, which sRGB writes as 12.
        let grey = try ffmpeg(png(picture(4, 4) { _, _ in [20, 20, 20, 255] }), "-c:v png -pix_fmt gray")
        #expect(try pixels(tagged(png: grey, adobeProfile(space: "GRAY")))[0, 0] == [12, 12, 12, 255])
    }

    @Test func greyProgressiveAndInkJPEGsRead() throws {
        #expect(try pixels(plainJPEG(components: 1))[3, 3] == [128, 128, 128, 255])
        #expect(try pixels(plainJPEG(components: 1, scans: 1))[3, 3] == [128, 128, 128, 255])
        #expect(try pixels(plainJPEG(components: 4))[3, 3] == [64, 64, 64, 255])
        #expect(message(plainJPEG(components: 1, scans: 5000)).contains("scans"))
    }

    @Test func anEmbeddedPNGHasNoGammaOrText() throws {
        let plain = png(quarters)
        var file = Array(plain[..<33])
        PNGChunks.append("gAMA", to: &file) { $0.appendBigEndian(UInt32(100_000)) }
        PNGChunks.append("tEXt", to: &file) { $0 += "Author\0secret".utf8 }
        #expect(try Bitmap(file: file + plain[33...], memoryLimit: 1 << 30).source.encoded(halvings: 0) == plain)
    }

    @Test func badFilesNameTheirCause() throws {
        #expect(message([]).contains("empty"))
        for start in ["GIF89a", "<?xml?><svg>", "hello"] {
            #expect(message(Array(start.utf8)) == "this is not a PNG, JPEG or WebP file")
        }
        for file in [png(quarters), try jpeg()] {
            #expect(message(file.dropLast(20)).contains("ends too early"))
            #expect(message(file, memoryLimit: 1000).contains("memory limit"))
        }
        var huge: [UInt8] = []
        PNGChunks.appendHeader(width: 2_000_000_000, height: 9, hasAlpha: true, to: &huge)
        PNGChunks.append("IDAT", to: &huge)
        #expect(message(huge).contains("16384"))
    }

    @Test func damagedFilesNeverCrash() throws {
        var random = SeededGenerator(seed: 5)
        var refused = 0
        for file in [png(quarters), try jpeg()] {
            for _ in 0..<100 {
                var damaged = file
                damaged[random.int(in: 0...file.count - 1)] = UInt8(random.int(in: 0...255))
                if (try? Bitmap(file: damaged, memoryLimit: 50_000)) == nil { refused += 1 }
            }
        }
        #expect(refused > 100)
    }
}
