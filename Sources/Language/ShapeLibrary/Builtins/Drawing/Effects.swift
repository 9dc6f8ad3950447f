import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var effects: [Builtin] {
        [
            Builtin(
                .modifier, "opacity(a|amount)", "Fades a colour, a gradient, or a graphic as one layer.",
                example: "zstack { circle(radius: 40).offset(x: -20); circle(radius: 40).offset(x: 20) }.opacity(0.5)"
            ) { call in
                let amount: Double = Color.clamped(try call[1].number())
                if call[0].value.kind == .color || call[0].value.kind == .symbol {
                    return try call.arena.value(call[0].color().opacity(amount))
                }
                guard var faded = call[0].value.gradient?.value else {
                    return try call.modify(.effect(.opacity(amount)))
                }
                faded.stops = try call.arena.array(
                    faded.stops.map { GradientStop(color: $0.color.opacity(amount), location: $0.location) })
                return try call.arena.value(.gradient, faded)
            },
            Builtin(
                .modifier, "background(paint|graphic?, alignment: .center, content?)",
                "Draws a paint, a graphic or a block of graphics behind, in the same box.",
                example: "star(radius: 40).fill(white).padding().background(circle().fill(indigo))"
            ) { call in
                try call.modify(.background(call.layer(), alignment: call[2].anchor()))
            },
            Builtin(
                .modifier, "overlay(graphic|paint?, alignment: .center, content?)",
                "Draws a graphic, a paint or a block of graphics in front, in the same box.",
                example:
                    "rectangle(80, 80, corner: 16).fill(blue).overlay(circle(radius: 10).fill(red), alignment: .topRight)"
            ) { call in
                try call.modify(.overlay(call.layer(), alignment: call[2].anchor()))
            },
            Builtin(
                .modifier, "clip(shape?)",
                "Hides what lies outside a shape that is laid out in the same box, or else outside the box.",
                example:
                    "hstack(spacing: 0) { rectangle().fill(red); rectangle().fill(blue) }.frame(100, 100).clip(circle())"
            ) { call in
                try call.modify(.clip(call[1].span == nil ? call.box() : call.graphicOrPaint(1)))
            },
            Builtin(
                .modifier, "mask(graphic)", "Shows a graphic only as far as another one is opaque.",
                example: "star(radius: 80).fill(orange).mask(linearGradient([black, clear]))"
            ) { call in
                try call.modify(.mask(call.graphicOrPaint(1)))
            },
            Builtin(
                .modifier, "shadow(color?, radius: 4, x: 0, y: 0)",
                "Casts a shadow, black at 0.33 opacity unless told otherwise. The radius is the blur's σ.",
                example: "rectangle(100, 60, corner: 12).fill(white).shadow(radius: 8, y: 4)"
            ) { call in
                let color: Color = call[1].isNil ? Color.black.opacity(0.33) : try call[1].color()
                return try call.modify(
                    .effect(.shadow(Stored(color, in: call.arena), radius: call.blurRadius(2), offset: call.pair(3))))
            },
            Builtin(
                .modifier, "blur(radius)", "Blurs a graphic. The radius is the Gaussian's σ.",
                example: "circle(radius: 50).fill(pink).blur(10)"
            ) { call in
                try call.modify(.effect(.blur(call.blurRadius(1))))
            },
            Builtin(
                .modifier, "blend(mode)", "Mixes a graphic with what lies behind it, by one of the CSS blend modes.",
                example:
                    "circle(radius: 50).fill(cyan).offset(x: -25)\ncircle(radius: 50).fill(yellow).offset(x: 25).blend(.multiply)"
            ) { call in
                try call.modify(.effect(.blend(Symbols.blendModes.read(call[1]))))
            },
        ]
    }

    static var meaning: [Builtin] {
        [
            Builtin(
                .modifier, "id(name)", "Names a graphic, for `shape pick` and as an id in SVG.",
                example: #"circle(radius: 20).id("knob")"#
            ) { call in
                try call.modify(.effect(.id(call.storedText(call.words(1)))))
            },
            Builtin(
                .modifier, "label(text)", "Describes a graphic to screen readers, in SVG.",
                example: #"wedge(0deg, 90deg).label("a quarter done")"#
            ) { call in
                try call.modify(.effect(.label(call.storedText(call.words(1)))))
            },
        ]
    }

    static var transitions: [Builtin] {
        [
            Builtin(
                .function, "transition(from, to, progress)",
                "Cross-fades between two graphics. Parts with the same `.matched` id move and resize from one place to the other, above the rest.",
                example:
                    "let dot = circle().fill(red).matched(\"dot\")\ntransition(dot.frame(20, 20).position(40, 40), dot.frame(200, 200), 0.5)"
            ) { call in
                Value(
                    try call.make.transition(call.graphic(call[0]), call.graphic(call[1]), progress: call[2].number()))
            },
            Builtin(
                .modifier, #"matched(id, in: "")"#,
                "Pairs a graphic with the one that has the same id and namespace on the other side of a `transition`. Write a clip or a background before it, so that it travels too.",
                example: #"rectangle().fill(teal).matched(3, in: "photos").frame(80, 80)"#
            ) { call in
                let namespace: String =
                    call[2].value.string == "" ? "" : " in \(try call.machine.source(of: call[2].value))"
                return try call.modify(
                    .matched(key: call.storedText(call.machine.source(of: call[1].value) + namespace)))
            },
        ]
    }
}

extension Call {
    /// A background or an overlay, which comes first or as a block.
    fileprivate func layer() throws -> Graphic {
        guard self[3].isNil else {
            guard self[1].isNil else { throw self[1].mustBe("left out when there is a block") }
            return try graphicOrPaint(3)
        }
        guard !self[1].isNil || self[1].span != nil else { throw self[1].mustBe("a graphic or a paint") }
        return try graphicOrPaint(1)
    }

    /// A blur wider than the largest picture shows nothing, so it can only be a mistake.
    fileprivate func blurRadius(_ index: Int) throws -> Double {
        guard try size(index) <= Double(Picture.largestSide) else {
            throw self[index].mustBe("at most \(Spelling.grouped(Picture.largestSide)), which is the limit")
        }
        return try size(index)
    }
}
