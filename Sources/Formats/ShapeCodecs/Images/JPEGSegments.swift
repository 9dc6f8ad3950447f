/// Reads the markers of a JPEG file.
enum JPEGSegments {
    static func metadata(of file: [UInt8]) -> ImageMetadata {
        var metadata: ImageMetadata = ImageMetadata()
        var parts: [UInt8: ArraySlice<UInt8>] = [:]
        forEach(in: file) { (marker: UInt8, segment: ArraySlice<UInt8>) in
            let body: ArraySlice<UInt8> = segment.dropFirst(4)
            if marker == 0xE1, body.starts(with: "Exif\0\0".utf8) { metadata.read(exif: body) }
            if marker == 0xE2, body.starts(with: "ICC_PROFILE\0".utf8), let number = body.dropFirst(12).first {
                parts[number] = body.dropFirst(14)
            }
        }
        metadata.profile = parts.sorted { $0.key < $1.key }.flatMap(\.value)
        return metadata
    }

    /// The file without EXIF, profiles, thumbnails, comments or anything after its end.
    static func withoutMetadata(_ file: [UInt8]) -> [UInt8] {
        var result: [UInt8] = [0xFF, 0xD8]
        forEach(in: file) { (marker: UInt8, segment: ArraySlice<UInt8>) in
            if marker < 0xE0 { result += segment }
        }
        return result + [0xFF, 0xD9]
    }

    private static func forEach(in file: [UInt8], _ body: (UInt8, ArraySlice<UInt8>) -> Void) {
        var start: Int = nextMarker(in: file, from: 2)
        while let length = file.integer(at: start + 2, size: 2), file[start + 1] != 0xD9 {
            let marker: UInt8 = file[start + 1]
            let end: Int = min(start + 2 + length, file.count)
            let next: Int = nextMarker(in: file, from: end)
            // A scan's coded pixels run on to the next marker.
            body(marker, file[start..<(marker == 0xDA ? next : end)])
            start = next
        }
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
}
