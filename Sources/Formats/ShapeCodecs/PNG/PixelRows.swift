import ShapeScene

/// A picture's pixels as words, valid only inside `with`.
struct PixelRows {
    let base: UnsafeRawPointer
    let width: Int
    let height: Int
    /// How many bytes of each pixel go into the file.
    let channels: Int
    /// Whether the picture goes on above, in row −1.
    var hasRowAbove: Bool = false

    static func with<Output>(_ picture: Picture, rows: Range<Int>? = nil, hasAlpha: Bool, _ body: (PixelRows) -> Output)
        -> Output
    {
        precondition(picture.bytes.count >= picture.width * picture.height * 4)
        func run(_ base: UnsafeRawPointer) -> Output {
            let rows: Range<Int> = rows ?? 0..<picture.height
            return body(
                PixelRows(
                    base: base + 4 * picture.width * rows.lowerBound, width: picture.width, height: rows.count,
                    channels: hasAlpha ? 4 : 3, hasRowAbove: rows.lowerBound > 0))
        }
        return run(picture.bytes)
    }

    /// A row in the file starts with the number of its filter.
    var storedRowSize: Int { 1 + width * channels }

    /// Red is the lowest byte.
    subscript(index: Int) -> UInt32 { base.loadUnaligned(fromByteOffset: index &* 4, as: UInt32.self).littleEndian }

    func pair(at index: Int) -> UInt64 { base.loadUnaligned(fromByteOffset: index &* 4, as: UInt64.self).littleEndian }

    var isOpaque: Bool {
        (0..<height).allSatisfy { (y: Int) in
            var common: UInt32 = .max
            for index in y * width..<(y + 1) * width { common &= self[index] }
            return common >> 24 == 255
        }
    }

    /// Whether a sample of the rows is mostly even areas and their edges, not gradients, blurs or photographs.
    var isFlat: Bool {
        var sampled: Int = 0
        var fresh: Int = 0
        var gentle: Int = 0
        for y in stride(from: 1, to: height, by: 23) {
            sampled += width
            for index in y * width..<(y + 1) * width {
                let pixel: UInt32 = self[index]
                guard pixel != self[index - 1], pixel != self[index - width] else { continue }
                fresh += 1
                if (pixel &- self[index - 1] &+ 0x0202_0202) & 0xFCFC_FCFC == 0 { gentle += 1 }
            }
        }
        return fresh * 3 <= sampled && gentle * 40 <= sampled
    }

    /// The same rows, with each byte less the one above it. They are valid only inside `body`.
    func withDifferences<Output>(in room: inout [UInt8], _ body: (PixelRows) -> Output) -> Output {
        let (rowSize, count): (Int, Int) = (4 * width, 4 * width * height)
        if room.count < count { room = Array(unsetCount: count) }
        func run(_ output: UnsafeMutablePointer<UInt8>) -> Output {
            let bytes: UnsafePointer<UInt8> = base.assumingMemoryBound(to: UInt8.self)
            if !hasRowAbove { output.update(from: bytes, count: rowSize) }
            for index in (hasRowAbove ? 0 : rowSize)..<count { output[index] = bytes[index] &- bytes[index &- rowSize] }
            return body(PixelRows(base: output, width: width, height: height, channels: channels))
        }
        return run(&room)
    }

    /// Copies the stored channels of a row. It may write up to two bytes past them.
    func pack(row y: Int, into output: UnsafeMutableRawPointer) {
        let first: Int = y * width
        guard channels == 3 else { return output.copyMemory(from: base + first * 4, byteCount: width * 4) }
        for index in 0..<width / 2 {
            let both: UInt64 = pair(at: first &+ index &* 2)
            let packed: UInt64 = both & 0xFF_FFFF | (both >> 32) << 24
            output.storeBytes(of: packed.littleEndian, toByteOffset: index &* 6, as: UInt64.self)
        }
        if width % 2 == 1 { (output + (width - 1) * 3).copyMemory(from: base + (first + width - 1) * 4, byteCount: 3) }
    }
}
