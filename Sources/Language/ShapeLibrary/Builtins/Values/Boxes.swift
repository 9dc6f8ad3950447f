import ShapeGeometry
import ShapeInterpreter
import ShapeScene
import ShapeSystem

extension Library {
    static var boxes: [Builtin] {
        [
            Builtin(
                .function, "box", "A box from its top left and its size.",
                example: "box(0, 0, 200, 100).inset(10)"
            ) { parameters in
                let x = parameters.add("x", .number)
                let y = parameters.add("y", .number)
                let width = parameters.add("width", .size)
                let height = parameters.addTrailing("height", .size)
                return { call in
                    try call.value(Rect(origin: Point(call[x], call[y]), size: Size(call[width], call[height])))
                }
            },
            measure("width", "width", \.width), measure("height", "height", \.height),
            measure("minX", "left side", \.minX), measure("midX", "middle, from the left", \.center.x),
            measure("maxX", "right side", \.maxX),
            measure("minY", "top", \.minY), measure("midY", "middle, from the top", \.center.y),
            measure("maxY", "bottom", \.maxY),
            Builtin(.property(of: [.box]), "center", "A box's middle, as a point.", example: "canvas.center") {
                parameters in
                let box = parameters.addReceiver(.box)
                return { call in try call.arena.value(call[box].center) }
            },
            Builtin(.property(of: [.box]), "size", "A box's width and height, as a point.", example: "canvas.size") {
                parameters in
                let box = parameters.addReceiver(.box)
                return { call in try call.arena.value(Point(call[box].width, call[box].height)) }
            },
        ]
    }

    private static func measure(_ name: String, _ meaning: String, _ read: @escaping (Rect) -> Double) -> Builtin {
        Builtin(.property(of: [.box]), name, "A box's \(meaning).", example: "canvas.\(name)") { parameters in
            let box = parameters.addReceiver(.box)
            return { call in try Value(finite: read(call[box])) }
        }
    }
}

extension Call {
    func value(_ box: Rect) throws -> Value {
        guard (box.width + box.height).isFinite else { throw Problems.notFinite }
        return try arena.value(.box, box)
    }
}
