import ShapeScene

/// Writes frame after frame as PNG files, in strips, and compresses only the strips that have changed. The bytes depend
/// on the pixels alone. Each thread needs its own.
package final class PNGSeries {
    private struct Strip {
        var isOpaque: Bool = true
        /// Its bytes are a whole chunk. Nil if they are out of date.
        var piece: DeflatePiece?
    }

    /// Smaller strips would spend too much on their Huffman codes.
    private static let stripPixels: Int = 120_000

    private var strips: [Strip] = []
    private var hasAlpha: Bool = false
    private var memory: StripMemory = StripMemory()
    private var compressor: RunCompressor = RunCompressor()
    private var differences: [UInt8] = []

    package init() {}

    /// Replaces the contents of `file`. An opaque picture is stored without alpha.
    package func encode(_ frame: StampedPicture, dpi: Double? = nil, into file: inout [UInt8]) {
        let picture: Picture = frame.picture
        let height: Int = ((PNGSeries.stripPixels - 1) / picture.width / 32 + 1) * 32
        let rows: [Range<Int>] = picture.strips(ofHeight: height)
        if strips.count != rows.count { strips = rows.map { _ in Strip() } }
        for changed in memory.takeChanges(in: frame, stripHeight: height, overlap: 1) {
            strips[changed.lowerBound / height] = Strip(
                isOpaque: PixelRows.with(picture, rows: changed, hasAlpha: true) { $0.isOpaque })
        }
        if hasAlpha == strips.allSatisfy(\.isOpaque) {
            hasAlpha.toggle()
            for index in strips.indices { strips[index].piece = nil }
        }
        for index in strips.indices where strips[index].piece == nil {
            strips[index].piece = PixelRows.with(picture, rows: rows[index], hasAlpha: hasAlpha, chunk)
        }
        let pieces: [DeflatePiece] = strips.compactMap(\.piece)
        file.removeAll(keepingCapacity: true)
        PNGChunks.appendHeader(width: picture.width, height: picture.height, hasAlpha: hasAlpha, dpi: dpi, to: &file)
        for piece in pieces { file += piece.bytes }
        PNGChunks.append("IDAT", to: &file) { $0 += DeflatePiece.streamEnd(after: pieces) }
        PNGChunks.append("IEND", to: &file)
    }

    /// Flat art repeats whole pixels, which a filter only hides.
    private func chunk(of rows: PixelRows) -> DeflatePiece {
        var piece: DeflatePiece =
            rows.isFlat
            ? compressor.compress(rows, filter: .none)
            : rows.withDifferences(in: &differences) { compressor.compress($0, filter: .up) }
        var chunk: [UInt8] = []
        PNGChunks.append("IDAT", to: &chunk) { $0 += (rows.hasRowAbove ? [] : DeflatePiece.streamStart) + piece.bytes }
        piece.bytes = chunk
        return piece
    }
}
