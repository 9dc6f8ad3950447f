import CDeflate

package enum Zip {
    /// Each file is under 4 GiB. All have the same date, so the bytes depend on the content alone.
    package static func archive(_ files: [(name: String, content: [UInt8])]) -> [UInt8] {
        var (body, directory): ([UInt8], [UInt8]) = ([], [])
        for (name, content) in files {
            // Without zlib's heading and checksum.
            let packed: ArraySlice<UInt8> = content.compressed.dropFirst(2).dropLast(4)
            var heading: [UInt8] = []
            // The version, the flags, the method, the time and the date.
            for number: UInt16 in [20, 0, 8, 0, 0x21] { heading.appendLittleEndian(number) }
            heading.appendLittleEndian(libdeflate_crc32(0, content, content.count))
            for size in [packed.count, content.count, name.utf8.count] {
                heading.appendLittleEndian(UInt32(truncatingIfNeeded: size))
            }
            directory += [0x50, 0x4B, 1, 2, 20, 0] + heading + repeatElement(0, count: 10)
            directory.appendLittleEndian(UInt32(truncatingIfNeeded: body.count))
            directory += name.utf8
            body += [0x50, 0x4B, 3, 4] + heading + name.utf8 + packed
        }
        var end: [UInt8] = [0x50, 0x4B, 5, 6, 0, 0, 0, 0]
        for _ in 0..<2 { end.appendLittleEndian(UInt16(files.count)) }
        for size in [directory.count, body.count] { end.appendLittleEndian(UInt32(truncatingIfNeeded: size)) }
        return body + directory + end + [0, 0]
    }
}
