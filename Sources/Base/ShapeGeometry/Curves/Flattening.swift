/// How finely outlines become straight lines, where that matters, and how much work it may take.
package struct Flattening {
    /// The farthest that a line may lie from the curve that it stands for.
    package var tolerance: Double
    /// Outside it, a curve becomes one line and dashes are left out, so that work follows what is visible.
    package var view: Rect
    /// How many more points may be made. Below zero, work has stopped and its result is incomplete.
    package var allowance: Int
    /// Whether the result is right only within `view`.
    package var dependsOnView: Bool = false

    package init(tolerance: Double, view: Rect = .everywhere, allowance: Int = 1 << 24) {
        self.tolerance = tolerance
        self.view = view
        self.allowance = allowance
    }

    /// Cuts a curve into parts, each with the count of equal steps that follow it closely enough: 0 if it is hidden.
    mutating func divide(_ curve: Cubic, depth: Int = 0, _ body: (Cubic, Int, inout Flattening) -> Void) {
        guard allowance >= 0 else { return }
        let bend: Double = curve.bend
        let steps: Double = (bend / (8 * tolerance)).squareRoot()
        if steps <= 24 {
            let count: Int = Int(steps) + 1
            allowance -= count
            return body(curve, count, &self)
        }
        allowance -= 2
        let isHidden: Bool = curve.controlBounds.intersection(view).isNull
        // Past this, halving a curve yields only the noise of rounding.
        let isNoise: Bool = depth > 60 || !(bend > curve.start.magnitude * 1e-14 && bend.isFinite)
        if isHidden || isNoise {
            dependsOnView = true
            return body(curve, 0, &self)
        }
        let (first, second): (Cubic, Cubic) = curve.halves()
        divide(first, depth: depth + 1, body)
        divide(second, depth: depth + 1, body)
    }
}

extension Cubic {
    /// A corner for chords of `step` each. It lies just outside the curve, so that they cut off as much as they add.
    @inline(__always) func corner(at t: Double, step: Double) -> Point {
        point(at: t) - acceleration(at: t) * (step * step / 12)
    }
}
