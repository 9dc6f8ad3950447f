import ShapeCodecs
import ShapeScene

/// A drawn frame.
public struct Pixels: Sendable, Equatable {
    public let width: Int
    public let height: Int
    /// R, G, B and A for each pixel: 8 bits a channel, sRGB, straight alpha, top row first.
    public let rgba: [UInt8]

    init(_ picture: Picture) {
        width = picture.width
        height = picture.height
        rgba = picture.bytes
    }

    /// The bytes of a PNG file.
    public func png() -> [UInt8] {
        var file: [UInt8] = []
        PNGEncoder(effort: .small).encode(Picture(width: width, height: height, bytes: rgba), into: &file)
        return file
    }
}
