import ShapeInterpreter
import ShapeLayout
import ShapeScene

extension Library {
    static var pixels: Builtin {
        Builtin(
            .function, "pixels",
            "Takes the box that it is offered, and asks a block for the colour at `x, y`. With counts, these are whole cell numbers, and one count alone makes square cells. Without, they are the centre of each pixel of the output, in the box's coordinates.",
            example: "pixels { x, y in hsb(sin(x / 40) / 4 + sin(y / 30) / 4, 0.7, 1) }"
        ) { parameters in
            let columns = parameters.add("columns", .whole(atLeast: 1, atMost: Picture.largestSide).optional)
            let rows = parameters.add("rows", .whole(atLeast: 1, atMost: Picture.largestSide).optional)
            let smooth = parameters.add("smooth", .boolean, default: "true")
            let color = parameters.addTrailing("color", .block)
            return { call in
                Value(
                    try call.make.pixels(
                        PixelField(
                            call.deferred(call[color]), columns: call[columns], rows: call[rows], isSmooth: call[smooth]
                        )))
            }
        }
    }
}
