import ShapeCodecs
import ShapeScene
import ShapeSystem

/// Writes an animated PNG from start to end, without seeking. Each frame holds only what changed.
package final class APNGWriter {
    private struct Patch {
        let box: PixelBox
        var picture: Picture
        /// Whether it lies over the frame before, and is clear where that stays. Otherwise it replaces its box.
        let blends: Bool
    }

    /// Browsers show a frame that is shorter than 11 ms for 100 ms.
    package static let highestRate: Double = 90

    private let playback: Playback
    private let output: FileDescriptor
    private let encoders: [PNGEncoder]
    private var previous: Picture?
    /// Waiting until there is one for each encoder.
    private var patches: [Patch] = []
    private var sequence: UInt32 = 0
    private var bytes: [UInt8] = []

    /// `jobs` frames are compressed at once.
    package init(_ playback: Playback, jobs: Int, to output: FileDescriptor) {
        self.playback = playback
        self.output = output
        encoders = (0..<max(jobs, 1)).map { _ in PNGEncoder(effort: .small) }
        PNGChunks.appendHeader(width: playback.width, height: playback.height, hasAlpha: true, to: &bytes)
        PNGChunks.append("acTL", to: &bytes) { (body: inout [UInt8]) in
            body.appendBigEndian(UInt32(playback.frameCount))
            body.appendBigEndian(UInt32(playback.loops ? 0 : 1))
        }
    }

    package func add(_ picture: Picture) throws(SystemError) {
        let whole: PixelBox = PixelBox(columns: 0..<picture.width, rows: 0..<picture.height)
        patches.append(
            previous.map { Self.patch(from: $0, to: picture) } ?? Patch(box: whole, picture: picture, blends: false))
        previous = picture
        if patches.count == encoders.count { try flush() }
    }

    package func finish() throws(SystemError) {
        try flush()
        PNGChunks.append("IEND", to: &bytes)
        try output.write(bytes)
    }

    private static func patch(from old: Picture, to new: Picture) -> Patch {
        old.withPixels { (before: UnsafeBufferPointer<UInt32>) in
            new.withPixels { (after: UnsafeBufferPointer<UInt32>) in
                let box: PixelBox =
                    PixelBox.around(width: new.width, height: new.height) { before[$0] != after[$0] } ?? .corner
                let spans: [Range<Int>] = box.rows.map {
                    $0 * new.width + box.columns.lowerBound..<$0 * new.width + box.columns.upperBound
                }
                // Clearing what stays pays only where it removes more edges than it makes.
                var isOpaque: Bool = true
                var edgesSaved: Int = 0
                for span in spans {
                    var last: (plain: UInt32, cleared: UInt32) = (0, 0)
                    for index in span {
                        let cleared: UInt32 = before[index] == after[index] ? 0 : after[index]
                        if before[index] != after[index], after[index] >> 24 != 255 { isOpaque = false }
                        edgesSaved += (after[index] != last.plain ? 1 : 0) - (cleared != last.cleared ? 1 : 0)
                        last = (after[index], cleared)
                    }
                }
                let blends: Bool = isOpaque && edgesSaved > 0
                var pixels: [UInt32] = []
                pixels.reserveCapacity(box.columns.count * box.rows.count)
                for span in spans {
                    for index in span { pixels.append(blends && before[index] == after[index] ? 0 : after[index]) }
                }
                let picture: Picture = Picture(
                    width: box.columns.count, height: box.rows.count, bytes: pixels.withUnsafeBytes { Array($0) })
                return Patch(box: box, picture: picture, blends: blends)
            }
        }
    }

    private func flush() throws(SystemError) {
        let streams: Monitor<[[UInt8]]> = Monitor(patches.map { _ in [] })
        Threads.run(patches.count) { [encoders, patches] (index: Int) in
            var stream: [UInt8] = []
            encoders[index].appendRows(of: patches[index].picture, hasAlpha: true, to: &stream)
            streams.update { $0[index] = stream }
        }
        for (patch, stream) in zip(patches, streams.update { $0 }) { append(patch, stream) }
        try output.write(bytes)
        patches = []
        bytes = []
    }

    private func append(_ patch: Patch, _ stream: [UInt8]) {
        let isFirst: Bool = sequence == 0
        let delay: (numerator: Int, denominator: Int) = playback.frameLength(limit: Int(UInt16.max))
        let box: PixelBox = patch.box
        PNGChunks.append("fcTL", to: &bytes) { (body: inout [UInt8]) in
            body.appendBigEndian(sequence)
            for number in [box.columns.count, box.rows.count, box.columns.lowerBound, box.rows.lowerBound] {
                body.appendBigEndian(UInt32(number))
            }
            for number in [delay.numerator, delay.denominator] { body.appendBigEndian(UInt16(number)) }
            body += [0, patch.blends ? 1 : 0]
        }
        PNGChunks.append(isFirst ? "IDAT" : "fdAT", to: &bytes) { (body: inout [UInt8]) in
            if !isFirst { body.appendBigEndian(sequence + 1) }
            body += stream
        }
        sequence += isFirst ? 1 : 2
    }
}
