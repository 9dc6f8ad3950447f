import ShapeGeometry
import ShapeInterpreter
import ShapeLayout

extension Library {
    static var outlines: [Builtin] {
        [
            Builtin(
                .modifier, "trim",
                "Keeps a span of the outline, in fractions of its length. On one closed outline the span may wrap past the start.",
                example: "circle(radius: 50).trim(to: 0.7).stroke(blue, width: 10, cap: .round)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let from = parameters.add("from", .number, default: "0")
                let to = parameters.addTrailing("to", .number, default: "1")
                return { call in try call.modify(content, .trim(Trim(from: call[from], to: call[to]))) }
            },
            Builtin(
                .modifier, "inset",
                "Moves an outline, or each side of a box, inward. A negative distance moves it outward.",
                example: "star(radius: 80).stroke(gray)\nstar(radius: 80).inset(8).fill(orange)"
            ) { parameters in
                let subject = parameters.addReceiver(.content.or(.box))
                let by = parameters.addTrailing("by", .number)
                return { call in
                    let distance: Double = try call[by]
                    switch try call[subject] {
                    case .first(let content): return try call.modify(content, .inset(distance))
                    case .second(let box): return try call.value(box.inset(by: distance))
                    }
                }
            },
            Builtin(
                .function, "morph",
                "An outline part of the way from one shape to another. With no paint of its own, it blends theirs.",
                example: "morph(circle(radius: 60), star(radius: 80), 0.5).fill(indigo)"
            ) { parameters in
                let from = parameters.add("a|from", .graphic)
                let to = parameters.add("b|to", .graphic)
                let progress = parameters.addTrailing("progress", .number)
                return { call in Value(try call.make.morph(call[from], call[to], progress: call[progress])) }
            },
            Builtin(
                .modifier, "along",
                "Centres a graphic on an outline, at a fraction of its length. With `orient`, its right side points the way.",
                example:
                    "let track = ellipse(200, 100)\ntrack.stroke(gray)\ncircle(radius: 8).fill(red).along(track, 0.3)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let shape = parameters.add("shape", .graphic)
                let progress = parameters.add("progress", .number)
                let orient = parameters.addTrailing("orient", .boolean, default: "false")
                return { call in
                    try call.modify(content, .along(call[shape], progress: call[progress], orients: call[orient]))
                }
            },
        ]
    }
}
