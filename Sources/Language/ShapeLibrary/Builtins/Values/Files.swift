import ShapeCodecs
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Library {
    static var files: [Builtin] {
        [
            Builtin(
                .function, "image",
                "A PNG or JPEG picture that takes the whole box. `.cover` crops it, and `.stretch` distorts it.",
                example: #"image("pictures/dunes.png", fit: .cover).frame(160, 160).clip(circle())"#
            ) { parameters in
                let path = parameters.add("path", .file)
                let fit = parameters.addTrailing("fit", .choice(ImageFit.self), default: ".contain")
                return { call in
                    let fitting: ImageFit = try call[fit]
                    return Value(try call.make.image(call.loadBitmap(call[path]), fit: fitting))
                }
            }
        ]
    }
}

extension Call {
    fileprivate func loadBitmap(_ path: Argument) throws -> Kept<Bitmap> {
        // Its memory is charged where it is shown, which does not depend on what earlier frames have loaded.
        try arena.keep(stage.files.loadImage(path, in: self), bytes: 0)
    }
}
