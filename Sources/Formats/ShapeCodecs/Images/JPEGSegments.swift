/// What the markers of a JPEG file tell, apart from its pixels.
struct JPEGSegments {
    /// EXIF's number from 1, which is upright, to 8.
    private(set) var orientation: Int = 1
    /// The file without EXIF, profiles, thumbnails, comments or anything after its end.
    private(set) var withoutMetadata: [UInt8] = [0xFF, 0xD8]

    init(_ file: [UInt8]) {
        var start: Int = Self.nextMarker(in: file, from: 2)
        while let length = file.integer(at: start + 2, size: 2), file[start + 1] != 0xD9 {
            let marker: UInt8 = file[start + 1]
            let end: Int = min(start + 2 + length, file.count)
            let next: Int = Self.nextMarker(in: file, from: end)
            if marker == 0xE1, file[start..<end].dropFirst(4).starts(with: "Exif\0\0".utf8) {
                orientation = Self.orientation(inTIFF: Array(file[start + 10..<end])) ?? orientation
            }
            // A scan's coded pixels run on to the next marker.
            if marker < 0xE0 { withoutMetadata += file[start..<(marker == 0xDA ? next : end)] }
            start = next
        }
        withoutMetadata += [0xFF, 0xD9]
    }

    /// Passes over padding, escaped bytes and restart markers.
    private static func nextMarker(in file: [UInt8], from start: Int) -> Int {
        var index: Int = start
        while index + 1 < file.count {
            if file[index] == 0xFF, (0xC0..<0xFF).contains(file[index + 1]), file[index + 1] & 0xF8 != 0xD0 { break }
            index += 1
        }
        return index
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
