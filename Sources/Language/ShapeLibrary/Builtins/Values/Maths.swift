import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var maths: [Builtin] { trigonometry + arithmetic + ranges }

    private static var arithmetic: [Builtin] {
        [
            Builtin(.function, "sqrt", "The square root.", example: "sqrt(2)") { parameters in
                let x = parameters.addTrailing("x", .number(in: 0...Double.infinity, "0 or more"))
                return { call in Value(try call[x].squareRoot()) }
            },
            Builtin(.function, "exp", "e to the power of `x`.", example: "exp(1)") { parameters in
                let x = parameters.addTrailing("x", .number)
                return { call in try Value(finite: PortableMath.exp(call[x])) }
            },
            Builtin(.function, "log", "The natural logarithm.", example: "log(10)") { parameters in
                let x = parameters.addTrailing(
                    "x", .number(in: Double.leastNonzeroMagnitude...Double.infinity, "above 0"))
                return { call in Value(PortableMath.log(try call[x])) }
            },
            logarithm(base: 10, example: "log10(1000)"), logarithm(base: 2, example: "log2(8)"),
            Builtin(.function, "hypot", "The length of (x, y).", example: "hypot(3, 4)") { parameters in
                let x = parameters.add("x", .number)
                let y = parameters.add("y", .number)
                return { call in try Value(finite: Point(call[x], call[y]).length) }
            },
            Builtin(.function, "pow", "`x` to the power of `y`.", example: "pow(2, 10)") { parameters in
                let x = parameters.add("x", .number)
                let y = parameters.addTrailing("y", .number)
                return { call in
                    try call.machine.spend(Cost.power)
                    return try Value(finite: PortableMath.pow(call[x], call[y]))
                }
            },
            Builtin(.function, "abs", "A number or an angle without its sign.", example: "abs(-3)") { parameters in
                let x = parameters.addTrailing("x", .scalar)
                return { call in try call[x].with(abs(call[x].number)) }
            },
            Builtin(.function, "sign", "-1, 0 or 1.", example: "sign(-3)") { parameters in
                let x = parameters.addTrailing("x", .scalar)
                return { call in Value(try call[x].number < 0 ? -1 : call[x].number > 0 ? 1 : 0) }
            },
            Builtin(.function, "floor", "The whole number at or below `x`.", example: "floor(2.7)") { parameters in
                let x = parameters.addTrailing("x", .number)
                return { call in Value(try call[x].rounded(.down)) }
            },
            Builtin(.function, "ceil", "The whole number at or above `x`.", example: "ceil(2.1)") { parameters in
                let x = parameters.addTrailing("x", .number)
                return { call in Value(try call[x].rounded(.up)) }
            },
            Builtin(.function, "round", "The nearest whole number. Halves go away from 0.", example: "round(2.5)") {
                parameters in
                let x = parameters.addTrailing("x", .number)
                return { call in Value(try call[x].rounded()) }
            },
            Builtin(.function, "fract", "`x - floor(x)`, which is in 0..<1.", example: "fract(3.25)") { parameters in
                let x = parameters.addTrailing("x", .number)
                return { call in
                    let number: Double = try call[x]
                    return Value(min(number - number.rounded(.down), 1.0.nextDown))
                }
            },
            Builtin(.function, "min", "The smallest of two or more values.", example: "min(3, 1, 2)") { parameters in
                let values = parameters.addVariadic("values", "numbers, angles or strings")
                return { call in try extreme(of: call[values], isLargest: false, in: call) }
            },
            Builtin(.function, "max", "The largest of two or more values.", example: "max(3, 1, 2)") { parameters in
                let values = parameters.addVariadic("values", "numbers, angles or strings")
                return { call in try extreme(of: call[values], isLargest: true, in: call) }
            },
        ]
    }

    private static func logarithm(base: Double, example: String) -> Builtin {
        Builtin(.function, "log\(base.source)", "The logarithm to base \(base.source).", example: example) {
            parameters in
            let x = parameters.add("x", .number(in: Double.leastNonzeroMagnitude...Double.infinity, "above 0"))
            return { call in
                try call.machine.spend(Cost.power)
                return Value(logarithm(of: try call[x], base: base))
            }
        }
    }

    static func logarithm(of number: Double, base: Double) -> Double {
        let result: Double = PortableMath.log(number) / PortableMath.log(base)
        // A power of the base must give a whole number, or floor(log10(1000)) would be 2.
        let whole: Double = result.rounded()
        return abs(PortableMath.pow(base, whole) - number) <= number.ulp ? whole : result
    }

    private static func extreme(of values: UnsafeBufferPointer<Value>, isLargest: Bool, in call: Call) throws -> Value {
        guard values.count >= 2 else {
            throw Fault("this needs two or more values", hint: "for a list, write list.\(isLargest ? "max" : "min")()")
        }
        return try call.extreme(of: values, isLargest: isLargest)
    }
}

extension Call {
    /// Nil if there are no values.
    func extreme(of values: some Collection<Value>, isLargest: Bool) throws -> Value {
        let best: Value = try values.dropFirst().reduce(values.first ?? .nothing) { (best: Value, value: Value) in
            try (isLargest ? machine.areInOrder(best, value) : machine.areInOrder(value, best)) ? value : best
        }
        if best.kind == .string, values.count > 1 {
            checkTextOrder(of: values.lazy.map { isLargest ? ($0, best) : (best, $0) })
        }
        return best
    }
}

extension Machine {
    func areInOrder(_ a: Value, _ b: Value) throws -> Bool {
        guard let isLess = try isLess(a, b) else {
            throw Fault("cannot compare \(a.brief) with \(b.brief)", hint: "all must be numbers, or angles, or strings")
                .respelling(a, as: b.kind).respelling(b, as: a.kind)
        }
        return isLess
    }
}
