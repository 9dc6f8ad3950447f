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
                .modifier, "opacity", "Fades a colour, a gradient, or a graphic as one layer.",
                example: "zstack { circle(radius: 40).offset(x: -20); circle(radius: 40).offset(x: 20) }.opacity(0.5)"
            ) { parameters in
                let subject = parameters.addReceiver(.content.or(.paint))
                let amount = parameters.addTrailing("a|amount", .number)
                return { call in
                    let share: Double = Color.clamped(try call[amount])
                    // A symbol can only name a colour, and its error says so.
                    if call.argument(subject).value.kind == .symbol { _ = try call.read(subject, as: .color) }
                    switch try call[subject] {
                    case .first(let content): return try call.modify(content, .effect(.opacity(share)))
                    case .second(let paint): return try call.fade(paint, to: share)
                    }
                }
            },
            Builtin(
                .modifier, "background",
                "Draws a paint, a graphic or a block of graphics behind, in the same box. A block may name `box, ids`, as for `overlay`.",
                example: "star(radius: 40).fill(white).padding().background(circle().fill(indigo))"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let layer = parameters.add("paint|graphic", .layer.optional)
                let alignment = parameters.add("alignment", .anchor, default: ".center")
                let block = parameters.addTrailing("content", .layer.optional)
                return { call in
                    if let annotation = try call.annotation(layer, or: block) {
                        return try call.modify(
                            content, .annotated(annotation, alignment: call[alignment], isBehind: true))
                    }
                    return try call.modify(
                        content, .background(call.layer(layer, or: block), alignment: call[alignment]))
                }
            },
            Builtin(
                .modifier, "overlay",
                "Draws a graphic, a paint or a block of graphics in front, in the same box. A block that names `box, ids` is given that box, and a record with the box of each `.id` in the content.",
                example:
                    "rectangle(80, 80, corner: 16).fill(blue).overlay(circle(radius: 10).fill(red), alignment: .topRight)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let layer = parameters.add("graphic|paint", .layer.optional)
                let alignment = parameters.add("alignment", .anchor, default: ".center")
                let block = parameters.addTrailing("content", .layer.optional)
                return { call in
                    if let annotation = try call.annotation(layer, or: block) {
                        return try call.modify(
                            content, .annotated(annotation, alignment: call[alignment], isBehind: false))
                    }
                    return try call.modify(content, .overlay(call.layer(layer, or: block), alignment: call[alignment]))
                }
            },
            Builtin(
                .modifier, "clip",
                "Hides what lies outside a shape that is laid out in the same box, or else outside the box.",
                example:
                    "hstack(spacing: 0) { rectangle().fill(red); rectangle().fill(blue) }.frame(100, 100).clip(circle())"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let shape = parameters.addTrailing("shape", .layer.optional)
                return { call in
                    try call.modify(content, .clip(call.isWritten(shape) ? call.read(shape, as: .layer) : call.box()))
                }
            },
            Builtin(
                .modifier, "mask", "Shows a graphic only as far as another one is opaque.",
                example: "star(radius: 80).fill(orange).mask(linearGradient([black, clear]))"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let graphic = parameters.addTrailing("graphic", .layer)
                return { call in try call.modify(content, .mask(call[graphic])) }
            },
            Builtin(
                .modifier, "shadow",
                "Casts a shadow, black at 0.33 opacity unless told otherwise. The radius is the blur's σ.",
                example: "rectangle(100, 60, corner: 12).fill(white).shadow(radius: 8, y: 4)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let color = parameters.add("color", .color.optional)
                let radius = parameters.add("radius", .blurRadius, default: "4")
                let x = parameters.add("x", .number.or(.point), default: "0")
                let y = parameters.addTrailing("y", .number, default: "0")
                return { call in
                    let shade: Stored<Color> = try Stored(call[color] ?? Color.black.opacity(0.33), in: call.arena)
                    return try call.modify(
                        content, .effect(.shadow(shade, radius: call[radius], offset: call.point(x, y))))
                }
            },
            Builtin(
                .modifier, "blur", "Blurs a graphic. The radius is the Gaussian's σ.",
                example: "circle(radius: 50).fill(pink).blur(10)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let radius = parameters.addTrailing("radius", .blurRadius)
                return { call in try call.modify(content, .effect(.blur(call[radius]))) }
            },
            Builtin(
                .modifier, "blend",
                "Mixes a graphic with what lies behind it, by one of the CSS blend modes. `.plusLighter` adds light, and `.destinationOut` erases.",
                example:
                    "circle(radius: 50).fill(cyan).offset(x: -25)\ncircle(radius: 50).fill(yellow).offset(x: 25).blend(.multiply)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let mode = parameters.addTrailing("mode", .choice(BlendMode.self))
                return { call in try call.modify(content, .effect(.blend(call[mode]))) }
            },
            Builtin(
                .modifier, "compositingGroup",
                "Makes a graphic one layer, so that blend modes inside it do not reach what lies behind it.",
                example:
                    "zstack { circle(radius: 50).fill(blue); star(radius: 30).blend(.destinationOut) }.compositingGroup()"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                return { call in try call.modify(content, .effect(.opacity(1))) }
            },
            Builtin(
                .modifier, "backdropBlur",
                "Frosted glass: blurs all that was drawn earlier, behind a shape that is laid out in the same box, or else behind the box.",
                example:
                    "star(radius: 80).fill(orange)\nrectangle(120, 60, corner: 16).fill(white.opacity(0.3)).backdropBlur(8, rectangle(corner: 16))"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let radius = parameters.add("radius", .blurRadius)
                let shape = parameters.addTrailing("shape", .layer.optional)
                return { call in
                    try call.modify(
                        content,
                        .glass(call.isNil(shape) ? call.box() : call.read(shape, as: .layer), radius: call[radius]))
                }
            },
        ]
    }

}

