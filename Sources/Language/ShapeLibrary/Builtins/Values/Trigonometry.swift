import ShapeGeometry
import ShapeInterpreter

extension Library {
    static var trigonometry: [Builtin] {
        [
            Builtin(.constant, "pi", "The number π.", example: "2 * pi") { _ in
                { _ in Value(Double.pi) }
            },
            Builtin(.function, "sin", "The sine of an angle, or of a number as radians.", example: "sin(30deg)") {
                parameters in
                let x = parameters.addTrailing("x", .scalar)
                return { call in
                    let turn: Value = try call[x]
                    return Value(turn.isNumber ? PortableMath.sin(turn.number) : direction(of: turn).y)
                }
            },
            Builtin(.function, "cos", "The cosine of an angle, or of a number as radians.", example: "cos(pi)") {
                parameters in
                let x = parameters.addTrailing("x", .scalar)
                return { call in
                    let turn: Value = try call[x]
                    return Value(turn.isNumber ? PortableMath.cos(turn.number) : direction(of: turn).x)
                }
            },
            Builtin(.function, "tan", "The tangent of an angle, or of a number as radians.", example: "tan(45deg)") {
                parameters in
                let x = parameters.addTrailing("x", .scalar)
                return { call in
                    let turn: Value = try call[x]
                    if turn.isNumber { return try Value(finite: PortableMath.tan(turn.number)) }
                    let unit: Point = direction(of: turn)
                    return try Value(finite: unit.y / unit.x)
                }
            },
            Builtin(.function, "asin", "The angle whose sine is `x`.", example: "asin(0.5)") { parameters in
                let x = parameters.addTrailing("x", .number(in: -1...1, "in -1...1"))
                return { call in Value(radians: PortableMath.asin(try call[x])) }
            },
            Builtin(.function, "acos", "The angle whose cosine is `x`.", example: "acos(0)") { parameters in
                let x = parameters.addTrailing("x", .number(in: -1...1, "in -1...1"))
                return { call in Value(radians: PortableMath.acos(try call[x])) }
            },
            Builtin(.function, "atan", "The angle whose tangent is `x`.", example: "atan(1)") { parameters in
                let x = parameters.addTrailing("x", .number)
                return { call in Value(radians: PortableMath.atan2(try call[x], 1)) }
            },
            Builtin(
                .function, "atan2", "The direction of (x, y), as an angle in -180deg...180deg.",
                example: "atan2(1, 1)"
            ) { parameters in
                let y = parameters.add("y", .number)
                let x = parameters.addTrailing("x", .number)
                return { call in Value(radians: try PortableMath.atan2(call[y], call[x])) }
            },
        ]
    }

    private static func direction(of angle: Value) -> Point { Point.polar(1, Double(degrees: angle.number)) }
}
