import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var maths: [Builtin] { trigonometry + arithmetic + ranges }

    private static var trigonometry: [Builtin] {
        [
            Builtin(.constant, "pi", "The number π.", example: "2 * pi") { _ in Value(Double.pi) },
            Builtin(.function, "sin(x)", "The sine of an angle, or of a number as radians.", example: "sin(30deg)") {
                call in
                Value(call[0].value.isNumber ? PortableMath.sin(call[0].value.number) : try unit(call[0]).y)
            },
            Builtin(.function, "cos(x)", "The cosine of an angle, or of a number as radians.", example: "cos(pi)") {
                call in
                Value(call[0].value.isNumber ? PortableMath.cos(call[0].value.number) : try unit(call[0]).x)
            },
            Builtin(.function, "tan(x)", "The tangent of an angle, or of a number as radians.", example: "tan(45deg)") {
                call in
                if call[0].value.isNumber { return try Value(finite: PortableMath.tan(call[0].value.number)) }
                let direction: Point = try unit(call[0])
                return try Value(finite: direction.y / direction.x)
            },
            Builtin(.function, "asin(x)", "The angle whose sine is `x`.", example: "asin(0.5)") { call in
                Value(radians: PortableMath.asin(try call[0].number(in: -1...1, "in -1...1")))
            },
            Builtin(.function, "acos(x)", "The angle whose cosine is `x`.", example: "acos(0)") { call in
                Value(radians: PortableMath.acos(try call[0].number(in: -1...1, "in -1...1")))
            },
            Builtin(.function, "atan(x)", "The angle whose tangent is `x`.", example: "atan(1)") { call in
                Value(radians: PortableMath.atan2(try call[0].number(), 1))
            },
            Builtin(
                .function, "atan2(y, x)", "The direction of (x, y), as an angle in -180deg...180deg.",
                example: "atan2(1, 1)"
            ) { call in
                Value(radians: PortableMath.atan2(try call[0].number(), try call[1].number()))
            },
        ]
    }

    private static var arithmetic: [Builtin] {
        [
            Builtin(.function, "sqrt(x)", "The square root.", example: "sqrt(2)") { call in
                Value(try call[0].number(in: 0...Double.infinity, "0 or more").squareRoot())
            },
            Builtin(.function, "exp(x)", "e to the power of `x`.", example: "exp(1)") { call in
                try Value(finite: PortableMath.exp(call[0].number()))
            },
            Builtin(.function, "log(x)", "The natural logarithm.", example: "log(10)") { call in
                Value(
                    PortableMath.log(try call[0].number(in: Double.leastNonzeroMagnitude...Double.infinity, "above 0")))
            },
            Builtin(.function, "pow(x, y)", "`x` to the power of `y`.", example: "pow(2, 10)") { call in
                try call.machine.spend(2)
                return try Value(finite: PortableMath.pow(call[0].number(), call[1].number()))
            },
            Builtin(.function, "abs(x)", "A number or an angle without its sign.", example: "abs(-3)") { call in
                try call[0].value.with(abs(call[0].scalar()))
            },
            Builtin(.function, "sign(x)", "-1, 0 or 1.", example: "sign(-3)") { call in
                Value(try call[0].scalar() < 0 ? -1 : call[0].scalar() > 0 ? 1 : 0)
            },
            Builtin(.function, "floor(x)", "The whole number at or below `x`.", example: "floor(2.7)") { call in
                Value(try call[0].number().rounded(.down))
            },
            Builtin(.function, "ceil(x)", "The whole number at or above `x`.", example: "ceil(2.1)") { call in
                Value(try call[0].number().rounded(.up))
            },
            Builtin(.function, "round(x)", "The nearest whole number. Halves go away from 0.", example: "round(2.5)") {
                call in
                Value(try call[0].number().rounded())
            },
            Builtin(.function, "fract(x)", "`x - floor(x)`, which is in 0..<1.", example: "fract(3.25)") { call in
                let x: Double = try call[0].number()
                return Value(min(x - x.rounded(.down), 1.0.nextDown))
            },
            Builtin(.function, "min(values...)", "The smallest of two or more values.", example: "min(3, 1, 2)") {
                call in
                try extreme(call, isLargest: false)
            },
            Builtin(.function, "max(values...)", "The largest of two or more values.", example: "max(3, 1, 2)") {
                call in
                try extreme(call, isLargest: true)
            },
        ]
    }

    private static var ranges: [Builtin] {
        [
            Builtin(
                .function, "clamp(x, low: 0, high: 1)", "A number or an angle, kept between two others.",
                example: "clamp(1.4)"
            ) { call in
                let (x, low, high): (Double, Double, Double) = (
                    try call[0].scalar(), try call[1].scalar(like: call[0]), try call[2].scalar(like: call[0])
                )
                guard low <= high else { throw call[1].mustBe("at most 'high', which is \(high.source)") }
                return try call[0].value.with(min(max(x, low), high))
            },
            Builtin(
                .function, "lerp(from, to, progress)",
                "A value part of the way between two numbers, angles, points, colours or lists of them.",
                example: "lerp((0, 0), (10, 20), 0.5)"
            ) { call in
                try call.machine.blend(call[0].value, call[1].value, call[2].number())
            },
            Builtin(
                .function, "remap(x, from, to)",
                "Carries a value from one range to another, without clamping it. A range may run downward.",
                example: "remap(25, 0...100, 300...0)"
            ) { call in
                let (from, to): (Interval, Interval) = (try call[1].range(), try call[2].range())
                guard from.low != from.high else { throw call[1].mustBe("a range with two different ends") }
                let x: Double = try call[0].scalar(like: call[1].part(from.end(0)))
                return try call.machine.blend(to.end(to.low), to.end(to.high), (x - from.low) / (from.high - from.low))
            },
            Builtin(
                .function, "smoothstep(low, high, x)", "0 up to `low`, 1 from `high` on, and a smooth rise between.",
                example: "smoothstep(0, 1, 0.25)"
            ) { call in
                let (low, high, x): (Double, Double, Double) = (
                    try call[0].scalar(), try call[1].scalar(like: call[0]), try call[2].scalar(like: call[0])
                )
                let u: Double = low == high ? (x < low ? 0 : 1) : min(max((x - low) / (high - low), 0), 1)
                return try Value(finite: u * u * (3 - 2 * u))
            },
            Builtin(
                .function, "stride(from, to, by)", "A list of numbers or angles in equal steps, without `to`.",
                example: "stride(0, 1, by: 0.25)"
            ) { call in
                let (from, to, step): (Double, Double, Double) = (
                    try call[0].scalar(), try call[1].scalar(like: call[0]), try call[2].scalar(like: call[0])
                )
                guard step != 0 else { throw call[2].mustBe("other than 0") }
                // Rounding must not let `to` in: 2.1 / 0.3 is a little over 7.
                let count: Int = Int(min(max(0, ((to - from) / step * (1 - 1e-12)).rounded(.up)), 0x1p48))
                try call.machine.spend(count / 4)
                return try call.arena.list(count: count) { try call[0].value.with(from + Double($0) * step) }
            },
        ]
    }

    private static func unit(_ angle: Argument) throws -> Point { Point.polar(1, Double(degrees: try angle.scalar())) }

    private static func extreme(_ call: Call, isLargest: Bool) throws -> Value {
        guard call.count >= 2 else {
            throw Fault("this needs two or more values", hint: "for a list, write list.\(isLargest ? "max" : "min")()")
        }
        return try call.machine.extreme(of: (0..<call.count).lazy.map { call[$0].value }, isLargest: isLargest)
    }
}

extension Machine {
    /// Nil if there are no values.
    func extreme(of values: some Collection<Value>, isLargest: Bool) throws -> Value {
        try values.dropFirst().reduce(values.first ?? .nothing) { (best: Value, value: Value) in
            try (isLargest ? areInOrder(best, value) : areInOrder(value, best)) ? value : best
        }
    }

    func areInOrder(_ a: Value, _ b: Value) throws -> Bool {
        guard let isLess = try isLess(a, b) else {
            throw Fault("cannot compare \(a.brief) with \(b.brief)", hint: "all must be numbers, or angles, or strings")
        }
        return isLess
    }
}

extension Argument {
    /// A number, or an angle in degrees.
    @inline(__always) func scalar() throws -> Double {
        guard value.isScalar else {
            throw mustBe(
                "a number or an angle", hint: value.kind == .range ? "give its two ends as two arguments" : nil)
        }
        return value.number
    }

    func scalar(like other: Argument) throws -> Double { other.value.isNumber ? try number() : try degrees() }
}

extension Value {
    init(radians: Double) { self.init(degrees: radians / .pi * 180) }
}
