import ShapeInterpreter
import ShapeLayout

/// The modifiers that name a graphic, and the transitions that pair graphics by name.
extension Library {
    static var meaning: [Builtin] {
        [
            Builtin(
                .modifier, "id", "Names a graphic, for `shape pick` and as an id in SVG.",
                example: #"circle(radius: 20).id("knob")"#
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let name = parameters.addTrailing("name", .words)
                return { call in try call.modify(content, .effect(.id(call.storedText(call[name])))) }
            },
            Builtin(
                .modifier, "label", "Describes a graphic to screen readers, in SVG.",
                example: #"wedge(0deg, 90deg).label("a quarter done")"#
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let text = parameters.addTrailing("text", .words)
                return { call in try call.modify(content, .effect(.label(call.storedText(call[text])))) }
            },
        ]
    }

    static var transitions: [Builtin] {
        [
            Builtin(
                .function, "transition",
                "Cross-fades between two graphics. Parts with the same `.matched` id move and resize from one place to the other, above the rest.",
                example:
                    "let dot = circle().fill(red).matched(\"dot\")\ntransition(dot.frame(20, 20).position(40, 40), dot.frame(200, 200), 0.5)"
            ) { parameters in
                let from = parameters.add("from", .graphic)
                let to = parameters.add("to", .graphic)
                let progress = parameters.addTrailing("progress", .number)
                return { call in Value(try call.make.transition(call[from], call[to], progress: call[progress])) }
            },
            Builtin(
                .modifier, "matched",
                "Pairs a graphic with the one that has the same id and namespace on the other side of a `transition`. Write a clip or a background before it, so that it travels too.",
                example: #"rectangle().fill(teal).matched(3, in: "photos").frame(80, 80)"#
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let id = parameters.add("id", .any)
                let namespace = parameters.addTrailing("in", .any, default: #""""#)
                return { call in
                    let space: Value = try call[namespace]
                    for part in [call.argument(id), call.argument(namespace)] where part.value.isFunction {
                        call.warn(
                            "\(part.subject) is a block, which never runs", about: part,
                            hint: "give a string or a number")
                    }
                    let suffix: String = space.string == "" ? "" : " in \(try call.machine.source(of: space))"
                    let key: String = try call.machine.source(of: call[id]) + suffix
                    return try call.modify(content, .matched(key: call.storedText(key)))
                }
            },
        ]
    }
}
