import ShapeInterpreter
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var colors: [Builtin] {
        let functions: [Builtin] = [
            Builtin(
                .function, "rgb", "A colour from sRGB channels in 0...1.",
                example: "rgb(1, 0.5, 0)"
            ) { parameters in
                let red = parameters.add("r|red", .channel)
                let green = parameters.add("g|green", .channel)
                let blue = parameters.add("b|blue", .channel)
                let alpha = parameters.addTrailing("alpha|opacity", .number, default: "1")
                return { call in
                    try call.arena.value(
                        Color(red: call[red], green: call[green], blue: call[blue], alpha: call[alpha]))
                }
            },
            Builtin(
                .function, "hsb",
                "A colour from hue, saturation and brightness in 0...1. The hue wraps, and may be an angle.",
                example: "hsb(210deg, 0.6, 0.9)"
            ) { parameters in
                let hue = parameters.add("hue", .hue)
                let saturation = parameters.add("saturation", .channel)
                let brightness = parameters.add("brightness", .channel)
                let alpha = parameters.addTrailing("alpha|opacity", .number, default: "1")
                return { call in
                    try call.arena.value(
                        Color(
                            hue: call[hue], saturation: call[saturation], brightness: call[brightness],
                            alpha: call[alpha]))
                }
            },
            Builtin(
                .function, "oklch",
                "A colour from perceived lightness in 0...1, chroma up to about 0.37, and a hue that is an angle or a fraction of a turn.",
                example: "oklch(0.7, 0.15, 140deg)"
            ) { parameters in
                let lightness = parameters.add("l|lightness", .number)
                let chroma = parameters.add("c|chroma", .number)
                let hue = parameters.add("hue", .hue)
                let alpha = parameters.addTrailing("alpha|opacity", .number, default: "1")
                return { call in
                    try call.machine.spend(Cost.oklchColor)
                    let turns: Double = try call[hue]
                    let radians: Double = (turns - turns.rounded(.down)) * 2 * .pi
                    return try call.arena.value(
                        Color(lightness: call[lightness], chroma: call[chroma], hue: radians, alpha: call[alpha]))
                }
            },
            Builtin(
                .function, "color", "The colour that a string spells, in hex digits or by one of the names below.",
                example: ##"color("#4E79A7")"##
            ) { parameters in
                let string = parameters.addTrailing("string", .scannedString)
                return { call in
                    try call.machine.spend(Cost.namedColor)
                    let text: String = try call[string].trimmed.lowercased()
                    guard let color = Color(notation: text) else {
                        throw call.argument(string).mustBe(
                            ##"a colour such as "#4E79A7", "#f80" or "orange""##,
                            hint: Spelling.suggestion(for: String(text.prefix(40)), among: Color.named.map(\.name)))
                    }
                    return try call.arena.value(color)
                }
            },
            Builtin(
                .modifier, "mix", "A colour part of the way to another.",
                example: "black.mix(blue, by: 0.35)"
            ) { parameters in
                let color = parameters.addReceiver(.color)
                let other = parameters.add("other|with", .color)
                let share = parameters.add("by", .number, default: "0.5")
                let space = parameters.addTrailing("space", .choice(ColorSpace.self), default: ".oklab")
                return { call in
                    try call.machine.spend(Cost.colorMix)
                    return try call.arena.value(call[color].mix(call[other], by: call[share], space: call[space]))
                }
            },
            channel("red", \.red), channel("green", \.green), channel("blue", \.blue), channel("alpha", \.alpha),
        ]
        return functions
            + Color.named.map { (name: String, color: Color) in
                Builtin(.constant, name, "The colour \(color.hex).", example: "circle().fill(\(name))") { _ in
                    { call in try call.arena.value(color) }
                }
            }
    }

    private static func channel(_ name: String, _ read: @escaping (Color) -> Double) -> Builtin {
        Builtin(.property(of: [.color]), name, "A colour's \(name) channel, in 0...1.", example: "orange.\(name)") {
            parameters in
            let color = parameters.addReceiver(.color)
            return { call in Value(read(try call[color])) }
        }
    }
}

extension Color {
    /// A name, or `#` and 3, 4, 6 or 8 hex digits.
    fileprivate init?(notation text: String) {
        if let known = Color(name: text) {
            self = known
            return
        }
        var digits: [Int] = text.dropFirst().compactMap(\.hexDigitValue)
        guard text.first == "#", digits.count == text.utf8.count - 1, [3, 4, 6, 8].contains(digits.count) else {
            return nil
        }
        if digits.count < 6 { digits = digits.flatMap { [$0, $0] } }
        digits += [15, 15]
        func channel(_ index: Int) -> Double { Double(digits[2 * index] * 16 + digits[2 * index + 1]) / 255 }
        self.init(red: channel(0), green: channel(1), blue: channel(2), alpha: channel(3))
    }
}

extension ParameterKind where Self == HueKind {
    fileprivate static var hue: Self { Self() }
}

/// Gives turns.
private struct HueKind: ParameterKind {
    var type: ParameterType { ParameterType("a number of turns", "an angle") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        guard argument.value.isScalar else { throw argument.mustBe("a number or an angle") }
        return argument.value.isNumber ? argument.value.number : argument.value.number / 360
    }
}

extension ParameterKind where Self == ChannelKind {
    fileprivate static var channel: Self { Self() }
}

private struct ChannelKind: ParameterKind {
    var type: ParameterType { ParameterType("a number from 0 to 1") }

    /// No spring overshoots as far as a channel that was written in 0...255 or in percent.
    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        let number: Double = try argument.number()
        if number > 5 {
            call.warn(that: argument, countsAs: 1, hint: "channels run from 0 to 1: divide by 255, or by 100")
        }
        return number
    }
}
