extension PortableMath {
    /// As `truncatingRemainder`, whose time grows with the quotient: to microseconds, which a loop would multiply.
    package static func remainder(_ x: Double, _ divisor: Double) -> Double {
        guard x.isFinite, divisor.isFinite, divisor != 0, abs(x) > abs(divisor) * 0x1p64 else {
            return x.truncatingRemainder(dividingBy: divisor)
        }
        // Each is a whole number of 53 bits times a power of two.
        let modulus: UInt64 = UInt64(divisor.significand * 0x1p52)
        func product(_ a: UInt64, _ b: UInt64) -> UInt64 {
            modulus.dividingFullWidth(a.multipliedFullWidth(by: b)).remainder
        }
        // 2 to the power of the gap, by squaring. The gap has at most 12 bits, and its top 6 need only a shift.
        let gap: UInt64 = UInt64(x.exponent - divisor.exponent)
        let lowBits: Int = UInt64.bitWidth - gap.leadingZeroBitCount - 6
        var power: UInt64 = (1 << (gap >> lowBits)) % modulus
        for bit in (0..<lowBits).reversed() { power = product(power, power << (gap >> bit & 1)) }
        let rest: UInt64 = product(power, UInt64(x.significand * 0x1p52))
        return Double(
            signOf: x, magnitudeOf: Double(sign: .plus, exponent: divisor.exponent - 52, significand: Double(rest)))
    }
}
