import ShapeInterpreter
import ShapeScene
import ShapeSystem

extension Library {
    static var colors: [Builtin] {
        let functions: [Builtin] = [
            Builtin(
                .function, "rgb(r|red, g|green, b|blue, alpha|opacity: 1)", "A colour from sRGB channels in 0...1.",
                example: "rgb(1, 0.5, 0)"
            ) { call in
                try call.arena.value(
                    Color(
                        red: call.share(0), green: call.share(1), blue: call.share(2), alpha: call[3].number())
                )
            },
            Builtin(
                .function, "hsb(hue, saturation, brightness, alpha|opacity: 1)",
                "A colour from hue, saturation and brightness in 0...1. The hue wraps, and may be an angle.",
                example: "hsb(210deg, 0.6, 0.9)"
            ) { call in
                try call.arena.value(
                    Color(
                        hue: turns(call[0]), saturation: call.share(1), brightness: call.share(2),
                        alpha: call[3].number()))
            },
            Builtin(
                .function, "oklch(l|lightness, c|chroma, hue, alpha|opacity: 1)",
                "A colour from perceived lightness in 0...1, chroma up to about 0.37, and a hue that is an angle or a fraction of a turn.",
                example: "oklch(0.7, 0.15, 140deg)"
            ) { call in
                try call.machine.spend(12)
                let hue: Double = try turns(call[2])
                return try call.arena.value(
                    Color(
                        lightness: call[0].number(), chroma: call[1].number(),
                        hue: (hue - hue.rounded(.down)) * 2 * .pi, alpha: call[3].number()))
            },
            Builtin(
                .modifier, "mix(other|with, by: 0.5, space: .oklab)", "A colour part of the way to another.",
                example: "black.mix(blue, by: 0.35)"
            ) { call in
                try call.machine.spend(10)
                return try call.arena.value(
                    call[0].color().mix(call[1].color(), by: call[2].number(), space: Symbols.spaces.read(call[3])))
            },
            channel("red", \.red), channel("green", \.green), channel("blue", \.blue), channel("alpha", \.alpha),
        ]
        return functions
            + Color.named.map { (name: String, color: Color) in
                Builtin(.constant, name, "The colour \(color.hex).", example: "circle().fill(\(name))") {
                    try $0.arena.value(color)
                }
            }
    }

    private static func channel(_ name: String, _ read: @escaping (Color) -> Double) -> Builtin {
        Builtin(.property(of: [.color]), name, "A colour's \(name) channel, in 0...1.", example: "orange.\(name)") {
            call in
            Value(read(try call[0].color()))
        }
    }

    @inline(__always) private static func turns(_ hue: Argument) throws -> Double {
        guard hue.value.isScalar else { throw hue.mustBe("a number or an angle") }
        return hue.value.isNumber ? hue.value.number : hue.value.number / 360
    }
}

extension Call {
    /// A channel in 0...1. No spring overshoots as far as a channel that was written in 0...255 or in percent.
    @inline(__always) fileprivate func share(_ index: Int) throws -> Double {
        let number: Double = try self[index].number()
        if number > 5 {
            warn(that: self[index], countsAs: 1, hint: "channels run from 0 to 1: divide by 255, or by 100")
        }
        return number
    }
}
