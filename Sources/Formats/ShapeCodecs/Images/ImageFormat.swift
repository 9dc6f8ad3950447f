import CImageShim
import ShapeScene

package struct ImageError: Error, Equatable {
    package var message: String
}

enum ImageFormat: String {
    case png = "PNG"
    case jpeg = "JPEG"
    case webp = "WebP"

    /// Goes by the first bytes, since a file's name often lies.
    init(of file: [UInt8]) throws(ImageError) {
        if file.starts(with: PNGChunks.signature) {
            self = .png
        } else if file.starts(with: [0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if file.starts(with: "RIFF".utf8), file.dropFirst(8).starts(with: "WEBP".utf8) {
            guard shape_load_webp() else { throw ImageError(message: WebP.missingLibraries) }
            self = .webp
        } else {
            throw ImageError(message: file.isEmpty ? "the file is empty" : "this is not a PNG, JPEG or WebP file")
        }
    }

    /// Checks the size. `copies` is how many times over the caller may hold the pixels.
    func header(of file: [UInt8], memoryLimit: Int, copies: Int) throws(ImageError) -> ShapeImageInfo {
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
        return header
    }

    /// Only a JPEG file can be halved as it is read.
    func decode(_ file: [UInt8], header: ShapeImageInfo, halvings: Int = 0) throws(ImageError) -> Picture {
        let width: Int = (Int(header.width) - 1) >> halvings + 1
        let height: Int = (Int(header.height) - 1) >> halvings + 1
        var bytes: [UInt8] = [UInt8](repeating: 0, count: width * height * 4)
        _ = try read(file, halvings: halvings, into: &bytes)
        return Picture(width: width, height: height, bytes: bytes)
    }

    private func read(_ file: [UInt8], halvings: Int = 0, into pixels: UnsafeMutablePointer<UInt8>?) throws(ImageError)
        -> ShapeImageInfo
    {
        var info: ShapeImageInfo = ShapeImageInfo()
        let isRead: Bool =
            switch self {
            case .png: shape_decode_png(file, file.count, pixels, &info)
            case .jpeg: shape_decode_jpeg(file, file.count, Int32(halvings), pixels, &info)
            case .webp: shape_decode_webp(file, file.count, pixels, &info)
            }
        if isRead { return info }
        let cause: String = withUnsafeBytes(of: info.message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
        throw ImageError(message: "this \(rawValue) file is damaged or unsupported: \(cause)")
    }
}

extension Picture {
    /// The samples as they are stored. Gamma and colour profiles are not applied.
    package init(png bytes: [UInt8]) throws(ImageError) {
        let format: ImageFormat = try ImageFormat(of: bytes)
        guard format == .png else { throw ImageError(message: "this is a \(format.rawValue) file, not a PNG") }
        self = try ImageFormat.png.decode(
            bytes, header: ImageFormat.png.header(of: bytes, memoryLimit: .max, copies: 1))
    }
}
