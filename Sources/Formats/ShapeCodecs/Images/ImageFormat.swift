import CImageShim
import ShapeScene

package struct ImageError: Error, Equatable {
    package var message: String
}

enum ImageFormat: String {
    case png = "PNG"
    case jpeg = "JPEG"

    /// Goes by the first bytes, since a file's name often lies.
    init(of file: [UInt8]) throws(ImageError) {
        if file.starts(with: PNGChunks.signature) {
            self = .png
        } else if file.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else {
            throw ImageError(message: file.isEmpty ? "the file is empty" : "this is not a PNG or JPEG file")
        }
    }

    /// Checks the size before it allocates. `copies` is how many times over the caller will hold the pixels.
    func decode(_ file: [UInt8], memoryLimit: Int, copies: Int) throws(ImageError) -> (picture: Picture, isCommon: Bool)
    {
        let header: ShapeImageInfo = try read(file, into: nil)
        let width: Int = Int(header.width)
        let height: Int = Int(header.height)
        let size: String = "the image has \(width) × \(height) pixels"
        guard max(width, height) <= Picture.largestSide else {
            throw ImageError(message: "\(size), and the limit is \(Picture.largestSide) on a side")
        }
        let need: Int = width * height * (4 * copies + Int(header.workingBytesPerPixel))
        guard need <= memoryLimit else {
            throw ImageError(message: "\(size) and needs \((need - 1) >> 20 + 1) MiB, which is over the memory limit")
        }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: width * height * 4)
        _ = try read(file, into: &bytes)
        return (Picture(width: width, height: height, bytes: bytes), header.isCommon)
    }

    private func read(_ file: [UInt8], into pixels: UnsafeMutablePointer<UInt8>?) throws(ImageError) -> ShapeImageInfo {
        var info: ShapeImageInfo = ShapeImageInfo()
        if (self == .png ? shape_decode_png : shape_decode_jpeg)(file, file.count, pixels, &info) { return info }
        let cause: String = withUnsafeBytes(of: info.message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        throw ImageError(message: "this \(rawValue) file is damaged or unsupported: \(cause)")
    }
}

extension Picture {
    /// The samples as they are stored. Gamma and colour profiles are not applied.
    package init(png bytes: [UInt8]) throws(ImageError) {
        guard try ImageFormat(of: bytes) == .png else { throw ImageError(message: "this is a JPEG file, not a PNG") }
        self = try ImageFormat.png.decode(bytes, memoryLimit: .max, copies: 1).picture
    }
}
