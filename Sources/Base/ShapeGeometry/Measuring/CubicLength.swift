extension Cubic {
    /// The arc length between two parameters, to about nine digits. It is negative if they are out of order.
    func length(from: Double = 0, to: Double = 1) -> Double {
        let estimate: Double = roughLength(from: from, to: to)
        return refine(estimate, from: from, to: to, error: abs(estimate) * 1e-8, depth: 0)
    }

    /// Five-point Gauss–Legendre quadrature, which is close on a short or gentle stretch.
    func roughLength(from: Double, to: Double) -> Double {
        let middle: Double = (from + to) / 2
        let half: Double = (to - from) / 2
        func speeds(_ node: Double) -> Double {
            velocity(at: middle - half * node).magnitude + velocity(at: middle + half * node).magnitude
        }
        let inner: Double = 0.478_628_670_499_366_5 * speeds(0.538_469_310_105_683_1)
        let outer: Double = 0.236_926_885_056_189_1 * speeds(0.906_179_845_938_664)
        return half * (128 / 225 * velocity(at: middle).magnitude + inner + outer)
    }

    /// The parameter at which `distance` of the curve's `total` length lies behind.
    func parameter(atDistance distance: Double, of total: Double) -> Double {
        guard distance > 0 else { return 0 }
        guard distance < total else { return 1 }
        var low: Double = 0
        var high: Double = 1
        var t: Double = distance / total
        var excess: Double = length(to: t) - distance
        // Newton's method, with bisection where it would leave the bracket.
        for _ in 0..<40 where abs(excess) > total * 1e-11 {
            if excess > 0 { high = t } else { low = t }
            let guess: Double = t - excess / velocity(at: t).magnitude
            let next: Double = guess > low && guess < high ? guess : (low + high) / 2
            excess += length(from: t, to: next)
            t = next
        }
        return t
    }

    private func refine(_ estimate: Double, from: Double, to: Double, error: Double, depth: Int) -> Double {
        let middle: Double = (from + to) / 2
        let first: Double = roughLength(from: from, to: middle)
        let second: Double = roughLength(from: middle, to: to)
        // The bound on `noise` ends the search where rounding outweighs the error sought.
        let noise: Double = start.magnitude * 1e-14
        guard depth < 10, abs(first + second - estimate) > max(error, noise) else { return first + second }
        return refine(first, from: from, to: middle, error: error, depth: depth + 1)
            + refine(second, from: middle, to: to, error: error, depth: depth + 1)
    }
}
