import ShapeSystem

/// Writes a GIF from start to end, without seeking. Each frame holds only what changed.
package final class GIFWriter {
    /// Browsers slow down any frame that is shorter than two hundredths of a second.
    package static let highestRate: Double = 50

    private let playback: Playback
    private let clear: UInt8
    private let stream: GIFStream
    /// What a viewer shows before `pending` is drawn.
    private var screen: [UInt8]
    /// A frame can erase nothing, except its own box as it leaves. So it waits until the next one is known.
    private var pending: [UInt8]?
    private var first: [UInt8]?
    private var written: Int = 0
    private var hundredths: Double = 0

    package init(_ playback: Playback, palette: Palette, to output: FileDescriptor) throws(SystemError) {
        self.playback = playback
        clear = palette.clearIndex
        screen = Array(repeating: clear, count: playback.width * playback.height)
        stream = try GIFStream(playback, palette: palette, to: output)
    }

    /// Takes a frame from `PaletteMapper`.
    package func add(_ frame: [UInt8]) throws(SystemError) {
        if let pending {
            try write(pending, before: frame, until: Double(written + 1) / playback.fps)
        } else {
            first = frame
        }
        pending = frame
    }

    /// The last frame lasts until so many seconds from the start.
    package func finish(at end: Double) throws(SystemError) {
        if let pending, let first { try write(pending, before: playback.loops ? first : pending, until: end) }
        try stream.finish()
    }

    private func write(_ frame: [UInt8], before next: [UInt8], until end: Double) throws(SystemError) {
        let (width, height, clear, shown): (Int, Int, UInt8, [UInt8]) = (playback.width, playback.height, clear, screen)
        let erased: PixelBox? = PixelBox.around(width: width, height: height) {
            next[$0] == clear && frame[$0] != clear
        }
        let changed: PixelBox? =
            written == 0
            ? PixelBox(columns: 0..<width, rows: 0..<height)
            : PixelBox.around(width: width, height: height) { frame[$0] != shown[$0] }
        let box: PixelBox = changed?.union(erased) ?? erased ?? .corner
        var pixels: [UInt8] = []
        pixels.reserveCapacity(box.columns.count * box.rows.count)
        screen = frame
        for y in box.rows {
            let span: Range<Int> = y * width + box.columns.lowerBound..<y * width + box.columns.upperBound
            // A pixel that stays may be clear or itself. Whichever continues a run packs better.
            var last: UInt8 = clear
            for index in span {
                if frame[index] != last { last = frame[index] == shown[index] ? clear : frame[index] }
                pixels.append(last)
            }
            if erased != nil { screen.replaceSubrange(span, with: repeatElement(clear, count: span.count)) }
        }
        // Rounding the times, and not the delays, keeps errors from adding up.
        let delay: Double = min(max((end * 100).rounded() - hundredths, 2), Double(UInt16.max))
        try stream.add(&pixels, in: box, delay: Int(delay), erases: erased != nil)
        written += 1
        hundredths = hundredths + delay
    }
}
