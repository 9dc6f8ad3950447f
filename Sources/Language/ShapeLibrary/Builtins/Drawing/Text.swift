import ShapeInterpreter
import ShapeLayout
import ShapeSyntax
import ShapeSystem
import ShapeText

extension Library {
    static var text: [Builtin] {
        [
            Builtin(
                .function, "text",
                "Text as a shape. `font` is a family, a font file, or a list of them to try in order. A missing font or glyph is an error. With `width`, lines wrap to it.",
                example: #"text("Hello", size: 48, weight: .bold).fill(indigo)"#
            ) { parameters in
                let string = parameters.add("string", .words)
                let size = parameters.add("size", .size, default: "17")
                let font = parameters.add("font", .fontNames, default: #""DejaVu Sans""#)
                let weight = parameters.add("weight", .choice(FontWeight.self), default: ".regular")
                let align = parameters.add("align|alignment", .choice(TextAlignment.self), default: ".center")
                let width = parameters.add("width", .size.optional)
                let italic = parameters.addTrailing("italic", .boolean, default: "false")
                return { call in
                    let words: String = try call[string]
                    let fonts: [Font] = try call.fonts(call[font], weight: call[weight], isItalic: call[italic])
                    try call.machine.spend(Cost.textBlock + words.utf8.count * Cost.shapedByte * fonts.count)
                    let fontSize: Double = try call[size]
                    let alignment: TextAlignment = try call[align]
                    let wrapWidth: Double? = try call[width]
                    let typesetter: Typesetter = call.stage.typesetter ?? Typesetter()
                    call.stage.typesetter = typesetter
                    let block: TextBlock
                    do throws(TextLayoutError) {
                        block = try typesetter.layOut(
                            words, fonts: fonts, size: fontSize, align: alignment, width: wrapWidth)
                    } catch {
                        throw Fault(error.message, at: call.argument(string).span, hint: error.hint)
                    }
                    return Value(
                        try call.make.text(
                            call.arena.keep(block, bytes: 40 * block.glyphs.count), string: call.storedText(words)))
                }
            }
        ]
    }
}

extension ParameterKind where Self == FontNamesKind {
    fileprivate static var fontNames: Self { Self() }
}

/// Gives one part of the argument for each font.
private struct FontNamesKind: ParameterKind {
    var type: ParameterType { ParameterType("a string", "a list of 1 to 64 strings") }

    func read(_ argument: Argument, in call: Call) throws -> [Argument] {
        let names: [Value] = argument.value.list.map(Array.init) ?? [argument.value]
        guard !names.isEmpty, names.count <= 64 else { throw argument.mustBe("a list of 1 to 64 fonts") }
        return names.map(argument.part)
    }
}

extension Call {
    fileprivate func fonts(_ names: [Argument], weight: FontWeight, isItalic: Bool) throws -> [Font] {
        try names.map { (argument: Argument) in
            do {
                return try font(argument, weight: weight, isItalic: isItalic)
            } catch let error as TextLayoutError {
                throw Fault(error.message, at: argument.span, hint: error.hint)
            }
        }
    }

    private func font(_ argument: Argument, weight: FontWeight, isItalic: Bool) throws -> Font {
        let name: String = try argument.string()
        try machine.spend(name.utf8.count * Cost.nameByte)
        let isFile: Bool =
            ["ttf", "otf", "ttc", "otc", "woff", "woff2"].contains(FilePath.extension(of: name)) || name.contains("/")
        guard isFile else { return try stage.files.fonts.font(family: name, weight: weight, italic: isItalic) }
        return try stage.files.load(argument, reading: weight, in: self) { (bytes: [UInt8]) in
            (try Font(file: bytes, name: name, weight: weight), bytes.count)
        }
    }
}
