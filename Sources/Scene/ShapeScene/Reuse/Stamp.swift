/// A quick hash of all that decides some pixels. Two that differ are equal by a chance of about one in 2^64.
@usableFromInline
package struct Stamp: Hashable, Sendable {
    @usableFromInline var bits: UInt64 = 0x243F_6A88_85A3_08D3

    @inlinable package init() {}

    /// The halves of a wide product depend on every bit of both factors.
    @inlinable @inline(__always) package mutating func add(_ first: UInt64, _ second: UInt64 = 0) {
        let product: (high: UInt64, low: UInt64) = (first ^ bits).multipliedFullWidth(
            by: second ^ 0xE703_7ED1_A0B4_28DB)
        bits = product.high ^ product.low ^ bits &* 0x9E37_79B9_7F4A_7C15
    }

    @inlinable @inline(__always) package mutating func add(_ other: Stamp) { add(other.bits) }
    @inlinable @inline(__always) package mutating func add(_ first: Int, _ second: Int = 0) {
        add(UInt64(truncatingIfNeeded: first), UInt64(truncatingIfNeeded: second))
    }
    @inlinable @inline(__always) package mutating func add(_ first: Double, _ second: Double) {
        add(first.bitPattern, second.bitPattern)
    }

    @inlinable @inline(__always) package mutating func add(_ a: Int32, _ b: Int32, _ c: Int32, _ d: Int32) {
        add(Int(a) << 32 ^ Int(UInt32(truncatingIfNeeded: b)), Int(c) << 32 ^ Int(UInt32(truncatingIfNeeded: d)))
    }

    @inlinable package mutating func add(bytes: UnsafeRawBufferPointer) {
        guard let start = bytes.baseAddress else { return }
        var offset: Int = 0
        while offset &+ 16 <= bytes.count {
            add(
                start.loadUnaligned(fromByteOffset: offset, as: UInt64.self),
                start.loadUnaligned(fromByteOffset: offset &+ 8, as: UInt64.self))
            offset &+= 16
        }
        while offset &+ 4 <= bytes.count {
            add(UInt64(start.loadUnaligned(fromByteOffset: offset, as: UInt32.self)))
            offset &+= 4
        }
        add(bytes[offset...].reduce(0) { $0 << 8 | Int($1) }, bytes.count)
    }
}
