import CImageShim
import ShapeScene
import ShapeSystem

package enum WebP {
    static let missingLibraries: String =
        "WebP needs the libraries libwebp, libwebpmux and libwebpdemux, and they are not all installed"
    package static let largestSide: Int = 16_383

    /// The best quality loses nothing.
    package static func still(_ picture: Picture, quality: Quality) throws(SystemError) -> [UInt8] {
        guard shape_load_webp() else { throw SystemError(missingLibraries) }
        let (level, effort): (Int32, Int32) = quality == .draft ? (70, 1) : quality == .good ? (90, 3) : (100, 3)
        return try take(shape_encode_webp(picture.bytes, Int32(picture.width), Int32(picture.height), level, effort))
    }

    static func take(_ data: ShapeWebPData) throws(SystemError) -> [UInt8] {
        guard let start = data.bytes else { throw SystemError("libwebp could not make a file of this size") }
        defer { shape_free_webp(data) }
        return Array(UnsafeBufferPointer(start: start, count: data.size))
    }

    static func metadata(of file: [UInt8]) -> ImageMetadata {
        var metadata: ImageMetadata = ImageMetadata()
        var start: Int = 12
        while let length = file.integer(at: start + 4, size: 4, bigEndian: false), start + 8 + length <= file.count {
            let body: ArraySlice<UInt8> = file[start + 8..<start + 8 + length]
            if file[start...].starts(with: "ICCP".utf8) { metadata.profile = Array(body) }
            if file[start...].starts(with: "EXIF".utf8) { metadata.read(exif: body) }
            start += 8 + length + length % 2
        }
        return metadata
    }
}
