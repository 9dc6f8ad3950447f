import ShapeGeometry
import ShapeInterpreter
import ShapeMotion
import ShapeSystem

/// A curve of the library, or a function of the script.
enum Easing {
    case curve(Curve)
    case function(Argument)

    init(_ argument: Argument) throws {
        if argument.value.isFunction {
            self = .function(argument)
        } else if let curve = argument.value.payload(.curve, as: Curve.self) {
            self = .curve(curve.pointee)
        } else {
            self = .curve(
                Curve(
                    try Symbols.curves.read(
                        argument, or: ["spring(…)", "bezier(…)", "steps(…)", "a function of 0...1"])))
        }
    }

    /// The duration in an argument, or else the one that suits this curve.
    func duration(_ argument: Argument) throws -> Double {
        guard argument.isNil else { return try argument.seconds() }
        if case .curve(let curve) = self { return curve.defaultDuration } else { return 1 }
    }

    func progress(at u: Double, settles: Bool, in call: Call) throws -> Double {
        switch self {
        case .curve(let curve):
            try call.machine.spend(8)
            return curve.progress(at: u, settles: settles)
        case .function(let argument):
            let result: Value = try call.run(argument.value, Value(min(max(u, 0), 1)))
            guard result.isNumber else { throw argument.part(result).mustBe("a function that gives a number") }
            return result.number
        }
    }
}

extension Library {
    static var curves: [Builtin] {
        [
            Builtin(
                .function, "ease(curve, u|progress)",
                "The progress of a curve at `u` in 0...1. A curve is a symbol, one of the three below, or any function of 0...1.",
                example: "ease(.easeInOut, 0.25)"
            ) { call in
                try Value(finite: Easing(call[0]).progress(at: call[1].number(), settles: false, in: call))
            },
            Builtin(
                .function, "spring(bounce: 0)",
                "A spring. 0 does not overshoot, 1 never settles, and below 0 it creeps. `.snappy` is 0.15, and `.bouncy` 0.3.",
                example: "circle(radius: tween(10, 80, curve: spring(0.5)))"
            ) { call in
                try call.arena.value(
                    .curve, Curve.spring(bounce: call[0].number(in: (-1.0).nextUp...1, "above -1, and at most 1")))
            },
            Builtin(
                .function, "bezier(x1, y1, x2, y2)", "A curve with two control points, like CSS's `cubic-bezier`.",
                example: "ease(bezier(0.3, -0.4, 0.7, 1.4), 0.2)"
            ) { call in
                let first: Point = Point(try call[0].number(in: 0...1, "in 0...1"), try call[1].number())
                return try call.arena.value(
                    .curve, Curve.bezier(first, Point(call[2].number(in: 0...1, "in 0...1"), call[3].number())))
            },
            Builtin(
                .function, "steps(n|count)", "A curve that jumps at the end of each of so many equal steps.",
                example: "ease(steps(4), 0.6)"
            ) { call in
                try call.arena.value(.curve, Curve.steps(Double(call[0].whole(atLeast: 1))))
            },
        ]
    }
}
