/// A drawn frame: 8-bit sRGB R, G, B, A with straight alpha, top row first, with no padding.
package struct Picture: Equatable, Sendable {
    /// The most pixels on a side, of an output or of an image.
    package static let largestSide: Int = 16_384

    package var width: Int
    package var height: Int
    package var bytes: [UInt8]

    package init(width: Int = 0, height: Int = 0, bytes: [UInt8] = []) {
        self.width = width
        self.height = height
        self.bytes = bytes
    }
}
