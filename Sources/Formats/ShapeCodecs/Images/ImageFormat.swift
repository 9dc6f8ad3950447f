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
            throw ImageError(message: Self.complaint(about: file))
        }
    }

    private static func complaint(about file: [UInt8]) -> String {
        func has(_ mark: String, at offset: Int = 0) -> Bool { file.dropFirst(offset).starts(with: mark.utf8) }
        if file.isEmpty { return "the file is empty" }
        if has("version https://git-lfs") { return "this is a Git LFS pointer, not the image: run `git lfs pull`" }
        if has("PNG", at: 1) { return "this PNG file is damaged: it was cut short, or copied as text" }
        let kinds: [(name: String, matches: Bool)] = [
            ("a GIF", has("GIF8")), ("a WebP", has("WEBP", at: 8)), ("an AVIF", has("ftypavi", at: 4)),
            ("a HEIC", has("ftyphei", at: 4) || has("ftypmif", at: 4)), ("a TIFF", has("II*\0") || has("MM\0*")),
            ("a BMP", has("BM")), ("a PDF", has("%PDF")), ("a Photoshop", has("8BPS")),
            ("an HTML", (0..<256).contains { has("<html", at: $0) }),
            ("an SVG", (0..<1024).contains { has("<svg", at: $0) }),
        ]
        guard let kind = kinds.first(where: \.matches) else { return "this is not a PNG or JPEG file" }
        return "this is \(kind.name) file: convert it to PNG or JPEG"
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
