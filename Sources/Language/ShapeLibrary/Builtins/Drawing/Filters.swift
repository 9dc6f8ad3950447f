import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var filters: [Builtin] {
        [
            Builtin(
                .modifier, "hueRotation", "Turns the hues of a graphic, as CSS's `hue-rotate` does.",
                example: "circle(radius: 50).fill(orange).hueRotation(120deg)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let angle = parameters.add("angle", .direction)
                return { call in try call.recolor(content, by: ColorMatrix(hueRotation: call[angle])) }
            },
            filter("saturation", "Makes colours more or less vivid: 0 is grey, and 1 changes nothing.", example: "0.3")
            { ColorMatrix(saturation: $0) },
            filter("brightness", "Adds to red, green and blue: 0 changes nothing, and 1 makes white.", example: "0.2") {
                ColorMatrix(slope: 1, intercept: $0)
            },
            filter("contrast", "Moves colours away from mid grey: 0 is grey, and 1 changes nothing.", example: "1.5") {
                ColorMatrix(slope: $0, intercept: (1 - $0) / 2)
            },
            filter("grayscale", "Takes the colour out, by a share in 0...1.", example: "", default: "1") {
                ColorMatrix(saturation: 1 - Color.clamped($0), weights: SIMD3(0.2126, 0.7152, 0.0722))
            },
            filter("invert", "Makes the negative, by a share in 0...1.", example: "", default: "1") {
                ColorMatrix(slope: 1 - 2 * Color.clamped($0), intercept: Color.clamped($0))
            },
            Builtin(
                .modifier, "colorMatrix",
                "Mixes channels by 20 numbers, as in SVG: rows for red, green, blue and alpha, each with the factors of those four and a constant. What is clear stays clear.",
                example:
                    "circle(radius: 50).fill(orange).colorMatrix([0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0])"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let numbers = parameters.add("numbers", .dependent("a list of 20 numbers"))
                return { call in
                    try call.recolor(content, by: ColorMatrix(numbers: call.argument(numbers).numbers(count: 20)))
                }
            },
            Builtin(
                .modifier, "alphaThreshold",
                "Makes a graphic solid where its alpha passes the level, and clear elsewhere, with a smooth edge. After a blur, this makes metaballs.",
                example: "hstack(spacing: 4) { circle(radius: 30); circle(radius: 40) }.blur(12).alphaThreshold()"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let level = parameters.add("level", .number, default: "0.5")
                return { call in try call.modify(content, .effect(.threshold(Color.clamped(call[level])))) }
            },
        ]
    }

    private static func filter(
        _ name: String, _ summary: String, example: String, default usual: String? = nil,
        _ matrix: @escaping (Double) -> ColorMatrix
    )
        -> Builtin
    {
        Builtin(.modifier, name, summary, example: "circle(radius: 50).fill(orange).\(name)(\(example))") {
            parameters in
            let content = parameters.addReceiver(.content)
            let amount = parameters.add("a|amount", .number, default: usual)
            return { call in try call.recolor(content, by: matrix(call[amount])) }
        }
    }
}

extension Call {
    fileprivate func recolor(_ content: Parameter<ContentKind>, by matrix: ColorMatrix) throws -> Value {
        try machine.spend(Cost.colorMatrix)
        return try modify(content, .effect(.colorMatrix(arena.array(matrix.numbers))))
    }
}
