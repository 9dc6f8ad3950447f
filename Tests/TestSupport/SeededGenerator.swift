/// SplitMix64, so that a property test draws the same cases in every run.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) { state = seed }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var bits = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ bits >> 27) &* 0x94D0_49BB_1331_11EB
        return bits ^ bits >> 31
    }

    package mutating func double(in range: ClosedRange<Double>) -> Double { Double.random(in: range, using: &self) }

    package mutating func int(in range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
}
