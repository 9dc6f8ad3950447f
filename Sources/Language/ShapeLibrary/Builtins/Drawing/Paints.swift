import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSystem

extension Library {
    static var paints: [Builtin] {
        [
            Builtin(
                .modifier, "fill",
                "Fills a shape with a colour or a gradient. Paints stack in the order written. On a container, they go to the shapes that have none.",
                example: "circle(radius: 50).fill(yellow).stroke(orange, width: 6)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let paint = parameters.add("paint|color", .paint, default: "black")
                let rule = parameters.addTrailing("rule", .choice(FillRule.self), default: ".nonZero")
                return { call in try call.modify(content, .fill(call[paint], call[rule])) }
            },
            Builtin(
                .modifier, "stroke",
                "Draws a shape's outline. `dash` lists the lengths of dashes and gaps in turn. Only transforms written after a stroke scale its width.",
                example: "rectangle(120, 80).stroke(blue, width: 4, join: .round, dash: [12, 6])"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let paint = parameters.add("paint|color", .paint, default: "black")
                let width = parameters.add("width", .size, default: "1")
                let cap = parameters.add("cap", .choice(LineCap.self), default: ".butt")
                let join = parameters.add("join", .choice(LineJoin.self), default: ".miter")
                let miterLimit = parameters.add(
                    "miterLimit", .number(in: 1...Double.infinity, "1 or more"), default: "10")
                let dash = parameters.add("dash", .dashes, default: "[]")
                let dashPhase = parameters.add("dashPhase", .number, default: "0")
                let align = parameters.addTrailing("align|alignment", .choice(StrokeAlignment.self), default: ".center")
                return { call in
                    let pen: Pen = try Pen(
                        width: call[width], cap: call[cap], join: call[join], miterLimit: call[miterLimit])
                    var recipe: StrokeRecipe = try StrokeRecipe(
                        pen: pen, dashes: call[dash], dashPhase: call[dashPhase], alignment: call[align])
                    recipe.hasDefaultWidth = !call.isWritten(width)
                    return try call.modify(content, .stroke(call[paint], Stored(recipe, in: call.arena)))
                }
            },
            Builtin(
                .modifier, "arrow",
                "Puts heads on a stroke, in its paint. Their tips lie on its ends, also while it is trimmed. `size` is a head's length, by default three widths of the stroke and 5.",
                example: "line((40, 40), (200, 120)).trim(to: 0.8).stroke(blue, width: 3).arrow()"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let start = parameters.add("start", .boolean, default: "false")
                let end = parameters.add("end", .boolean, default: "true")
                let size = parameters.add("size", .size.optional)
                return { call in
                    try call.modify(content, .arrow(Arrow(atStart: call[start], atEnd: call[end], size: call[size])))
                }
            },
        ]
    }
}

extension ParameterKind where Self == DashesKind {
    static var dashes: Self { Self() }
}

/// An odd number of lengths is gone through twice.
struct DashesKind: ParameterKind {
    var type: ParameterType { ParameterType("a list of lengths") }

    func read(_ argument: Argument, in call: Call) throws -> ArenaArray<Double> {
        guard let lengths = argument.value.list else {
            throw argument.mustBe(type.description, hint: "write it as [8, 4]")
        }
        guard !lengths.isEmpty else { return ArenaArray() }
        return try call.arena.array(count: lengths.count * (1 + lengths.count % 2)) { (index: Int) in
            let length: Value = lengths[index % lengths.count]
            guard length.isNumber else { throw argument.part(length).mustBe("made of numbers") }
            return call.size(length.number, in: argument)
        }
    }
}
