import ShapeGeometry

/// Maps the share of a run's time, u, to its progress.
package enum Curve: BitwiseCopyable, Sendable {
    case linear
    /// CSS's `cubic-bezier`, with both x in 0...1.
    case bezier(Point, Point)
    /// A bounce above −1, up to 1.
    case spring(bounce: Double)
    /// A spring with a period of its own, in seconds, and a damping ratio of 0 or more.
    case timedSpring(period: Double, damping: Double)
    /// Jumps at the end of each step.
    case steps(Double)

    package enum Named: String, CaseIterable, Sendable {
        case linear, easeIn, easeOut, easeInOut, spring, smooth, snappy, bouncy
    }

    package init(_ name: Named) {
        self =
            switch name {
            case .linear: .linear
            case .easeIn: .bezier(Point(0.42, 0), Point(1, 1))
            case .easeOut: .bezier(Point(0, 0), Point(0.58, 1))
            case .easeInOut: .bezier(Point(0.42, 0), Point(0.58, 1))
            case .spring, .smooth: .spring(bounce: 0)
            case .snappy: .spring(bounce: 0.15)
            case .bouncy: .spring(bounce: 0.3)
            }
    }

    package var defaultDuration: Double {
        switch self {
        case .spring: 0.5
        case .timedSpring(let period, _): period
        case .linear, .bezier, .steps: 1
        }
    }

    /// With `settles`, a spring goes on past u = 1. Otherwise it is bent so that it lands on 1 exactly. Only a spring with
    /// its own period heeds how many `seconds` the run takes.
    package func progress(at u: Double, settles: Bool, seconds: Double? = nil) -> Double {
        guard u > 0 else { return 0 }
        if settles, let response = springResponse(at: u, seconds: seconds) { return response }
        guard u < 1 else { return 1 }
        switch self {
        case .linear: return u
        case .bezier(let first, let second): return Curve.bezier(at: u, first, second)
        case .spring, .timedSpring:
            return (springResponse(at: u, seconds: seconds) ?? 0) + u
                * (1 - (springResponse(at: 1, seconds: seconds) ?? 0))
        // The nudge keeps a frame that falls on a step from landing just before it.
        case .steps(let count): return min(1, (u * count + 1e-9).rounded(.down) / count)
        }
    }

    package static func damping(ofBounce bounce: Double) -> Double { bounce >= 0 ? 1 - bounce : 1 / (1 + bounce) }

    /// Nil unless it is a spring.
    private func springResponse(at u: Double, seconds: Double?) -> Double? {
        switch self {
        case .spring(let bounce): Curve.spring(at: u, damping: Curve.damping(ofBounce: bounce))
        case .timedSpring(let period, let damping):
            u.isFinite && seconds != 0 ? Curve.spring(at: u * (seconds ?? period) / period, damping: damping) : 1
        case .linear, .bezier, .steps: nil
        }
    }

    /// The damped oscillator's response to a step after so many periods, in closed form.
    private static func spring(at u: Double, damping: Double) -> Double {
        let x: Double = 2 * .pi * min(u, 1e15)
        if abs(damping - 1) < 1e-9 { return 1 - PortableMath.exp(-x) * (1 + x) }
        let root: Double = abs(1 - damping * damping).squareRoot()
        if damping < 1 {
            let (sine, cosine): (Double, Double) = PortableMath.sincos(root * x)
            return 1 - PortableMath.exp(-damping * x) * (cosine + damping / root * sine)
        }
        let fast: Double = damping + root
        let slow: Double = 1 / fast
        return 1 - (fast * PortableMath.exp(-slow * x) - slow * PortableMath.exp(-fast * x)) / (fast - slow)
    }

    private static func bezier(at u: Double, _ first: Point, _ second: Point) -> Double {
        func coordinate(_ a: Double, _ b: Double, at s: Double) -> Double {
            3 * (1 - s) * s * ((1 - s) * a + s * b) + s * s * s
        }
        var low: Double = 0
        var high: Double = 1
        var s: Double = u
        // Newton's method, with bisection where a step would leave the bracket.
        for _ in 0..<64 {
            let error: Double = coordinate(first.x, second.x, at: s) - u
            if abs(error) < 1e-14 { break }
            if error < 0 { low = s } else { high = s }
            let slope: Double =
                3 * ((1 - s) * (1 - s) * first.x + 2 * (1 - s) * s * (second.x - first.x) + s * s * (1 - second.x))
            let next: Double = s - error / slope
            s = next > low && next < high ? next : (low + high) / 2
        }
        return coordinate(first.y, second.y, at: s)
    }
}
