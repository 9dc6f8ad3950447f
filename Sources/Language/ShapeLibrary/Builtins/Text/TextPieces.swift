import ShapeInterpreter
import ShapeLayout
import ShapeSystem
import ShapeText

extension Library {
    static var textPieces: [Builtin] {
        [
            pieces(
                "letters", .letter,
                "Gives a block each letter of a text, with its index and their count. What the block makes of it is centred where the letter was. Spaces do not count.",
                example:
                    #"text("Wave", size: 48).letters { letter, index in letter.offset(y: 8 * sin(4 * t + index)) }"#),
            pieces(
                "words", .word, "As `.letters`, for each word with its punctuation.",
                example:
                    #"text("One by one", size: 32).words { word, index in word.opacity(tween(0, 1, delay: index * 0.3s)) }"#
            ),
            pieces(
                "lines", .line, "As `.letters`, for each line once the text is wrapped.",
                example: #"text("Left\nRight", size: 32).lines { line, index in line.offset(x: 40 * index) }"#),
            Builtin(
                .modifier, "onPath",
                "Stands a text's letters on an outline, from a fraction of its length on. `align` says which part of the text lies there. It takes the box offered, and lays the outline out in it.",
                example:
                    #"text("Round and round", size: 24).onPath(circle(radius: 70), progress: 0.75, align: .center)"#
            ) { parameters in
                let text = parameters.addReceiver(.dependent("a `text`"))
                let shape = parameters.add("shape", .graphic)
                let progress = parameters.add("progress", .number, default: "0")
                let align = parameters.add("align|alignment", .choice(TextAlignment.self), default: ".left")
                return { call in
                    if call.isNil(text) { return .nothing }
                    guard let graphic = try call[text].graphic, graphic.isBendable else {
                        throw call.argument(text).mustBe(
                            "a text",
                            hint:
                                "write backgrounds, clips and .position after .onPath; move other graphics with .along")
                    }
                    return try call.modify(
                        graphic, .onPath(call[shape], progress: call[progress], anchor: call[align].share))
                }
            },
        ]
    }

    private static func pieces(_ name: String, _ unit: TextUnit, _ summary: String, example: String) -> Builtin {
        Builtin(.modifier, name, summary, example: example) { parameters in
            let text = parameters.addReceiver(.dependent("a `text`, or a piece of one"))
            let content = parameters.addTrailing("content", .block)
            return { call in
                if call.isNil(text) { return .nothing }
                let pieces: Graphic? = try call[text].graphic?.replacingCore(in: call.arena) { (core: Graphic) in
                    try core.text.map { try call.make.pieces(unit, of: $0, call.deferred(call[content])) }
                }
                guard let pieces else {
                    throw call.argument(text).mustBe(
                        "a text",
                        hint: call.argument(text).value.kind == .string
                            ? "make one with text(…), or split a string with .split(…)"
                            : "to split pieces again, do it inside the block: .words { $0.letters { … } }")
                }
                return Value(pieces)
            }
        }
    }
}
