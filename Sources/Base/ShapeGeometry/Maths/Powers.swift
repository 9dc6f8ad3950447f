extension PortableMath {
    package static func exp(_ x: Double) -> Double { exp(WideDouble(x)) }

    package static func log(_ x: Double) -> Double {
        guard x > 0, x.isFinite else { return x == 0 ? -.infinity : x > 0 ? x : .nan }
        return wideLog(x).high
    }

    /// Exact whenever the result is a `Double`, as in 10² or 8^−1. A negative base needs a whole exponent.
    package static func pow(_ base: Double, _ exponent: Double) -> Double {
        if exponent == 2 { return base * base }
        if exponent == 0 || base == 1 { return 1 }
        if exponent == 0.5 { return base.squareRoot() }
        if exponent == -1 { return 1 / base }
        if base.isNaN || exponent.isNaN { return .nan }
        if base < 0 {
            guard exponent == exponent.rounded() else { return .nan }
            let isOdd: Bool = exponent / 2 != (exponent / 2).rounded()
            return isOdd ? -pow(-base, exponent) : pow(-base, exponent)
        }
        guard base != 0, base.isFinite, abs(exponent) < 0x1p70 else {
            return (base > 1) == (exponent > 0) ? .infinity : 0
        }
        return exp(wideLog(base) * WideDouble(exponent))
    }

    package static func cbrt(_ x: Double) -> Double {
        guard x != 0, x.isFinite else { return x }
        let size: Double = abs(x)
        if size < 0x1p-300 { return cbrt(x * 0x1p300) * 0x1p-100 }
        if size > 0x1p300 { return cbrt(x * 0x1p-300) * 0x1p100 }
        // A third of the bit pattern is a third of the logarithm, to within 6%. Halley's step triples the good digits.
        var root: Double = Double(bitPattern: size.bitPattern / 3 + 682 << 52)
        for _ in 0..<2 {
            let cube: Double = root * root * root
            root *= (cube + 2 * size) / (2 * cube + size)
        }
        let cube: WideDouble = WideDouble(product: root, root) * WideDouble(root)
        root -= ((cube.high - size) + cube.low) / (3 * root * root)
        return x < 0 ? -root : root
    }

    /// The first part of log 2, so short that its product with any exponent is exact.
    private static var log2High: Double { 0x1.62e42fee00000p-1 }
    private static var log2Low: Double { 0x1.a39ef35793c76p-33 }

    private static func exp(_ x: WideDouble) -> Double {
        guard abs(x.high) < 750 else { return x.high > 0 ? .infinity : x.high < 0 ? 0 : .nan }
        let count: Double = (x.high * 0x1.71547652b82fep+0 + rounder) - rounder
        let rest: WideDouble = WideDouble(sum: x.high - count * log2High, x.low - count * log2Low)
        let r: Double = rest.high
        let farthest: Double = 1.0 / 39_916_800 + r * (1.0 / 479_001_600 + r * (1.0 / 6_227_020_800))
        let far: Double = 1.0 / 5040 + r * (1.0 / 40320 + r * (1.0 / 362_880 + r * (1.0 / 3_628_800 + r * farthest)))
        let near: Double = 1.0 / 6 + r * (1.0 / 24 + r * (1.0 / 120 + r * (1.0 / 720 + r * far)))
        let head: WideDouble = WideDouble(sum: 1, r)
        let value: Double = head.high + (head.low + rest.low * head.high + r * r * (0.5 + r * near))
        let half: Int = Int(count) / 2
        return value * powerOfTwo(half) * powerOfTwo(Int(count) - half)
    }

    private static func powerOfTwo(_ exponent: Int) -> Double { Double(bitPattern: UInt64(exponent + 1023) << 52) }

    /// log m = 2 (s + s³/3 + s⁵/5 + …) with s = (m − 1) / (m + 1), for m near 1.
    private static func wideLog(_ x: Double) -> WideDouble {
        let isHigh: Bool = x.significand > 2.0.squareRoot()
        let m: Double = isHigh ? x.significand / 2 : x.significand
        let exponent: Double = Double(x.exponent) + (isHigh ? 1 : 0)
        let s: WideDouble = WideDouble(m - 1) / WideDouble(sum: m, 1)
        let square: WideDouble = s * s
        let z: Double = square.high
        let farthest: Double = 1.0 / 19 + z * (1.0 / 21 + z * (1.0 / 23 + z * (1.0 / 25)))
        let far: Double = 1.0 / 11 + z * (1.0 / 13 + z * (1.0 / 15 + z * (1.0 / 17 + z * farthest)))
        let near: Double = z * (1.0 / 5 + z * (1.0 / 7 + z * (1.0 / 9 + z * far)))
        let series: WideDouble = s + s * square * (WideDouble(1.0 / 3, 0x1p-54 / 3) + WideDouble(near))
        return WideDouble(sum: exponent * log2High, exponent * log2Low) + WideDouble(2 * series.high, 2 * series.low)
    }
}
