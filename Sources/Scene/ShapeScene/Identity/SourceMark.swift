/// The place in a script that made a node. Back ends compare it and hand it back, but never look inside.
@usableFromInline
package struct SourceMark: Hashable, Sendable, BitwiseCopyable {
    /// The call that made the graphic.
    @usableFromInline package var bits: UInt64
    /// A hash of the places of the calls that led there, or 0 at the top level.
    @usableFromInline package var callers: UInt64

    @inlinable package init(bits: UInt64 = 0, callers: UInt64 = 0) {
        self.bits = bits
        self.callers = callers
    }

    /// The same for every call of a function. What is drawn may depend on this, but never on the callers.
    @inlinable package var site: SourceMark { SourceMark(bits: bits) }
}

extension UInt64 {
    /// One step of a hash that is the same in every run and on every machine. The scrambling is SplitMix64's.
    @inlinable package func mixed(with other: UInt64) -> UInt64 {
        var bits: UInt64 = (self &+ 1) &* 0x9E37_79B9_7F4A_7C15 ^ other
        bits = (bits ^ bits >> 30) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
        return bits ^ bits >> 31
    }
}
