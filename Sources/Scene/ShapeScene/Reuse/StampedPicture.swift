/// A picture that knows what each of its tiles shows, so that the next frame, and then its encoder, can leave alone what stays.
package struct StampedPicture: Sendable {
    package static let tileWidth: Int = 128

    /// Whoever changes its pixels must renew or remove the stamps.
    package var picture: Picture = Picture()
    /// One for each tile, row by row. Empty if the pixels are unknown.
    package var stamps: [Stamp] = []
    package var tileHeight: Int = 32
    /// It holds only while there are stamps.
    package var ink: InkedBoxes = InkedBoxes()

    package init(_ picture: Picture = Picture()) { self.picture = picture }

    package var tilesAcross: Int { (picture.width + StampedPicture.tileWidth - 1) / StampedPicture.tileWidth }

    /// Nil if the pixels are unknown.
    package func stamp(ofRows rows: Range<Int>) -> Stamp? {
        guard !stamps.isEmpty else { return nil }
        var stamp: Stamp = Stamp()
        stamp.add(rows.lowerBound, rows.upperBound)
        let bands: ClosedRange<Int> = rows.lowerBound / tileHeight...(rows.upperBound - 1) / tileHeight
        for tile in stamps[bands.lowerBound * tilesAcross..<(bands.upperBound + 1) * tilesAcross] { stamp.add(tile) }
        return stamp
    }
}

/// Where a picture may differ from its background, so that the next frame need not clear all of it.
package struct InkedBoxes: Sendable {
    package var background: UInt32?
    /// Left, top, right and bottom.
    package var boxes: [SIMD4<Int32>] = []
    /// For each row of tiles, its boxes. Nil where they would cover much of it.
    package var bands: [Range<Int>?] = []

    package init() {}
}
