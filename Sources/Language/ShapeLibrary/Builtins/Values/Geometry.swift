import ShapeGeometry
import ShapeInterpreter
import ShapeSystem

extension Library {
    static var geometry: [Builtin] {
        [
            Builtin(
                .function, "polar(radius, angle)",
                "The point at a distance and a direction from (0, 0). 0deg is at 3 o'clock.",
                example: "polar(100, 90deg)"
            ) { call in
                try call.arena.value(Point.polar(call[0].number(), call[1].direction()))
            },
            Builtin(
                .function, "clock(fraction, radius)",
                "The point at a fraction of a turn from 12 o'clock, around (0, 0).", example: "clock(0.25, 100)"
            ) { call in
                let fraction: Double = try call[0].number()
                return try call.arena.value(
                    Point.polar(call[1].number(), (fraction - fraction.rounded(.down) - 0.25) * 2 * .pi))
            },
            Builtin(.property(of: [.point]), "x", "A point's distance to the right.", example: "(3, 4).x") {
                Value(try $0[0].point().x)
            },
            Builtin(.property(of: [.point]), "y", "A point's distance downward.", example: "(3, 4).y") {
                Value(try $0[0].point().y)
            },
            Builtin(.property(of: [.point]), "length", "A point's distance from (0, 0).", example: "(3, 4).length") {
                try Value(finite: $0[0].point().length)
            },
            Builtin(.property(of: [.point]), "angle", "A point's direction from (0, 0).", example: "(0, 5).angle") {
                Value(radians: try $0[0].point().angle)
            },
            Builtin(
                .function, "box(x, y, width, height)", "A box from its top left and its size.",
                example: "box(0, 0, 200, 100).inset(10)"
            ) { call in
                try call.value(
                    Rect(origin: Point(call[0].number(), call[1].number()), size: Size(call.size(2), call.size(3))))
            },
            measure("width", "width", \.width), measure("height", "height", \.height),
            measure("minX", "left side", \.minX), measure("midX", "middle, from the left", \.center.x),
            measure("maxX", "right side", \.maxX),
            measure("minY", "top", \.minY), measure("midY", "middle, from the top", \.center.y),
            measure("maxY", "bottom", \.maxY),
            Builtin(.property(of: [.box]), "center", "A box's middle, as a point.", example: "canvas.center") { call in
                try call.arena.value((call[0].value.box ?? .null).center)
            },
            Builtin(.property(of: [.box]), "size", "A box's width and height, as a point.", example: "canvas.size") {
                call in
                let box: Rect = call[0].value.box ?? .null
                return try call.arena.value(Point(box.width, box.height))
            },
        ]
    }

    private static func measure(_ name: String, _ meaning: String, _ read: @escaping (Rect) -> Double) -> Builtin {
        Builtin(.property(of: [.box]), name, "A box's \(meaning).", example: "canvas.\(name)") { call in
            try Value(finite: read(call[0].value.box ?? .null))
        }
    }
}

extension Call {
    func value(_ box: Rect) throws -> Value {
        guard (box.width + box.height).isFinite else { throw Problems.notFinite }
        return try arena.value(.box, box)
    }
}
