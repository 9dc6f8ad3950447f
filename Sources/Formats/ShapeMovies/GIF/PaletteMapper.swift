import CMovieKernels
import Libc
import ShapeCodecs
import ShapeScene
import ShapeSystem

/// Turns frames into palette indexes, and leaves alone what has not changed. Each thread needs its own.
///
/// An index depends only on a pixel's colour and place, so what does not change does not flicker.
package final class PaletteMapper {
    package private(set) var indexes: [UInt8] = []
    private let channels: UnsafeMutablePointer<PaletteChannels>
    private var mapping: ColorMapping
    private var memory: StripMemory = StripMemory()

    package init(_ palette: Palette, quality: Quality) throws(SystemError) {
        // The system gives zeros only as they are touched, and most of them never are.
        guard let table = calloc(Int(colorCells), 4) else { throw SystemError.outOfMemory }
        channels = .allocate(capacity: 1)
        setPaletteChannels(channels, palette.colors, palette.colors.count)
        let dither: Float = quality == .draft ? 0 : quality == .good ? 0.35 : 1
        mapping = ColorMapping(
            channels: channels, table: table.assumingMemoryBound(to: UInt32.self), clear: palette.clearIndex,
            dither: dither, dithersByRows: quality != .best)
        prepareColorMapping(&mapping)
    }

    deinit {
        free(mapping.table)
        channels.deallocate()
    }

    /// All the frames have one size.
    package func update(from frame: StampedPicture) {
        let picture: Picture = frame.picture
        if indexes.count != picture.width * picture.height {
            indexes = Array(unsetCount: picture.width * picture.height)
        }
        picture.withPixels { (pixels: UnsafeBufferPointer<UInt32>) in
            guard let pixels = pixels.baseAddress else { return }
            for rows in memory.takeChanges(in: frame) {
                mapColors(&mapping, pixels, picture.width, rows.lowerBound, rows.upperBound, &indexes)
            }
        }
    }
}
