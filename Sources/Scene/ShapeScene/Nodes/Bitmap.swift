/// A decoded picture. It never changes, so frames and threads share it.
package final class Bitmap: Sendable {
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

    /// The upright picture, then halves of it (sides rounded up) down to one pixel, for smooth reduction.
    package let levels: [Level]
    /// A file that every viewer shows as `levels[0]`, for embedding.
    package let encoded: [UInt8]
    /// `image/png` or `image/jpeg`.
    package let mediaType: String

    package init(levels: [Level], encoded: [UInt8], mediaType: String) {
        self.levels = levels
        self.encoded = encoded
        self.mediaType = mediaType
    }

    package var width: Int { levels[0].width }
    package var height: Int { levels[0].height }
}
