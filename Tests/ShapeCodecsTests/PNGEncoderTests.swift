import ShapeCodecs
import ShapeScene
import TestSupport
import Testing

func picture(_ width: Int, _ height: Int, _ pixel: (Int, Int) -> [Int]) -> Picture {
    let bytes = (0..<width * height).flatMap { pixel($0 % width, $0 / width).map { UInt8(truncatingIfNeeded: $0) } }
    return Picture(width: width, height: height, bytes: bytes)
}

func png(_ picture: Picture, _ encoder: PNGEncoder = PNGEncoder()) -> [UInt8] {
    var file: [UInt8] = [1, 2, 3]
    encoder.encode(picture, into: &file)
    return file
}

struct PNGEncoderTests {
    /// Runs of every length, rows that repeat in part, and stray pixels.
    private func flatArt(_ width: Int, _ height: Int, opaque: Bool, seed: UInt64) -> Picture {
        var random = SeededGenerator(seed: seed)
        var color = [0, 0, 0, 255]
        var left = 0
        return picture(width, height) { x, y in
            if x % 50 < 7, y % 9 > 2 { return [x * 31, x, 7, 255] }
            if left == 0 {
                left = random.int(in: 0...7) == 0 ? random.int(in: 1...300) : 1
                color = (0..<4).map { $0 == 3 && opaque ? 255 : random.int(in: 0...255) }
            }
            left -= 1
            return color
        }
    }

    @Test(arguments: [PNGEncoder.Effort.fast, .small], [true, false])
    func libpngReadsBackEveryPixel(effort: PNGEncoder.Effort, opaque: Bool) throws {
        let encoder = PNGEncoder(effort: effort)
        let series = PNGSeries()
        var pictures = [(1, 1), (2, 3), (87, 60), (301, 40), (1, 5000), (11_000, 2)].map {
            flatArt($0, $1, opaque: opaque, seed: UInt64($0))
        }
        pictures.append(picture(87, 90) { _, _ in [9, 9, 9, opaque ? 255 : 0] })
        pictures.append(picture(75, 70) { x, y in [x * y / 16, x + y, x * x / 9 - y, opaque ? 255 : 3 * x] })
        for original in pictures {
            let file = png(original, encoder)
            #expect(try Picture(png: file) == original)
            #expect(file == png(original, PNGEncoder(effort: effort)), "earlier pictures leave no trace")
            if opaque { #expect(file[25] == 2) }
            var frame: [UInt8] = []
            series.encode(StampedPicture(original), into: &frame)
            #expect(try Picture(png: frame) == original)
        }
    }

    @Test(arguments: [true, false]) func stripsJoinIntoOneStream(opaque: Bool) throws {
        let art = flatArt(1100, 500, opaque: opaque, seed: 3)
        let shades = picture(1100, 520) { x, y in [x * y / 16, x + y, x * x / 9 - y, 255] }
        let original = Picture(width: 1100, height: 1020, bytes: art.bytes + shades.bytes)
        var (alone, shared, series): ([UInt8], [UInt8], [UInt8]) = ([], [], [])
        PNGEncoder(effort: .small).encode(original, into: &alone)
        PNGEncoder(effort: .small).encode(original, threads: 3, into: &shared)
        PNGSeries().encode(StampedPicture(original), into: &series)
        #expect(alone == shared)
        for file in [alone, series] { #expect(try Picture(png: file) == original) }
    }

    @Test func ffmpegReadsAPictureOfSeveralBlocks() throws {
        var random = SeededGenerator(seed: 1)
        let original = picture(400, 300) { x, _ in
            x % 4 == 0
                ? (0..<4).map { _ in random.next().trailingZeroBitCount * 37 + random.int(in: 0...1) } : [1, 2, 3, 4]
        }
        var file: [UInt8] = []
        PNGSeries().encode(StampedPicture(original), into: &file)
        let command = ["ffmpeg", "-v", "error", "-i", "-", "-f", "rawvideo", "-pix_fmt", "rgba", "-"]
        #expect(try ProgramRun.output(of: command, input: file) == original.bytes)
        #expect(try Picture(png: file) == original)
    }

    @Test func gradientsStaySmall() {
        let original = picture(200, 200) { x, y in [(x + y) * 5 / 8, x, y, 255] }
        #expect(png(original).count < original.bytes.count / 10)
        #expect(png(original, PNGEncoder(effort: .small)).count <= png(original).count)
    }
}
