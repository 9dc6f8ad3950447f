import ShapeBooleans
import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSystem

extension Library {
    static var booleans: [Builtin] {
        [
            boolean(
                "union", .union,
                "One shape that covers what either side does. Here and below, both sides are laid out in one box, as in a `zstack`."
            ),
            boolean(
                "intersection", .intersection,
                "What both sides cover. Of an open line on the left, it keeps what lies inside."),
            boolean(
                "subtracting", .subtracting,
                "What the left side covers and the right does not. Of an open line, it keeps what lies outside."),
            boolean("symmetricDifference", .symmetricDifference, "What just one of the two sides covers."),
            Builtin(
                .modifier, "outline", "The edge of a stroke along a shape, as a shape of its own.",
                example: "arc(0deg, 270deg, radius: 60).outline(width: 24, cap: .round).stroke(indigo, width: 2)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let width = parameters.add("width", .size, default: "1")
                let cap = parameters.add("cap", .choice(LineCap.self), default: ".butt")
                let join = parameters.add("join", .choice(LineJoin.self), default: ".miter")
                let dash = parameters.add("dash", .dashes, default: "[]")
                let dashPhase = parameters.add("dashPhase", .number, default: "0")
                let miterLimit = parameters.add(
                    "miterLimit", .number(in: 1...Double.infinity, "1 or more"), default: "10")
                return { call in
                    let stroke: StrokeRecipe = try StrokeRecipe(
                        pen: Pen(width: call[width], cap: call[cap], join: call[join], miterLimit: call[miterLimit]),
                        dashes: call[dash],
                        dashPhase: call[dashPhase], alignment: .center)
                    return try call[content].map { Value(try call.make.outline(of: $0, stroke: stroke)) } ?? .nothing
                }
            },
        ]
    }

    private static func boolean(_ name: String, _ operation: BooleanOperation, _ summary: String) -> Builtin {
        Builtin(
            .modifier, name, summary,
            example: "circle(radius: 60).\(name)(star(radius: 60).offset(x: 50)).stroke(teal, width: 3)"
        ) { parameters in
            let left = parameters.addReceiver(.graphic)
            let right = parameters.addTrailing("other", .graphic.or(.block))
            return { call in
                let other: Graphic =
                    switch try call[right] {
                    case .first(let graphic): graphic
                    case .second: try call.make.layers(call.read(right, as: .children))
                    }
                return Value(try call.make.boolean(operation, call[left], other))
            }
        }
    }
}
