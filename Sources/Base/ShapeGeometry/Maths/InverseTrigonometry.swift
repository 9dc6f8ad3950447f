extension PortableMath {
    package static func asin(_ x: Double) -> Double { atan2(x, ((1 - x) * (1 + x)).squareRoot()) }

    package static func acos(_ x: Double) -> Double { atan2(((1 - x) * (1 + x)).squareRoot(), x) }

    /// In −π...π. The sign of a zero is ignored, so that (−1, −0) lies at π and (0, 0) at 0.
    package static func atan2(_ y: Double, _ x: Double) -> Double {
        guard !x.isNaN, !y.isNaN else { return .nan }
        guard y != 0 else { return x < 0 ? .pi : 0 }
        let ratio: Double = abs(x) == abs(y) ? 1 : min(abs(x), abs(y)) / max(abs(x), abs(y))
        var angle: WideDouble = arctangent(ofFraction: ratio)
        if abs(y) > abs(x) { angle = halfPi + -angle }
        if x < 0 { angle = halfPi + halfPi + -angle }
        return y < 0 ? -angle.high : angle.high
    }

    /// Turns back by a known angle, which leaves so little that the series converges quickly.
    private static func arctangent(ofFraction x: Double) -> WideDouble {
        let index: Int = Int(x * 8)
        let known: Double = Double(index) / 8
        let rest: Double = (x - known) / (1 + x * known)
        let z: Double = rest * rest
        let far: Double = 1.0 / 11 - z * (1.0 / 13 - z * (1.0 / 15 - z * (1.0 / 17)))
        let series: Double = 1.0 / 3 - z * (1.0 / 5 - z * (1.0 / 7 - z * (1.0 / 9 - z * far)))
        return arctangentsOfEighths[index] + WideDouble(sum: rest, -rest * z * series)
    }

    private static let arctangentsOfEighths: [WideDouble] = [
        WideDouble(0),
        WideDouble(0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59),
        WideDouble(0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57),
        WideDouble(0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56),
        WideDouble(0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56),
        WideDouble(0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58),
        WideDouble(0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56),
        WideDouble(0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56),
        WideDouble(0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55),
    ]
}
