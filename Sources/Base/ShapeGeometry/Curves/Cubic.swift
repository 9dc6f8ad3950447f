/// A cubic Bézier curve.
package struct Cubic {
    package var start: Point
    package var control1: Point
    package var control2: Point
    package var end: Point

    package init(_ start: Point, _ control1: Point, _ control2: Point, _ end: Point) {
        self.start = start
        self.control1 = control1
        self.control2 = control2
        self.end = end
    }

    /// A straight line, travelled at an even speed.
    package init(lineFrom start: Point, to end: Point) {
        self.init(start, start.lerp(to: end, 1 / 3), start.lerp(to: end, 2 / 3), end)
    }

    /// The same curve as a quadratic one.
    init(_ start: Point, control: Point, _ end: Point) {
        self.init(start, start.lerp(to: control, 2 / 3), end.lerp(to: control, 2 / 3), end)
    }

    package var controlBounds: Rect {
        Rect.null.including(start).including(control1).including(control2).including(end)
    }

    /// The largest second derivative, which bounds how far the curve strays from its chords.
    var bend: Double { max(acceleration(at: 0).magnitude, acceleration(at: 1).magnitude) }

    @inline(__always) package func point(at t: Double) -> Point {
        let s: Double = 1 - t
        let near: Point = start * (s * s * s) + control1 * (3 * s * s * t)
        return near + control2 * (3 * s * t * t) + end * (t * t * t)
    }

    @inline(__always) package func velocity(at t: Double) -> Point {
        let s: Double = 1 - t
        let near: Point = (control1 - start) * (3 * s * s)
        return near + (control2 - control1) * (6 * s * t) + (end - control2) * (3 * t * t)
    }

    @inline(__always) func acceleration(at t: Double) -> Point {
        let middle: Point = control2 - control1
        return (middle - (control1 - start)) * (6 - 6 * t) + (end - control2 - middle) * (6 * t)
    }

    /// The unit direction of travel, also where the curve is at rest. Nil if the curve is one point.
    package func tangent(at t: Double) -> Point? {
        velocity(at: t).direction ?? (acceleration(at: t) * (t < 1 ? 1 : -1)).direction ?? (end - start).direction
    }

    /// The parameter of the point that is nearest to `target`, among those near `guess`.
    package func parameter(nearest target: Point, from guess: Double) -> Double {
        var t: Double = min(max(guess, 0), 1)
        for _ in 0..<4 {
            let velocity: Point = velocity(at: t)
            let step: Double = (target - point(at: t)).dot(velocity) / velocity.dot(velocity)
            // Where the curve is nearly at rest, a whole step would leap away.
            if step.isFinite { t = min(max(t + min(max(step, -0.1), 0.1), 0), 1) }
        }
        return t
    }

    func halves() -> (Cubic, Cubic) { (part(from: 0, to: 0.5), part(from: 0.5, to: 1)) }

    package func part(from: Double, to: Double) -> Cubic {
        let first: Point = point(at: from)
        let last: Point = point(at: to)
        let third: Double = (to - from) / 3
        return Cubic(
            first, from == 0 && control1 == start ? first : first + velocity(at: from) * third,
            to == 1 && control2 == end ? last : last - velocity(at: to) * third, last)
    }

    var bounds: Rect {
        var bounds: Rect = Rect.null.including(start).including(end)
        let first: Point = control1 - start
        let second: Point = control2 - control1
        let third: Point = end - control2
        func includeTurningPoints(_ p: Double, _ q: Double, _ r: Double) {
            let a: Double = p - 2 * q + r
            let b: Double = q - p
            // This form of the roots stays accurate as `a` vanishes. One that does not exist is NaN or infinite.
            let k: Double = -(b + Double(signOf: b, magnitudeOf: (b * b - a * p).squareRoot()))
            func include(_ t: Double) {
                if t > 0 && t < 1 { bounds = bounds.including(point(at: t)) }
            }
            include(k / a)
            include(p / k)
        }
        includeTurningPoints(first.x, second.x, third.x)
        includeTurningPoints(first.y, second.y, third.y)
        return bounds
    }
}
