import ShapeCodecs
import ShapeScene
import ShapeText

/// Reads fonts and pictures, and uses what is read.
enum MediaFiles {
    private static let memoryLimit = 8 << 20

    static func setText(in bytes: [UInt8]) {
        guard let font = try? FontFile(bytes: bytes, name: "input").match(FaceStyle(weight: 600), member: nil).font
        else { return }
        let typesetter = Typesetter { try? Bitmap(file: $0, memoryLimit: $1) }
        // Letter by letter too, since one that the font lacks is an error.
        for text in ["A", "B", "😀", "AB A\u{AD}B\nBA"] {
            var request = TextRequest([TextSpan(text, fonts: [font], size: 20, isUnderlined: true)])
            (request.width, request.mostLines, request.smallestScale) = (30, 2, 0.5)
            _ = try? typesetter.layOut(request)
        }
    }

    static func readPicture(_ bytes: [UInt8]) {
        guard let bitmap = try? Bitmap(file: bytes, memoryLimit: memoryLimit) else { return }
        _ = try? ImageSamples(bitmap)
    }
}
