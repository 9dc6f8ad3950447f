import Libc
import ShapeSystem

/// Writes a GIF from start to end, without seeking. Each frame holds only what changed.
package final class GIFWriter {
    /// Browsers slow down any frame that is shorter than two hundredths of a second.
    package static let highestRate: Double = 50
    /// In seconds.
    package static let longestFrame: Double = Double(UInt16.max) / 100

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

    package init(_ playback: Playback, palette: Palette, to output: FileDescriptor) {
        self.playback = playback
        clear = palette.clearIndex
        screen = Array(repeating: clear, count: playback.width * playback.height)
        stream = GIFStream(playback, palette: palette, to: output)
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
        let (width, height, clear): (Int, Int, UInt8) = (playback.width, playback.height, clear)
        let isOpaque: Bool = memchr(next, Int32(clear), next.count) == nil
        let erased: PixelBox? = isOpaque ? nil : PixelBox.around(frame, next, width: width) { $0 == clear }
        let changed: PixelBox? =
            written == 0 ? PixelBox(columns: 0..<width, rows: 0..<height) : PixelBox.around(screen, frame, width: width)
        let box: PixelBox = changed?.union(erased) ?? erased ?? .corner
        // Rounding the times, and not the delays, keeps errors from adding up.
        let delay: Double = min(max((end * 100).rounded() - hundredths, 2), Double(UInt16.max))
        try stream.add(frame, over: screen, in: box, delay: Int(delay), erases: erased != nil)
        screen = frame
        for y in erased == nil ? 0..<0 : box.rows {
            screen.replaceSubrange(
                y * width + box.columns.lowerBound..<y * width + box.columns.upperBound,
                with: repeatElement(clear, count: box.columns.count))
        }
        written += 1
        hundredths = hundredths + delay
    }
}
