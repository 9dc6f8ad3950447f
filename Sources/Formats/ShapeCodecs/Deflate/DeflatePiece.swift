import CZlib

/// Compressed bytes that refer to nothing before them, and end on a whole byte in a block that is not the last. So pieces
/// can be made apart, and joined into one zlib stream.
struct DeflatePiece {
    static let streamStart: [UInt8] = [0x78, 0x01]

    var bytes: [UInt8] = []
    /// Of what was compressed.
    var checksum: UInt32 = 1
    var length: Int = 0

    static func streamEnd(after pieces: some Sequence<DeflatePiece>) -> [UInt8] {
        // An empty last block.
        var end: [UInt8] = [0x03, 0x00]
        end.appendBigEndian(UInt32(pieces.reduce(1) { adler32_combine($0, uLong($1.checksum), $1.length) }))
        return end
    }
}

extension DeflatePiece {
    /// From a whole zlib stream. libdeflate always ends its stream, so zlib reads that once to find the last block.
    init(reopening stream: [UInt8]) {
        self.init(
            bytes: Array(stream.dropFirst(2).dropLast(4)),
            checksum: UInt32(stream.integer(at: stream.count - 4, size: 4) ?? 1))
        var (lastBlock, end): (Int, Int) = (0, 0)
        var (reader, output): (z_stream, [UInt8]) = (z_stream(), Array(repeating: 0, count: 1 << 17))
        withUnsafeMutablePointer(to: &reader) { (reader: UnsafeMutablePointer<z_stream>) in
            guard inflateInit2_(reader, -15, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
                fatalError("out of memory")
            }
            defer { inflateEnd(reader) }
            bytes.withUnsafeMutableBufferPointer { (input: inout UnsafeMutableBufferPointer<UInt8>) in
                (reader.pointee.next_in, reader.pointee.avail_in) = (input.baseAddress, uInt(input.count))
                output.withUnsafeMutableBufferPointer { (output: inout UnsafeMutableBufferPointer<UInt8>) in
                    // zlib sets 128 between blocks, 64 from the last one on, and below those the bits that it has not used.
                    while reader.pointee.data_type & 192 != 192 {
                        (reader.pointee.next_out, reader.pointee.avail_out) = (output.baseAddress, uInt(output.count))
                        guard inflate(reader, Z_BLOCK) == Z_OK else { fatalError("out of memory") }
                        if reader.pointee.data_type & 128 != 0 {
                            (lastBlock, end) = (
                                end, 8 * Int(reader.pointee.total_in) - Int(reader.pointee.data_type & 63)
                            )
                        }
                    }
                }
            }
            length = Int(reader.pointee.total_out)
        }
        bytes[lastBlock / 8] &= ~(1 << (lastBlock % 8))
        // An empty stored block: three bits of 0, and then its length twice from the next whole byte.
        bytes += repeatElement(0, count: (end + 3 + 7) / 8 - bytes.count) + [0, 0, 0xFF, 0xFF]
    }
}
