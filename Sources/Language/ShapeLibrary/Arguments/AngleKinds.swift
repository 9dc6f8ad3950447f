import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax

extension ParameterKind where Self == DegreesKind {
    static var degrees: Self { Self() }
}

struct DegreesKind: ParameterKind {
    var type: ParameterType { ParameterType("an angle") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        guard argument.value.kind == .angle else { throw refusal(of: argument) }
        return argument.value.number
    }

    private func refusal(of argument: Argument) -> any Error {
        let value: Value = argument.value
        guard value.isNumber else { return argument.mustBe("an angle", wanting: .angle) }
        // A small number with several decimals most likely comes from pi.
        let looksLikeRadians: Bool =
            abs(value.number) <= 4 * .pi && (value.number * 10).rounded() / 10 != value.number
        return argument.mustBe(
            "an angle",
            hint: looksLikeRadians
                ? "a number of radians takes its unit as x * 1rad, and one of degrees as x * 1deg"
                : "write \(value.number.source)deg; a computed number takes a unit as x * 1deg or x * 1rad")
    }
}

extension ParameterKind where Self == DirectionKind {
    static var direction: Self { Self() }
}

/// An angle in radians, within one turn.
struct DirectionKind: ParameterKind {
    var type: ParameterType { DegreesKind().type }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        Double(degrees: try DegreesKind().read(argument, in: call))
    }
}

extension ParameterKind where Self == ScalarKind {
    static var scalar: Self { Self() }
}

struct ScalarKind: ParameterKind {
    var type: ParameterType { ParameterType("a number", "an angle") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Value {
        guard argument.value.isScalar else {
            throw argument.mustBe(
                "a number or an angle",
                hint: argument.value.kind == .range
                    ? "give its two ends as two arguments; 'random' also takes in: 0...1" : nil, wanting: .number
            )
        }
        return argument.value
    }
}

extension ParameterKind where Self == MatchingScalarKind {
    static func scalar(like model: Parameter<ScalarKind>) -> Self { Self(model: model) }
}

/// A number if another argument is one, and otherwise an angle in degrees.
struct MatchingScalarKind: ParameterKind {
    let model: Parameter<ScalarKind>

    var type: ParameterType { ParameterType("a number or an angle, like the first argument") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        call.argument(model).value.isNumber ? try argument.number() : try DegreesKind().read(argument, in: call)
    }
}

/// The ends of an arc, in radians.
struct Sweep {
    let from: Double
    let to: Double
}

extension Call {
    /// It starts within one turn, and ends at most `limit` degrees from there.
    func sweep(_ from: Parameter<DegreesKind>, _ to: Parameter<DegreesKind>, limit: Double = 360) throws -> Sweep {
        let first: Double = try self[from]
        let extent: Double = min(max(try self[to] - first, -limit), limit)
        let start: Double = PortableMath.remainder(first, 360)
        return Sweep(from: start / 180 * .pi, to: (start + extent) / 180 * .pi)
    }
}

extension Double {
    /// Whole turns are dropped exactly first, so a large angle is as smooth as a small one.
    @inline(__always) init(degrees: Double) {
        self = (abs(degrees) <= 360 ? degrees : PortableMath.remainder(degrees, 360)) / 180 * .pi
    }
}

extension Value {
    init(radians: Double) { self.init(degrees: radians / .pi * 180) }
}
