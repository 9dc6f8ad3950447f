import ShapeCodecs
import ShapeScene
import ShapeSystem

/// Writes an animated PNG from start to end, without seeking. Each frame holds only what changed.
package final class APNGWriter {
    /// Browsers show a frame that is shorter than 11 ms for 100 ms.
    package static let highestRate: Double = 90
    /// In seconds.
    package static let longestFrame: Double = Double(UInt16.max)

    private let playback: Playback
    private let output: FileDescriptor
    private let encoders: [PNGEncoder]
    private var previous: Picture?
    /// Waiting until there is one for each encoder.
    private var patches: [Patch] = []
    private var sequence: UInt32 = 0
    private var bytes: [UInt8] = []

    /// `jobs` frames are compressed at once.
    package init(_ playback: Playback, dpi: Double?, jobs: Int, to output: FileDescriptor) {
        self.playback = playback
        self.output = output
        encoders = (0..<max(jobs, 1)).map { _ in PNGEncoder(effort: .small) }
        PNGChunks.appendHeader(width: playback.width, height: playback.height, hasAlpha: true, dpi: dpi, to: &bytes)
        PNGChunks.append("acTL", to: &bytes) { (body: inout [UInt8]) in
            body.appendBigEndian(UInt32(playback.frameCount))
            body.appendBigEndian(UInt32(playback.loops ? 0 : 1))
        }
    }

    package func add(_ picture: Picture) throws(SystemError) {
        patches.append(Patch.changing(previous, to: picture))
        previous = picture
        if patches.count == encoders.count { try flush() }
    }

    package func finish() throws(SystemError) {
        try flush()
        PNGChunks.append("IEND", to: &bytes)
        try output.write(bytes)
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
