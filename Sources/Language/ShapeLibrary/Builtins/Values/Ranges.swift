import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var ranges: [Builtin] {
        [
            Builtin(
                .function, "clamp", "A number or an angle, kept between two others.",
                example: "clamp(1.4)"
            ) { parameters in
                let x = parameters.add("x", .scalar)
                let low = parameters.add("low", .scalar(like: x), default: "0")
                let high = parameters.addTrailing("high", .scalar(like: x), default: "1")
                return { call in
                    let value: Value = try call[x]
                    let least: Double = try call[low]
                    let most: Double = try call[high]
                    guard least <= most else {
                        throw call.argument(low).mustBe("at most 'high', which is \(most.source)")
                    }
                    return try value.with(min(max(value.number, least), most))
                }
            },
            Builtin(
                .function, "lerp",
                "A value part of the way between two numbers, angles, points, colours or lists of them.",
                example: "lerp((0, 0), (10, 20), 0.5)"
            ) { parameters in
                let from = parameters.add("from", .blendable)
                let to = parameters.add("to", .blendable)
                let progress = parameters.addTrailing("progress", .number)
                return { call in try call.machine.blend(call[from], call[to], call[progress]) }
            },
            Builtin(
                .function, "remap",
                "Carries a value from one range to another, without clamping it. A range may run downward.",
                example: "remap(25, 0...100, 300...0)"
            ) { parameters in
                let x = parameters.add("x", .dependent("a number or an angle, like the ends of `from`"))
                let from = parameters.add("from", .range)
                let to = parameters.addTrailing("to", .range)
                return { call in
                    let source: Interval = try call[from]
                    let target: Interval = try call[to]
                    guard source.low != source.high else {
                        throw call.argument(from).mustBe("a range with two different ends")
                    }
                    let place: Double = try source.isOfAngles ? call.read(x, as: .degrees) : call.read(x, as: .number)
                    let progress: Double = (place - source.low) / (source.high - source.low)
                    return try call.machine.blend(target.end(target.low), target.end(target.high), progress)
                }
            },
            Builtin(
                .function, "smoothstep", "0 up to `low`, 1 from `high` on, and a smooth rise between.",
                example: "smoothstep(0, 1, 0.25)"
            ) { parameters in
                let low = parameters.add("low", .scalar)
                let high = parameters.add("high", .scalar(like: low))
                let x = parameters.addTrailing("x", .scalar(like: low))
                return { call in
                    let start: Double = try call[low].number
                    let end: Double = try call[high]
                    let place: Double = try call[x]
                    let u: Double =
                        start == end ? (place < start ? 0 : 1) : min(max((place - start) / (end - start), 0), 1)
                    return try Value(finite: u * u * (3 - 2 * u))
                }
            },
            Builtin(
                .function, "stride",
                "A list of numbers or angles in equal steps. It stops before `to`, or reaches `through`.",
                example: "stride(0, 1, by: 0.25)"
            ) { parameters in
                let from = parameters.add("from", .scalar)
                let to = parameters.add("to", .scalar(like: from).optional)
                let by = parameters.addTrailing("by", .scalar(like: from))
                let through = parameters.add("through", .scalar(like: from).optional)
                return { call in
                    let start: Value = try call[from]
                    guard call.isNil(to) != call.isNil(through), let end = try call[to] ?? call[through] else {
                        throw Fault("'stride' needs either 'to' or 'through'", hint: "write stride(0, to: 1, by: 0.25)")
                    }
                    let step: Double = try call[by]
                    guard step != 0 else { throw call.argument(by).mustBe("other than 0") }
                    // Rounding must neither let `to` in nor keep `through` out: 2.1 / 0.3 is a little over 7.
                    let steps: Double = (end - start.number) / step
                    let items: Double =
                        call.isNil(to) ? (steps * (1 + 1e-12)).rounded(.down) + 1 : (steps * (1 - 1e-12)).rounded(.up)
                    let count: Int = Int(min(max(0, items), 0x1p48))
                    try call.machine.spend(count / Cost.copiedItemsPerStep)
                    return try call.arena.list(count: count) { try start.with(start.number + Double($0) * step) }
                }
            },
        ]
    }

}
