import CDeflate
import ShapeScene
import ShapeSystem

/// Writes single PNG files. It keeps its buffers from picture to picture, so each thread needs its own.
package final class PNGEncoder {
    package enum Effort: Sendable {
        /// For a picture that is shown or embedded.
        case fast
        /// For a file that is kept.
        case small
    }

    /// A picture with more than twice so many pixels is compressed in strips, which cores can share.
    private static let stripPixels: Int = 1 << 19

    private let effort: Effort
    private lazy var compressor: OpaquePointer? = libdeflate_alloc_compressor(effort == .fast ? 1 : 6)
    private var filtered: [UInt8] = []
    private var compressed: [UInt8] = []

    package init(effort: Effort = .fast) { self.effort = effort }

    deinit { libdeflate_free_compressor(compressor) }

    /// Replaces the contents of `file`. An opaque picture is stored without alpha. The bytes are the same for any `threads`.
    package func encode(_ picture: Picture, dpi: Double? = nil, threads: Int = 1, into file: inout [UInt8]) {
        let hasAlpha: Bool = !PixelRows.with(picture, hasAlpha: true) { $0.isOpaque }
        file.removeAll(keepingCapacity: true)
        PNGChunks.appendHeader(width: picture.width, height: picture.height, hasAlpha: hasAlpha, dpi: dpi, to: &file)
        PNGChunks.append("IDAT", to: &file) { (body: inout [UInt8]) in
            guard effort == .small, picture.width * picture.height > 2 * PNGEncoder.stripPixels else {
                return appendRows(of: picture, hasAlpha: hasAlpha, to: &body)
            }
            let pieces: [DeflatePiece] = pieces(of: picture, hasAlpha: hasAlpha, threads: threads)
            body += DeflatePiece.streamStart
            for piece in pieces { body += piece.bytes }
            body += DeflatePiece.streamEnd(after: pieces)
        }
        PNGChunks.append("IEND", to: &file)
    }

    /// Appends the zlib stream that an `IDAT` or `fdAT` chunk holds.
    package func appendRows(of picture: Picture, hasAlpha: Bool, to file: inout [UInt8]) {
        file += PixelRows.with(picture, hasAlpha: hasAlpha, stream)
    }

    private func pieces(of picture: Picture, hasAlpha: Bool, threads: Int) -> [DeflatePiece] {
        let strips: [Range<Int>] = picture.strips(ofHeight: PNGEncoder.stripPixels / picture.width)
        let work: Monitor<(next: Int, pieces: [DeflatePiece])> = Monitor((0, strips.map { _ in DeflatePiece() }))
        func claim() -> Int {
            work.update {
                $0.next += 1
                return $0.next - 1
            }
        }
        Threads.run(min(max(threads, 1), strips.count)) { (_: Int) in
            let encoder: PNGEncoder = PNGEncoder(effort: effort)
            while case let index = claim(), index < strips.count {
                let piece: DeflatePiece = DeflatePiece(
                    reopening: PixelRows.with(picture, rows: strips[index], hasAlpha: hasAlpha, encoder.stream))
                work.update { $0.pieces[index] = piece }
            }
        }
        return work.update { $0.pieces }
    }

    /// Flat art repeats whole pixels, which filters only hide. Otherwise either way may win.
    private func stream(of rows: PixelRows) -> [UInt8] {
        guard !rows.isFlat else { return deflate(rows, filter: RowFilter.none) }
        guard effort == .small else { return deflate(rows, filter: .up) }
        let (plain, other): ([UInt8], [UInt8]) = (deflate(rows, filter: RowFilter.none), deflate(rows, filter: nil))
        return other.count < plain.count ? other : plain
    }

    /// With no filter given, each row takes the one that suits it.
    private func deflate(_ rows: PixelRows, filter: RowFilter?) -> [UInt8] {
        guard let compressor else { fatalError("out of memory") }
        let size: Int = rows.storedRowSize * rows.height
        let bound: Int = libdeflate_zlib_compress_bound(compressor, size)
        if filtered.count < size { filtered = Array(unsetCount: size) }
        if compressed.count < bound { compressed = Array(unsetCount: bound) }
        RowFilter.apply(filter, to: rows, output: &filtered)
        let count: Int = libdeflate_zlib_compress(compressor, filtered, size, &compressed, bound)
        return Array(compressed[..<count])
    }
}
