/// A weighted mean of colours, which are 0xBBGGRR.
struct ColorMean {
    private(set) var weight: Double = 0
    private var sum: SIMD3<Double> = .zero

    mutating func add(_ color: UInt32, weight: Double) {
        sum += SIMD3(Double(color & 255), Double(color >> 8 & 255), Double(color >> 16)) * weight
        self.weight += weight
    }

    /// Nil if there were none.
    var color: UInt32? {
        guard weight > 0, case let levels = sum / weight + 0.5 else { return nil }
        return UInt32(levels.x) | UInt32(levels.y) << 8 | UInt32(levels.z) << 16
    }
}
