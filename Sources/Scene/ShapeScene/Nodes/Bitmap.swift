import Synchronization

/// An upright picture, whose pixels are made at the size that is asked for. It never changes, so frames and threads
/// share it.
package final class Bitmap: Sendable {
    /// How many times each side is halved, rounding up.
    package struct Reduction: Hashable, Sendable {
        package var across: Int
        package var down: Int

        package init(across: Int, down: Int) {
            self.across = across
            self.down = down
        }

        package init(_ both: Int) { self.init(across: both, down: both) }
    }

    package struct Level: Sendable {
        package let width: Int
        package let height: Int
        /// Premultiplied R, G, B, A bytes, top row first.
        package let pixels: [UInt8]

        package init(width: Int, height: Int, pixels: [UInt8]) {
            self.width = width
            self.height = height
            self.pixels = pixels
        }
    }

    private static let made: Atomic<Int> = Atomic(0)

    package let width: Int
    package let height: Int
    /// The memory that it holds, whether or not it is shown.
    package let heldBytes: Int
    package let source: any BitmapSource

    /// False if its pixels are shown as squares.
    package let isSmooth: Bool
    /// A hash of the pixels of one that is made anew for each frame, by which frames can share it.
    package let digest: Int?
    /// The same only for two that show the same, even once one of them is gone.
    package let key: Int

    package init(
        width: Int, height: Int, heldBytes: Int, source: any BitmapSource, isSmooth: Bool = true, digest: Int? = nil
    ) {
        self.isSmooth = isSmooth
        self.digest = digest
        key = digest ?? Bitmap.made.add(1, ordering: .relaxed).newValue
        self.width = width
        self.height = height
        self.heldBytes = heldBytes
        self.source = source
    }

    /// How many halvings leave one pixel.
    package var mostHalvings: Int { Int.bitWidth - (max(width, height) - 1).leadingZeroBitCount }

    package func pixelCount(at reduction: Reduction) -> Int {
        ((width - 1) >> reduction.across + 1) * ((height - 1) >> reduction.down + 1)
    }
}

/// Gives the same answer however often it is asked, and in whatever order, or else none.
package protocol BitmapSource: Sendable {
    func level(_ reduction: Bitmap.Reduction) throws(ChangedFile) -> Bitmap.Level
    /// A PNG or JPEG file that every viewer shows as that level, for embedding.
    func encoded(halvings: Int) throws(ChangedFile) -> [UInt8]
}

/// An image's file was needed again, and is no longer what it was.
package struct ChangedFile: Error, Equatable {
    /// As the script spells it.
    package var name: String

    package init(name: String) { self.name = name }
}
