import ShapeInterpreter
import ShapeMotion
import ShapeSyntax
import ShapeSystem

extension Library {
    static var spring: Builtin {
        Builtin(
            .function, "spring",
            "A spring. A `bounce` of 0 does not overshoot, 1 never settles, and below 0 it creeps. `.snappy` is 0.15, and `.bouncy` 0.3. With `response` and `dampingFraction` (0.5s and 0.825 unless given), or with `stiffness`, `damping` and `mass`, it brings its own period, as in SwiftUI.",
            example: "circle(radius: tween(10, 80, curve: spring(response: 0.4s, dampingFraction: 0.5)))"
        ) { parameters in
            let amount: BoundedKind = .number(in: 0...1e9, "in 0...1e9")
            let strength: BoundedKind = .number(in: 1e-9...1e9, "in 1e-9...1e9")
            let bounce = parameters.addTrailing(
                "bounce", .number(in: (-1.0).nextUp...1, "above -1, and at most 1"), default: "0")
            let response = parameters.add("response|duration", strength.optional)
            let fraction = parameters.add("dampingFraction", amount.optional)
            let stiffness = parameters.add("stiffness", strength.optional)
            let damping = parameters.add("damping", amount.optional)
            let mass = parameters.add("mass", strength, default: "1")
            return { call in
                let isPhysical: Bool = !call.isNil(stiffness) || !call.isNil(damping) || call.isWritten(mass)
                let isTimed: Bool = !call.isNil(response) || !call.isNil(fraction)
                guard isPhysical || isTimed else {
                    return try call.arena.value(.curve, Curve.spring(bounce: call[bounce]))
                }
                let curve: Curve
                if !isPhysical, !call.isWritten(bounce) || call.isNil(fraction) {
                    let ratio: Double =
                        try call.isWritten(bounce) ? Curve.damping(ofBounce: call[bounce]) : call[fraction] ?? 0.825
                    curve = .timedSpring(period: try call[response] ?? 0.5, damping: ratio)
                } else if !isTimed, !call.isWritten(bounce), let k = try call[stiffness], let c = try call[damping] {
                    let m: Double = try call[mass]
                    curve = .timedSpring(
                        period: 2 * .pi * (m / k).squareRoot(), damping: c / (2 * (k * m).squareRoot()))
                } else {
                    throw Fault(
                        "these arguments do not describe one spring",
                        hint:
                            "write spring(0.3), spring(response: 0.5s, dampingFraction: 0.7) or spring(stiffness: 170, damping: 15)"
                    )
                }
                return try call.arena.value(.curve, curve)
            }
        }
    }
}
