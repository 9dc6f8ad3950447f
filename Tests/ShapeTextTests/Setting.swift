import Foundation
import ShapeCodecs
import ShapeScene
import ShapeText

let fontLibrary = FontLibrary()

/// A file of Tests/Fonts.
func fontBytes(_ name: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: #filePath + "/../../Fonts/" + name).standardized))
}

func typeset(_ request: TextRequest) throws -> TextBlock {
    try Typesetter { try? Bitmap(file: $0, memoryLimit: $1) }.layOut(request)
}

/// From the left, at size 40 unless told otherwise.
func layOut(
    _ string: String, _ families: [String] = ["DejaVu Sans"], size: Double = 40, weight: FontWeight = .regular,
    align: TextAlignment = .left, width: Double? = nil
) throws -> TextBlock {
    let fonts = try families.map { try fontLibrary.font(family: $0, FaceStyle(weight: weight.number)) }
    var request = TextRequest([TextSpan(string, fonts: fonts, size: size)])
    (request.align, request.width) = (align, width)
    return try typeset(request)
}
