import CDeflate

/// Compresses rows of pixels, or of their differences, for PNG.
///
/// A general compressor hashes every byte, even inside a long run. This one matches whole pixels and strides over
/// runs, so its time follows the edges in a picture more than its area.
struct RunCompressor {
    private static let tokensPerBlock: Int = 1 << 15
    private static let window: Int = 32_768

    private var tokens: [DeflateToken] = []
    private var writer: DeflateWriter = DeflateWriter()
    private var row: [UInt8] = []
    /// Where each pair of pixels was seen last, by its hash: y in the upper half, x in the lower.
    private var seen: [UInt32] = []

    /// `filter` is the one that the rows have been through.
    mutating func compress(_ rows: PixelRows, filter: RowFilter) -> DeflatePiece {
        let capacity: Int = Self.tokensPerBlock + rows.storedRowSize
        if tokens.count < capacity { tokens = [DeflateToken](repeating: DeflateToken(literal: 0), count: capacity) }
        row = [UInt8](repeating: filter.rawValue, count: rows.storedRowSize + 2)
        seen = [UInt32](repeating: 0, count: 1 << 12)
        var piece: DeflatePiece = DeflatePiece(length: rows.storedRowSize * rows.height)
        var count: Int = 0
        for y in 0..<rows.height {
            row.withUnsafeMutableBytes { if let base = $0.baseAddress { rows.pack(row: y, into: base + 1) } }
            piece.checksum = libdeflate_adler32(piece.checksum, row, rows.storedRowSize)
            tokens[count] = DeflateToken(literal: filter.rawValue)
            count = Self.tokenize(rows, y: y, seen: &seen, tokens: &tokens, from: count + 1)
            guard count >= Self.tokensPerBlock || y == rows.height - 1 else { continue }
            tokens[..<count].withUnsafeBufferPointer {
                writer.appendBlock($0, endsPiece: y == rows.height - 1, to: &piece.bytes)
            }
            count = 0
        }
        return piece
    }

    /// Adds at most one token for each byte of the row, and returns the new count.
    private static func tokenize(
        _ rows: PixelRows, y: Int, seen: UnsafeMutablePointer<UInt32>, tokens: UnsafeMutablePointer<DeflateToken>,
        from start: Int
    ) -> Int {
        var count: Int = start
        func add(_ token: DeflateToken) {
            tokens[count] = token
            count &+= 1
        }
        var x: Int = 0
        while x < rows.width {
            let here: Int = y &* rows.width &+ x
            var best: (pixels: Int, distance: Int) = (0, 0)
            @inline(__always) func consider(x otherX: Int, y otherY: Int) {
                let distance: Int = (y &- otherY) &* rows.storedRowSize &+ (x &- otherX) &* rows.channels
                guard otherX >= 0, otherY >= 0, distance > 0, distance <= window else { return }
                let pixels: Int = match(rows, here, otherY &* rows.width &+ otherX, limit: rows.width &- max(x, otherX))
                if pixels > best.pixels { best = (pixels, distance) }
            }
            consider(x: x &- 1, y: y)
            if best.pixels < 16 { consider(x: x, y: y &- 1) }
            if best.pixels < 4, x &+ 1 < rows.width {
                let slot: Int = Int(truncatingIfNeeded: (rows.pair(at: here) &* 0x9E37_79B9_7F4A_7C15) >> 52)
                consider(x: Int(seen[slot] & 0xFFFF), y: Int(seen[slot] >> 16))
                seen[slot] = UInt32(truncatingIfNeeded: y << 16 | x)
            }
            x &+= max(best.pixels, 1)
            var length: Int = best.pixels &* rows.channels
            if length == 0 {
                for channel in 0..<rows.channels {
                    add(DeflateToken(literal: UInt8(truncatingIfNeeded: rows[here] &>> (8 &* channel))))
                }
            }
            while length > 0 {
                // A copy has 3 to 258 bytes, so the last one must not be left with fewer.
                let part: Int = length <= 258 ? length : min(258, length &- 3)
                add(DeflateToken(length: part, distance: best.distance))
                length &-= part
            }
        }
        return count
    }

    @inline(__always) private static func match(_ rows: PixelRows, _ a: Int, _ b: Int, limit: Int) -> Int {
        guard rows[a] == rows[b] else { return 0 }
        var count: Int = 1
        while count &+ 4 <= limit {
            let first: UInt64 = rows.pair(at: a &+ count) ^ rows.pair(at: b &+ count)
            let second: UInt64 = rows.pair(at: a &+ count &+ 2) ^ rows.pair(at: b &+ count &+ 2)
            if first | second != 0 {
                return count &+ (first != 0 ? first.trailingZeroBitCount : 64 &+ second.trailingZeroBitCount) >> 5
            }
            count &+= 4
        }
        while count < limit, rows[a &+ count] == rows[b &+ count] { count &+= 1 }
        return count
    }
}
