import ShapeCodecs
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeStrings
import ShapeSyntax
import ShapeSystem
import ShapeText

extension Library {
    static var text: [Builtin] {
        [
            Builtin(
                .function, "text",
                "Text as a shape, from a string or a list of strings and spans. `font` is a family, a font file, or a list of them to try in order. A missing font or glyph is an error. Lines wrap to `width`. Text that does not fit `width`, `height` and `lines` shrinks as far as `minSize`, and then ends in an ellipsis.",
                example: #"text("Hello", size: 48, weight: .bold, tracking: 2).fill(indigo)"#
            ) { parameters in
                let string = parameters.add("string", .spans)
                let size = parameters.add("size", .size, default: "17")
                let font = parameters.add("font", .fontNames, default: #""DejaVu Sans""#)
                let weight = parameters.add("weight", .weight, default: ".regular")
                let align = parameters.add("align|alignment", .choice(TextAlignment.self), default: ".center")
                let width = parameters.add("width", .size.optional)
                let italic = parameters.addTrailing("italic", .boolean, default: "false")
                let tracking = parameters.add("tracking", .number, default: "0")
                let lineHeight = parameters.add("lineHeight", .size.optional)
                let features = parameters.add("features", .features, default: "[]")
                let axes = parameters.add("axes", .axes, default: "[:]")
                let height = parameters.add("height", .size.optional)
                let lines = parameters.add("lines", .whole(atLeast: 1).optional)
                let minSize = parameters.add("minSize", .size.optional)
                return { call in
                    let spans: [(text: String, style: SpanStyle)] = try call[string]
                    let base: TextStyle = try TextStyle(
                        fonts: call[font], weight: call[weight], isItalic: call[italic], size: call[size],
                        axes: call[axes])
                    var request: TextRequest = try TextRequest(call.resolve(spans, in: base))
                    (request.align, request.tracking) = try (call[align], call[tracking])
                    (request.lineHeight, request.features) = try (call[lineHeight], call[features])
                    (request.width, request.height, request.mostLines) = try (call[width], call[height], call[lines])
                    if let least = try call[minSize] {
                        let usual: Double =
                            spans.contains { $0.style.size == nil }
                            ? base.size : spans.compactMap(\.style.size).max() ?? 0
                        if least < usual { request.smallestScale = least / usual }
                        if request.width == nil, request.height == nil {
                            call.warn(
                                "'minSize' does nothing here", about: call.argument(minSize),
                                hint: "give the text a `width` or a `height` to fit")
                        }
                    }
                    try call.check(base.axes, at: call.argument(axes), in: request)
                    try call.check(request.features, at: call.argument(features), in: request)
                    let block: TextBlock = try call.typeset(
                        request, spans.map(\.style), base, at: call.argument(string))
                    if block.overflows {
                        call.warn(
                            aboutData: "this text does not fit, even as one line with an ellipsis",
                            hint: "give it more room, or a smaller `minSize`")
                    }
                    let brushes: [Brush?] = spans.contains { $0.style.brush != nil } ? spans.map(\.style.brush) : []
                    let use: TextUse = try TextUse(
                        call.arena.keep(block, bytes: block.heldBytes),
                        string: call.arena.array(request.spans.flatMap(\.text)), brushes: call.arena.array(brushes))
                    return Value(try call.make.text(use))
                }
            },
            Builtin(
                .function, "span",
                "A stretch of a `text` with its own style. What it leaves out comes from the text. Its colour takes the place of the text's fill.",
                example: #"text([span("let", pink, weight: .bold), " x = ", span("1", underline: true)], size: 32)"#
            ) { parameters in
                let string = parameters.add("string", .words)
                let color = parameters.add("color|paint", .paint.optional)
                let size = parameters.add("size", .size.optional)
                let weight = parameters.add("weight", .weight.optional)
                let italic = parameters.add("italic", .boolean.optional)
                let font = parameters.add("font", .fontNames.optional)
                let underline = parameters.add("underline", .boolean, default: "false")
                return { call in
                    let words: String = try call[string]
                    try call.machine.spend(Cost.span + words.utf8.count / Cost.copiedBytesPerStep)
                    let style: SpanStyle = try SpanStyle(
                        brush: call[color], size: call[size], weight: call[weight], isItalic: call[italic],
                        fonts: call[font].map { try call.arena.array($0.map(\.value)) }, isUnderlined: call[underline],
                        place: call.span)
                    return try call.arena.value(.span, StyledSpan(text: call.storedText(words), style: style))
                }
            },
        ]
    }
}

extension Call {
    fileprivate func typeset(_ request: TextRequest, _ styles: [SpanStyle], _ base: TextStyle, at string: Argument)
        throws
        -> TextBlock
    {
        let fitting: Int = request.smallestScale < 1 ? Cost.fittedByte : 0
        try machine.spend(
            request.spans.reduce(Cost.textBlock) { $0 + $1.text.count * (Cost.shapedByte * $1.fonts.count + fitting) })
        let levels: LevelCache = stage.files.levels
        let typesetter: Typesetter =
            stage.typesetter ?? Typesetter { try? Bitmap(file: $0, memoryLimit: $1, cache: levels) }
        stage.typesetter = typesetter
        let block: TextBlock
        do throws(TextLayoutError) {
            block = try typesetter.layOut(request)
        } catch {
            let style: SpanStyle = error.span.map { styles[$0] } ?? SpanStyle()
            let names: [Value] = style.fonts.map(Array.init) ?? base.fonts.map(\.value)
            let hint: String? = error.missing.flatMap(stage.files.fonts.family(having:)).map { (family: String) in
                "\(family.source) has it: write font: [\((names.compactMap(\.string?.source) + [family.source]).joined(separator: ", "))]"
            }
            throw Fault(error.message, at: style.place ?? string.span, hint: hint ?? error.hint)
        }
        for (glyph, bytes) in block.heavyGlyphs where stage.paid.glyphs[arena.epoch, default: []].insert(glyph).inserted
        {
            try machine.spend(bytes / Cost.glyphBytesPerStep)
            try arena.charge(bytes)
        }
        return block
    }
}
