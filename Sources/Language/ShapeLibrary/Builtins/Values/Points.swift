import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension Library {
    static var points: [Builtin] {
        [
            Builtin(
                .function, "polar",
                "The point at a distance and a direction from (0, 0). 0deg is at 3 o'clock.",
                example: "polar(100, 90deg)"
            ) { parameters in
                let radius = parameters.add("radius", .number)
                let angle = parameters.addTrailing("angle", .direction)
                return { call in try call.arena.value(Point.polar(call[radius], call[angle])) }
            },
            Builtin(
                .function, "clock",
                "The point at a fraction of a turn from 12 o'clock, around (0, 0).", example: "clock(0.25, 100)"
            ) { parameters in
                let fraction = parameters.add("fraction", .number)
                let radius = parameters.addTrailing("radius", .number)
                return { call in
                    let turns: Double = try call[fraction]
                    return try call.arena.value(
                        Point.polar(call[radius], (turns - turns.rounded(.down) - 0.25) * 2 * .pi))
                }
            },
            Builtin(.property(of: [.point]), "x", "A point's distance to the right.", example: "(3, 4).x") {
                parameters in
                let point = parameters.addReceiver(.point)
                return { call in Value(try call[point].x) }
            },
            Builtin(.property(of: [.point]), "y", "A point's distance downward.", example: "(3, 4).y") { parameters in
                let point = parameters.addReceiver(.point)
                return { call in Value(try call[point].y) }
            },
            Builtin(.property(of: [.point]), "length", "A point's distance from (0, 0).", example: "(3, 4).length") {
                parameters in
                let point = parameters.addReceiver(.point)
                return { call in try Value(finite: call[point].length) }
            },
            Builtin(.property(of: [.point]), "angle", "A point's direction from (0, 0).", example: "(0, 5).angle") {
                parameters in
                let point = parameters.addReceiver(.point)
                return { call in Value(radians: try call[point].angle) }
            },
            Builtin(
                .property(of: [.point]), "normalized",
                "The point at a distance of 1 in the same direction. (0, 0) stays (0, 0).",
                example: "(3, 4).normalized"
            ) { parameters in
                let point = parameters.addReceiver(.point)
                return { call in try call.arena.value(call[point].direction ?? .zero) }
            },
            Builtin(
                .modifier, "limited", "The point, moved toward (0, 0) until its length is at most this.",
                example: "(30, 40).limited(5)"
            ) { parameters in
                let point = parameters.addReceiver(.point)
                let length = parameters.add("length|to", .number(in: 0...Double.infinity, "0 or more"))
                return { call in
                    let vector: Point = try call[point]
                    let most: Double = try call[length]
                    return vector.length <= most
                        ? call.argument(point).value : try call.arena.value((vector.direction ?? .zero) * most)
                }
            },
            Builtin(
                .modifier, "rotated", "The point, turned clockwise around (0, 0).", example: "(10, 0).rotated(90deg)"
            ) {
                parameters in
                let point = parameters.addReceiver(.point)
                let angle = parameters.add("angle|by", .direction)
                return { call in
                    guard call.argument(point).value.kind != .graphic else {
                        throw Fault("'rotated' turns a point, but this is a graphic", hint: "write .rotate(45deg)")
                            .replacing(call.span, with: "rotate")
                    }
                    let vector: Point = try call[point]
                    let turn: Point = Point.polar(1, try call[angle])
                    return try call.arena.value(turn * vector.x + Point(-turn.y, turn.x) * vector.y)
                }
            },
            measure("dot", "The dot product of two points.") { $0.x * $1.x + $0.y * $1.y },
            measure("cross", "a.x × b.y − a.y × b.x, which is above 0 if `b` lies clockwise from `a`.") {
                $0.x * $1.y - $0.y * $1.x
            },
            measure("distance", "How far apart two points are.") { ($0 - $1).length },
        ]
    }

    private static func measure(_ name: String, _ summary: String, _ formula: @escaping (Point, Point) -> Double)
        -> Builtin
    {
        Builtin(.function, name, summary, example: "\(name)((1, 2), (4, 6))") { parameters in
            let a = parameters.add("a", .point)
            let b = parameters.add("b", .point)
            return { call in try Value(finite: formula(call[a], call[b])) }
        }
    }
}
