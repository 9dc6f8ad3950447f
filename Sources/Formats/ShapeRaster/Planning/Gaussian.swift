internal import CRasterKernels
import ShapeGeometry

/// One direction of a blur. Pixels are first averaged until σ is under four of them, so a wide blur costs no more.
struct Gaussian {
    /// 2^shift pixels become one.
    let shift: Int32
    let radius: Int32
    /// From the centre outward, in 65536ths.
    private(set) var weights: SIMD16<UInt16> = .zero

    /// σ is in pixels, and under 4 × 2^largestBlurShift.
    init(sigma: Double) {
        shift = sigma >= 4 ? Int32(sigma.exponent) - 1 : 0
        let block: Double = Double(1 << shift)
        // Averaging, and enlarging the result again, already blur a little.
        let spent: Double = shift > 0 ? (1 - 1 / (block * block)) / 12 + 1.0 / 6 : 0
        let variance: Double = sigma * sigma / (block * block) - spent
        radius = sigma > 0.2 ? min(Int32((3 * variance.squareRoot()).rounded(.up)), Int32(largestBlurRadius)) : 0
        var curve: SIMD16<Double> = .zero
        for tap in 1..<Int(radius) + 1 { curve[tap] = PortableMath.exp(-Double(tap * tap) / (2 * variance)) }
        let total: Double = 1 + 2 * (0..<16).reduce(0) { $0 + curve[$1] }
        var rest: Int = 65536
        for tap in 1..<Int(radius) + 1 {
            weights[tap] = UInt16(curve[tap] / total * 65536 + 0.5)
            rest -= 2 * Int(weights[tap])
        }
        weights[0] = UInt16(min(rest, 65535))
    }

    /// How many pixels away a pixel may still be felt.
    var reach: Int32 { (radius + 2) << shift }
}
