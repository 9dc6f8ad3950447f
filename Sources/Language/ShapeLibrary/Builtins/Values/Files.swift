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

extension Bitmap {
    fileprivate var memory: Int { levels.reduce(encoded.count) { $0 + $1.pixels.count } }
}

extension Call {
    fileprivate func loadBitmap(_ path: Argument) throws -> Kept<Bitmap> {
        let bitmap: Bitmap = try stage.files.load(path, reading: "image", in: self) { (bytes: [UInt8]) in
            let name: String = try path.string()
            do throws(ImageError) {
                let bitmap: Bitmap = try Bitmap(file: bytes, memoryLimit: arena.limit)
                return (bitmap, bitmap.memory)
            } catch {
                throw Fault("cannot read \(name.source): \(error.message)")
            }
        }
        let isNew: Bool = stage.bitmaps.insert(ObjectIdentifier(bitmap)).inserted
        return try arena.keep(bitmap, bytes: isNew ? bitmap.memory : 0)
    }
}
