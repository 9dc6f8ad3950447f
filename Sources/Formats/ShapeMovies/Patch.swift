import ShapeCodecs
import ShapeScene

/// The part of a frame that differs from the frame before.
struct Patch {
    let box: PixelBox
    let picture: Picture
    /// Whether it lies over the frame before, and is clear where that stays. Otherwise it replaces its box.
    let blends: Bool

    /// With `isLossy`, nothing is cleared. Its edges lie at multiples of `grid`.
    static func changing(_ old: Picture?, to new: Picture, grid: Int = 1, isLossy: Bool = false) -> Patch {
        guard let old else {
            return Patch(box: PixelBox(columns: 0..<new.width, rows: 0..<new.height), picture: new, blends: false)
        }
        return old.withPixels { (before: UnsafeBufferPointer<UInt32>) in
            new.withPixels { (after: UnsafeBufferPointer<UInt32>) in
                let changed: PixelBox =
                    PixelBox.around(before, after, width: new.width) ?? .corner
                let box: PixelBox = changed.widened(toGrid: grid, width: new.width, height: new.height)
                let spans: [Range<Int>] = box.rows.map {
                    $0 * new.width + box.columns.lowerBound..<$0 * new.width + box.columns.upperBound
                }
                // Clearing what stays pays only where it removes more edges than it makes.
                var isOpaque: Bool = true
                var edgesSaved: Int = 0
                for span in spans where !isLossy {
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
}
