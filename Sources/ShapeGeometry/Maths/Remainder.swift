extension PortableMath {
    /// As `truncatingRemainder`, whose time grows with the quotient: to microseconds, which a loop would multiply.
    package static func remainder(_ x: Double, _ divisor: Double) -> Double {
        guard x.isFinite, divisor.isFinite, divisor != 0, abs(x) > abs(divisor) * 0x1p64 else {
            return x.truncatingRemainder(dividingBy: divisor)
        }
        // Each is a whole number of 53 bits times a power of two.
        let modulus: UInt64 = UInt64(divisor.significand * 0x1p52)
        var rest: UInt64 = UInt64(x.significand * 0x1p52) % modulus
        let gap: Int = Int(x.exponent - divisor.exponent)
        rest = modulus.dividingFullWidth(rest.multipliedFullWidth(by: 1 << UInt64(gap % 64))).remainder
        for _ in 0..<gap / 64 { rest = modulus.dividingFullWidth((rest, 0)).remainder }
        return Double(
            signOf: x, magnitudeOf: Double(sign: .plus, exponent: divisor.exponent - 52, significand: Double(rest)))
    }
}
