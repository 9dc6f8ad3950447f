/// A number held as the sum of two `Double`s, which doubles its digits.
struct WideDouble {
    var high: Double
    var low: Double

    init(_ high: Double, _ low: Double = 0) {
        self.high = high
        self.low = low
    }

    /// The exact sum.
    init(sum a: Double, _ b: Double) {
        high = a + b
        let part: Double = high - a
        low = (a - (high - part)) + (b - part)
    }

    /// The exact product, from halves whose own products are exact.
    init(product a: Double, _ b: Double) {
        let a1: Double = Self.upperHalf(a)
        let b1: Double = Self.upperHalf(b)
        let a2: Double = a - a1
        let b2: Double = b - b1
        high = a * b
        low = (a1 * b1 - high) + a1 * b2 + a2 * b1 + a2 * b2
    }

    private static func upperHalf(_ x: Double) -> Double {
        let scaled: Double = x * (0x1p27 + 1)
        return scaled - (scaled - x)
    }

    static prefix func - (a: WideDouble) -> WideDouble { WideDouble(-a.high, -a.low) }

    static func + (a: WideDouble, b: WideDouble) -> WideDouble {
        let head: WideDouble = WideDouble(sum: a.high, b.high)
        return WideDouble(sum: head.high, head.low + (a.low + b.low))
    }

    static func * (a: WideDouble, b: WideDouble) -> WideDouble {
        let head: WideDouble = WideDouble(product: a.high, b.high)
        return WideDouble(head.high, head.low + (a.high * b.low + a.low * b.high))
    }

    static func / (a: WideDouble, b: WideDouble) -> WideDouble {
        let quotient: Double = a.high / b.high
        let back: WideDouble = b * WideDouble(quotient)
        return WideDouble(quotient, ((a.high - back.high) + (a.low - back.low)) / b.high)
    }
}
