/// A byte, or a copy of earlier bytes, as the symbols and extra bits of RFC 1951.
struct DeflateToken {
    var symbol: UInt16
    var distanceExtra: UInt16 = 0
    var lengthExtra: UInt8 = 0
    var lengthExtraCount: UInt8 = 0
    var distanceSymbol: UInt8 = 0
    var distanceExtraCount: UInt8 = 0

    init(literal: UInt8) { symbol = UInt16(literal) }

    @inline(__always) init(length: Int, distance: Int) {
        let size: Int = length &- 3
        let sizeBits: Int = length == 258 ? 0 : 61 &- (size | 4).leadingZeroBitCount
        symbol = length == 258 ? 285 : UInt16(truncatingIfNeeded: 257 &+ 4 &* sizeBits &+ size &>> sizeBits)
        lengthExtra = UInt8(truncatingIfNeeded: size & (1 &<< sizeBits &- 1))
        lengthExtraCount = UInt8(truncatingIfNeeded: sizeBits)
        let gap: Int = distance &- 1
        let gapBits: Int = 62 &- (gap | 2).leadingZeroBitCount
        distanceSymbol = UInt8(truncatingIfNeeded: 2 &* gapBits &+ gap &>> gapBits)
        distanceExtra = UInt16(truncatingIfNeeded: gap & (1 &<< gapBits &- 1))
        distanceExtraCount = UInt8(truncatingIfNeeded: gapBits)
    }
}

/// Writes tokens as blocks, each with its own Huffman codes.
struct DeflateWriter {
    private static let endOfBlock: Int = 256

    /// What the last block left of an unfinished byte.
    private var pending: (bits: UInt64, count: UInt64) = (0, 0)
    private var buffer: [UInt8] = []

    mutating func appendBlock(_ tokens: UnsafeBufferPointer<DeflateToken>, endsPiece: Bool, to file: inout [UInt8]) {
        // A token takes at most 48 bits, and a header under 200 bytes.
        let capacity: Int = tokens.count * 6 + 256
        if buffer.count < capacity { buffer = [UInt8](repeating: 0, count: capacity + capacity / 4) }
        let size: Int = Self.write(tokens, endsPiece: endsPiece, pending: &pending, to: &buffer)
        file += buffer[..<size]
        if endsPiece { file += [0, 0, 0xFF, 0xFF] }
    }

    private static func write(
        _ tokens: UnsafeBufferPointer<DeflateToken>, endsPiece: Bool, pending: inout (bits: UInt64, count: UInt64),
        to output: UnsafeMutableRawPointer
    ) -> Int {
        var symbolCounts: [Int] = [Int](repeating: 0, count: 286)
        var distanceCounts: [Int] = [Int](repeating: 0, count: 30)
        for token in tokens {
            symbolCounts[Int(token.symbol)] &+= 1
            distanceCounts[Int(token.distanceSymbol)] &+= token.symbol > endOfBlock ? 1 : 0
        }
        symbolCounts[endOfBlock] = 1
        let symbols: [HuffmanCode] = HuffmanCode.codes(forCounts: symbolCounts)
        let distances: [HuffmanCode] = HuffmanCode.codes(forCounts: distanceCounts)

        var state: (bits: UInt64, count: UInt64) = pending
        var size: Int = 0
        @inline(__always) func put(_ bits: UInt16, _ count: UInt8) {
            state.bits |= UInt64(bits) &<< state.count
            state.count &+= UInt64(count)
        }
        @inline(__always) func flush() {
            output.storeBytes(of: state.bits.littleEndian, toByteOffset: size, as: UInt64.self)
            size &+= Int(truncatingIfNeeded: state.count >> 3)
            state = (state.bits &>> (state.count & 56), state.count & 7)
        }
        put(4, 3)
        put(286 - 257, 5)
        put(30 - 1, 5)
        put(19 - 4, 4)
        // A code length is written in five bits, or in one if it is 0. Three repeat codes are listed first, of which the last
        // only completes the code.
        for index in 0..<19 {
            put(index == 3 ? 1 : index < 2 ? 0 : 5, 3)
            flush()
        }
        for code in symbols + distances {
            if code.length == 0 { put(0, 1) } else { put(HuffmanCode(value: 15 + Int(code.length), length: 5).bits, 5) }
            flush()
        }
        for token in tokens {
            put(symbols[Int(token.symbol)].bits, symbols[Int(token.symbol)].length)
            if token.symbol > endOfBlock {
                put(UInt16(token.lengthExtra), token.lengthExtraCount)
                put(distances[Int(token.distanceSymbol)].bits, distances[Int(token.distanceSymbol)].length)
                put(token.distanceExtra, token.distanceExtraCount)
            }
            flush()
        }
        put(symbols[endOfBlock].bits, symbols[endOfBlock].length)
        // An empty stored block brings the piece to a whole byte.
        if endsPiece { put(0, 3 + 7) }
        flush()
        pending = endsPiece ? (0, 0) : state
        return size
    }
}
