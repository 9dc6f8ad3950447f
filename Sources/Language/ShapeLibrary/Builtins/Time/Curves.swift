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
            self = .curve(Curve(try Curve.Named.symbols.read(argument, or: Easing.otherForms)))
        }
    }

    fileprivate static var otherForms: [String] { ["spring(…)", "bezier(…)", "steps(…)", "a function of 0...1"] }

    var defaultDuration: Double {
        if case .curve(let curve) = self { return curve.defaultDuration } else { return 1 }
    }

    func progress(at u: Double, settles: Bool, seconds: Double? = nil, in call: Call) throws -> Double {
        switch self {
        case .curve(let curve):
            try call.machine.spend(Cost.curve)
            return curve.progress(at: u, settles: settles, seconds: seconds)
        case .function(let argument):
            let result: Value = try call.run(argument.value, Value(min(max(u, 0), 1)))
            guard result.isNumber else { throw argument.part(result).mustBe("a function that gives a number") }
            return result.number
        }
    }
}

extension ParameterKind where Self == CurveKind {
    static var curve: Self { Self() }
}

struct CurveKind: ParameterKind {
    var type: ParameterType {
        var type: ParameterType = Curve.Named.symbols.type
        type.alternatives += Easing.otherForms
        return type
    }

    func read(_ argument: Argument, in call: Call) throws -> Easing { try Easing(argument) }
}

extension Library {
    static var curves: [Builtin] {
        [
            Builtin(
                .function, "ease",
                "The progress of a curve at `u` in 0...1. A curve is a symbol, one of the three below, or any function of 0...1.",
                example: "ease(.easeInOut, 0.25)"
            ) { parameters in
                let curve = parameters.add("curve", .curve)
                let u = parameters.addTrailing("u|progress", .number)
                return { call in try Value(finite: call[curve].progress(at: call[u], settles: false, in: call)) }
            },
            spring,
            Builtin(
                .function, "bezier", "A curve with two control points, like CSS's `cubic-bezier`.",
                example: "ease(bezier(0.3, -0.4, 0.7, 1.4), 0.2)"
            ) { parameters in
                let x1 = parameters.add("x1", .number(in: 0...1, "in 0...1"))
                let y1 = parameters.add("y1", .number)
                let x2 = parameters.add("x2", .number(in: 0...1, "in 0...1"))
                let y2 = parameters.addTrailing("y2", .number)
                return { call in
                    try call.arena.value(.curve, Curve.bezier(Point(call[x1], call[y1]), Point(call[x2], call[y2])))
                }
            },
            Builtin(
                .function, "steps", "A curve that jumps at the end of each of so many equal steps.",
                example: "ease(steps(4), 0.6)"
            ) { parameters in
                let count = parameters.addTrailing("n|count", .whole(atLeast: 1))
                return { call in try call.arena.value(.curve, Curve.steps(Double(call[count]))) }
            },
        ]
    }
}