extension Call {
    fileprivate func fade(_ paint: Brush, to share: Double) throws -> Value {
        switch paint {
        case .color(let color): return try arena.value(color.opacity(share))
        case .gradient(let gradient):
            var faded: GradientRecipe = gradient.value
            faded.stops = try arena.array(
                faded.stops.map { GradientStop(color: $0.color.opacity(share), location: $0.location) })
            return try arena.value(.gradient, faded)
        }
    }

    /// Nil unless the layer is a block that wants its box, and so must wait for layout.
    fileprivate func annotation(
        _ first: Parameter<OptionalKind<LayerKind>>, or block: Parameter<OptionalKind<LayerKind>>
    ) throws -> BlockHandle? {
        guard isNil(first) != isNil(block), case let layer = argument(isNil(first) ? block : first).value,
            layer.needsArguments
        else { return nil }
        return try deferred(layer)
    }

    /// A background or an overlay, which comes first or as a block.
    fileprivate func layer(_ first: Parameter<OptionalKind<LayerKind>>, or block: Parameter<OptionalKind<LayerKind>>)
        throws -> Graphic
    {
        guard isNil(block) else {
            guard isNil(first) else { throw argument(first).mustBe("left out when there is a block") }
            return try read(block, as: .layer)
        }
        guard !isNil(first) || isWritten(first) else { throw argument(first).mustBe("a graphic or a paint") }
        return try read(first, as: .layer)
    }
}

extension ParameterKind where Self == BlurRadiusKind {
    fileprivate static var blurRadius: Self { Self() }
}

private struct BlurRadiusKind: ParameterKind {
    var type: ParameterType { ParameterType("a number from 0 to \(Spelling.grouped(Picture.largestSide))") }

    /// A blur wider than the largest picture shows nothing, so it can only be a mistake.
    func read(_ argument: Argument, in call: Call) throws -> Double {
        let radius: Double = try SizeKind().read(argument, in: call)
        guard radius <= Double(Picture.largestSide) else {
            throw argument.mustBe("at most \(Spelling.grouped(Picture.largestSide)), which is the limit")
        }
        return radius
    }
}
