import CDeflate

/// The container that PNG and APNG share.
package enum PNGChunks {
    package static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    /// Appends the signature and the header of an 8-bit picture.
    package static func appendHeader(width: Int, height: Int, hasAlpha: Bool, to file: inout [UInt8]) {
        file += signature
        append("IHDR", to: &file) { (body: inout [UInt8]) in
            body.appendBigEndian(UInt32(width))
            body.appendBigEndian(UInt32(height))
            body += [8, hasAlpha ? 6 : 2, 0, 0, 0]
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
        var start: Int = signature.count
        while let length = file.integer(at: start, size: 4), start + length + 12 <= file.count {
            let type: String = String(decoding: file[start + 4..<start + 8], as: UTF8.self)
            if type == "IEND" { break }
            if ["IHDR", "PLTE", "tRNS", "IDAT"].contains(type) { result += file[start..<start + length + 12] }
            start += length + 12
        }
        append("IEND", to: &result)
        return result
    }
}
