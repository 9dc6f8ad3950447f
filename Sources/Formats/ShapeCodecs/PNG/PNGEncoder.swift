import CDeflate
import ShapeScene

/// Writes PNG files. It keeps its buffers from picture to picture, so each thread needs its own.
package final class PNGEncoder {
    package enum Effort: Sendable {
        /// For the frames of an animation.
        case fast
        /// For a single still.
        case small
    }

    private let effort: Effort
    private lazy var compressor: OpaquePointer? = libdeflate_alloc_compressor(effort == .fast ? 1 : 6)
    private var runs: RunCompressor = RunCompressor()
    private var filtered: [UInt8] = []
    private var compressed: [UInt8] = []

    package init(effort: Effort = .fast) { self.effort = effort }

    deinit { libdeflate_free_compressor(compressor) }

    /// Replaces the contents of `file`. An opaque picture is stored without alpha.
    package func encode(_ picture: Picture, dpi: Double? = nil, into file: inout [UInt8]) {
        let hasAlpha: Bool = !PixelRows.with(picture, hasAlpha: true) { $0.isOpaque }
        file.removeAll(keepingCapacity: true)
        PNGChunks.appendHeader(width: picture.width, height: picture.height, hasAlpha: hasAlpha, dpi: dpi, to: &file)
        PNGChunks.append("IDAT", to: &file) { appendRows(of: picture, hasAlpha: hasAlpha, to: &$0) }
        PNGChunks.append("IEND", to: &file)
    }

    /// Appends the zlib stream that an `IDAT` or `fdAT` chunk holds.
    package func appendRows(of picture: Picture, hasAlpha: Bool, to file: inout [UInt8]) {
        PixelRows.with(picture, hasAlpha: hasAlpha) { (rows: PixelRows) in
            let isFlat: Bool = rows.isFlat
            if effort == .small {
                // Flat art repeats whole pixels, which filters only hide. Otherwise either way may win.
                let start: Int = file.count
                file += deflate(rows, filter: RowFilter.none)
                guard !isFlat else { return }
                let other: ArraySlice<UInt8> = deflate(rows, filter: nil)
                if other.count < file.count - start { file.replaceSubrange(start..., with: other) }
            } else if isFlat, rows.width * rows.height > 4096 {
                runs.compress(rows, into: &file)
            } else {
                file += deflate(rows, filter: .up)
            }
        }
    }

    /// With no filter given, each row takes the one that suits it.
    private func deflate(_ rows: PixelRows, filter: RowFilter?) -> ArraySlice<UInt8> {
        guard let compressor else { fatalError("out of memory") }
        let size: Int = rows.storedRowSize * rows.height
        let bound: Int = libdeflate_zlib_compress_bound(compressor, size)
        if filtered.count < size { filtered = [UInt8](repeating: 0, count: size) }
        if compressed.count < bound { compressed = [UInt8](repeating: 0, count: bound) }
        RowFilter.apply(filter, to: rows, output: &filtered)
        let count: Int = libdeflate_zlib_compress(compressor, filtered, size, &compressed, bound)
        return compressed[..<count]
    }
}
