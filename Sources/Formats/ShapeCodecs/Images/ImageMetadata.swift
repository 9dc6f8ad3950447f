/// What an image file tells, apart from its pixels.
struct ImageMetadata {
    /// EXIF's number from 1, which is upright, to 8.
    var orientation: Int = 1
    /// An ICC profile, or nothing.
    var profile: [UInt8] = []

    mutating func read(exif chunk: ArraySlice<UInt8>) {
        // A JPEG file has this heading, and some writers keep it in other formats.
        let tiff: [UInt8] = Array(chunk.dropFirst(chunk.starts(with: "Exif\0\0".utf8) ? 6 : 0))
        orientation = ImageMetadata.orientation(inTIFF: tiff) ?? orientation
    }

    private static func orientation(inTIFF tiff: [UInt8]) -> Int? {
        func number(_ start: Int, size: Int = 2) -> Int? {
            tiff.integer(at: start, size: size, bigEndian: tiff.first == UInt8(ascii: "M"))
        }
        guard let directory = number(4, size: 4), let count = number(directory),
            let entry = (0..<count).lazy.map({ directory + 2 + 12 * $0 }).first(where: { number($0) == 0x112 }),
            let value = number(entry + 8), (1...8).contains(value)
        else { return nil }
        return value
    }
}
