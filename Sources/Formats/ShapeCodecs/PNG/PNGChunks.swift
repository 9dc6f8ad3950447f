import CDeflate

/// The container that PNG and APNG share.
package enum PNGChunks {
    package static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    /// Appends the signature and the header of an 8-bit picture.
    package static func appendHeader(
        width: Int, height: Int, hasAlpha: Bool, dpi: Double? = nil, to file: inout [UInt8]
    ) {
        file += signature
        append("IHDR", to: &file) { (body: inout [UInt8]) in
            body.appendBigEndian(UInt32(width))
            body.appendBigEndian(UInt32(height))
            body += [8, hasAlpha ? 6 : 2, 0, 0, 0]
        }
        guard let dpi else { return }
        append("pHYs", to: &file) { (body: inout [UInt8]) in
            let perMetre: UInt32 = UInt32(min(max((dpi / 0.0254).rounded(), 1), Double(Int32.max)))
            for _ in 0..<2 { body.appendBigEndian(perMetre) }
            body.append(1)
        }
    }

    /// Wraps what `body` appends in a chunk's length, type and checksum.
    package static func append(_ type: String, to file: inout [UInt8], body: (inout [UInt8]) -> Void = { _ in }) {
        let start: Int = file.count
        file.appendBigEndian(UInt32(0))
        file += type.utf8
        body(&file)
        let length: Int = file.count - start - 8
        for index in 0..<4 { file[start + index] = UInt8(truncatingIfNeeded: length >> (24 - 8 * index)) }
        file.appendBigEndian(file[(start + 4)...].withUnsafeBytes { libdeflate_crc32(0, $0.baseAddress, $0.count) })
    }

    /// The file with only the chunks that hold pixels: no gamma, profile, orientation, animation or text.
    static func withoutMetadata(_ file: [UInt8]) -> [UInt8] {
        var result: [UInt8] = signature
        forEach(in: file) { (type: String, chunk: ArraySlice<UInt8>) in
            if ["IHDR", "PLTE", "tRNS", "IDAT"].contains(type) { result += chunk }
        }
        append("IEND", to: &result)
        return result
    }

    static func metadata(of file: [UInt8]) -> ImageMetadata {
        var metadata: ImageMetadata = ImageMetadata()
        var packed: ArraySlice<UInt8>?
        forEach(in: file) { (type: String, chunk: ArraySlice<UInt8>) in
            let body: ArraySlice<UInt8> = chunk.dropFirst(8).dropLast(4)
            if type == "eXIf" { metadata.read(exif: body) }
            // A name, its terminator and a method come first.
            if type == "iCCP" && packed == nil { packed = body.drop { $0 != 0 }.dropFirst(2) }
        }
        metadata.profile = packed.map { inflatedProfile(Array($0)) } ?? []
        return metadata
    }

    /// Nothing if it is damaged, or larger than any real profile.
    private static func inflatedProfile(_ packed: [UInt8]) -> [UInt8] {
        guard let decompressor = libdeflate_alloc_decompressor() else { return [] }
        defer { libdeflate_free_decompressor(decompressor) }
        let capacity: Int = min(1032 * packed.count, 4 << 20)
        var profile: [UInt8] = [UInt8](repeating: 0, count: capacity)
        var size: Int = 0
        let result: libdeflate_result = libdeflate_zlib_decompress(
            decompressor, packed, packed.count, &profile, capacity, &size)
        return result == LIBDEFLATE_SUCCESS ? Array(profile[..<size]) : []
    }

    private static func forEach(in file: [UInt8], _ body: (String, ArraySlice<UInt8>) -> Void) {
        var start: Int = signature.count
        while let length = file.integer(at: start, size: 4), start + length + 12 <= file.count {
            let type: String = String(decoding: file[start + 4..<start + 8], as: UTF8.self)
            if type == "IEND" { break }
            body(type, file[start..<start + length + 12])
            start += length + 12
        }
    }
}
