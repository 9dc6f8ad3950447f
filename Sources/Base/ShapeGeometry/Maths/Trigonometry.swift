extension PortableMath {
    @inlinable package static func sin(_ x: Double) -> Double { ReducedAngle(x).sine(quartersAhead: 0) }

    @inlinable package static func cos(_ x: Double) -> Double { ReducedAngle(x).sine(quartersAhead: 1) }

    @inlinable package static func sincos(_ x: Double) -> (sin: Double, cos: Double) {
        let angle: ReducedAngle = ReducedAngle(x)
        return (angle.sine(quartersAhead: 0), angle.sine(quartersAhead: 1))
    }

    @inlinable package static func tan(_ x: Double) -> Double {
        let both: (sin: Double, cos: Double) = sincos(x)
        return both.sin / both.cos
    }

    /// Like `sincos`, but exactly 0 and ±1 within rounding of a quarter turn, so that upright stays upright.
    @inlinable package static func sincos(turning radians: Double) -> (sin: Double, cos: Double) {
        let quarters: Double = radians * (2 / Double.pi)
        let shifted: Double = quarters + rounder
        guard abs(quarters - (shifted - rounder)) <= abs(quarters) * 0x1p-50, abs(quarters) < 0x1p30 else {
            return sincos(radians)
        }
        switch shifted.bitPattern & 3 {
        case 0: return (0, 1)
        case 1: return (1, 0)
        case 2: return (0, -1)
        default: return (-1, 0)
        }
    }
}

/// An angle as whole quarter turns and a rest, `high + low`, of at most an eighth of a turn.
@usableFromInline
struct ReducedAngle {
    @usableFromInline var quarters: UInt64
    @usableFromInline var high: Double
    @usableFromInline var low: Double

    @inlinable @inline(__always) init(_ x: Double) {
        guard abs(x) < 0x1p20 else {
            self = ReducedAngle(large: x)
            return
        }
        // π/2 is cut into three parts, the first two so short that their products with `count` are exact.
        let shifted: Double = x * (2 / Double.pi) + PortableMath.rounder
        let count: Double = shifted - PortableMath.rounder
        let first: Double = x - count * 0x1.921fb54400000p+0
        let step: Double = count * 0x1.0b4611a600000p-34
        let second: Double = first - step
        let rest: Double = (first - second) - step - count * 0x1.3198a2e037073p-69
        quarters = shifted.bitPattern
        high = second + rest
        low = (second - high) + rest
    }

    /// Multiplies by just those bits of 2/π that can reach the product's last two whole bits and its fraction.
    @usableFromInline init(large x: Double) {
        guard x.isFinite else {
            quarters = 0
            high = .nan
            low = 0
            return
        }
        let significand: UInt64 = x.significandBitPattern | 1 << 52
        let firstBit: Int = Int(x.exponent) + 10
        func window(_ word: Int) -> UInt64 {
            let index: Int = firstBit / 64 + word
            return Self.twoOverPi[index] << (firstBit % 64) | Self.twoOverPi[index + 1] >> (64 - firstBit % 64)
        }
        let upper: UInt128 = UInt128(significand &* window(0)) << 64
        let lower: UInt128 = (UInt128(significand) * UInt128(window(2))) >> 64
        let product: UInt128 = upper &+ UInt128(significand) * UInt128(window(1)) &+ lower
        let whole: UInt64 = UInt64((product &+ 1 << 125) >> 126)
        let fraction: Int128 = Int128(truncatingIfNeeded: product << 2)
        let size: UInt128 = fraction.magnitude
        let turn: WideDouble =
            WideDouble(sum: Double(UInt64(size >> 75)) * 0x1p-53, Double(UInt64(size >> 22 & (1 << 53 - 1))) * 0x1p-106)
            + WideDouble(Double(UInt64(size & (1 << 22 - 1))) * 0x1p-128)
        let rest: WideDouble = turn * PortableMath.halfPi
        let sign: Double = (fraction < 0) != (x < 0) ? -1 : 1
        quarters = x < 0 ? 0 &- whole : whole
        high = sign * rest.high
        low = sign * rest.low
    }

    /// Sums both Taylor series and picks one by its bits, which is quicker than a branch that cannot be predicted.
    @inlinable @inline(__always) func sine(quartersAhead: UInt64) -> Double {
        let z: Double = high * high
        let z2: Double = z * z
        let z4: Double = z2 * z2
        let odd1: Double = 1.0 / 120 - z * (1.0 / 5040)
        let odd2: Double = 1.0 / 362_880 - z * (1.0 / 39_916_800)
        let odd3: Double = 1.0 / 6_227_020_800 - z * (1.0 / 1_307_674_368_000) + z2 * (1.0 / 355_687_428_096_000)
        let odd: Double = z * (odd1 + z2 * odd2 + z4 * odd3) - 1.0 / 6
        let even1: Double = 1.0 / 24 - z * (1.0 / 720)
        let even2: Double = 1.0 / 40320 - z * (1.0 / 3_628_800)
        let even3: Double = 1.0 / 479_001_600 - z * (1.0 / 87_178_291_200) + z2 * (1.0 / 20_922_789_888_000)
        let even: Double = even1 + z2 * even2 + z4 * even3
        let half: Double = z * 0.5
        let head: Double = 1 - half
        let sine: Double = high + (high * z * odd + low * head)
        let cosine: Double = head + ((1 - head) - half + (z2 * even - high * low))
        let quadrant: UInt64 = quarters &+ quartersAhead
        let mask: UInt64 = 0 &- (quadrant & 1)
        return Double(bitPattern: (sine.bitPattern & ~mask | cosine.bitPattern & mask) ^ (quadrant & 2) << 62)
    }

    /// The binary fraction of 2/π, after one word of zeros.
    private static let twoOverPi: [UInt64] = [
        0, 0xA2F9_836E_4E44_1529, 0xFC27_57D1_F534_DDC0, 0xDB62_9599_3C43_9041, 0xFE51_63AB_DEBB_C561,
        0xB724_6E3A_424D_D2E0, 0x0649_2EEA_09D1_921C, 0xFE1D_EB1C_B129_A73E, 0xE882_35F5_2EBB_4484,
        0xE99C_7026_B45F_7E41, 0x3991_D639_8353_39F4, 0x9C84_5F8B_BDF9_283B, 0x1FF8_97FF_DE05_980F,
        0xEF2F_118B_5A0A_6D1F, 0x6D36_7ECF_27CB_09B7, 0x4F46_3F66_9E5F_EA2D, 0x7527_BAC7_EBE5_F17B,
        0x3D07_39F7_8A52_92EA, 0x6BFB_5FB1_1F8D_5D08, 0x5603_3046_FC7B_6BAB, 0xF0CF_BC20_9AF4_361D,
    ]
}
