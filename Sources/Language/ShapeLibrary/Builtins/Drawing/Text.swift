import ShapeInterpreter
import ShapeLayout
import ShapeSyntax
import ShapeSystem
import ShapeText

extension Library {
    static var text: [Builtin] {
        [
            Builtin(
                .function,
                #"text(string, size: 17, font: "DejaVu Sans", weight: .regular, align|alignment: .center, width?, italic: false)"#,
                "Text as a shape. `font` is a family, a font file, or a list of them to try in order. A missing font or glyph is an error. With `width`, lines wrap to it.",
                example: #"text("Hello", size: 48, weight: .bold).fill(indigo)"#, body: makeText)
        ]
    }

    private static func makeText(_ call: Call) throws -> Value {
        let string: String = try call.words(0)
        let fonts: [Font] = try fonts(call)
        try call.machine.spend(100 + string.utf8.count * 20 * fonts.count)
        let (size, align, width): (Double, TextAlignment, Double?) = (
            try call.size(1), try call[4].horizontalAlignment(), try call.optionalSize(5)
        )
        let typesetter: Typesetter = call.stage.typesetter ?? Typesetter()
        call.stage.typesetter = typesetter
        let block: TextBlock
        do {
            block = try typesetter.layOut(string, fonts: fonts, size: size, align: align, width: width)
        } catch {
            throw Fault(error.message, at: call[0].span, hint: error.hint)
        }
        return Value(
            try call.make.text(call.arena.keep(block, bytes: 40 * block.glyphs.count), string: call.storedText(string)))
    }

    private static func fonts(_ call: Call) throws -> [Font] {
        let names: [Value] = call[2].value.list.map(Array.init) ?? [call[2].value]
        guard !names.isEmpty, names.count <= 64 else { throw call[2].mustBe("a list of 1 to 64 fonts") }
        let (weight, isItalic): (FontWeight, Bool) = (try Symbols.weights.read(call[3]), try call[6].boolean())
        do {
            return try names.map(call[2].part).map { (argument: Argument) in
                let name: String = try argument.string()
                try call.machine.spend(name.utf8.count)
                guard
                    ["ttf", "otf", "ttc", "otc", "woff", "woff2"].contains(FilePath.extension(of: name))
                        || name.contains("/")
                else {
                    return try call.stage.files.fonts.font(family: name, weight: weight, italic: isItalic)
                }
                return try call.stage.files.load(argument, reading: weight, in: call) { (bytes: [UInt8]) in
                    (try Font(file: bytes, name: name, weight: weight), bytes.count)
                }
            }
        } catch let error as TextLayoutError {
            throw Fault(error.message, at: call[2].span, hint: error.hint)
        }
    }
}

extension Call {
    /// A string, or a plain value as `print` shows it.
    func words(_ index: Int) throws -> String {
        guard [.string, .number, .angle, .symbol, .boolean, .point, .color].contains(self[index].value.kind) else {
            throw self[index].mustBe("a string or a number")
        }
        return try machine.text(of: self[index].value)
    }
}

extension Argument {
    func horizontalAlignment() throws -> TextAlignment {
        switch Symbols.anchorAliases.match(value) {
        case .leading: .left
        case .trailing: .right
        default: try Symbols.textAlignments.read(self)
        }
    }
}

extension TextAlignment {
    var fraction: Double { self == .left ? 0 : self == .right ? 1 : 0.5 }
}
