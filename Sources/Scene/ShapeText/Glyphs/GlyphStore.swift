import CHarfBuzz
import ShapeGeometry
import ShapeScene
import ShapeStrings

/// Reads a PNG file within so many bytes of memory, or gives nil.
package typealias PictureDecoder = (_ file: [UInt8], _ memoryLimit: Int) -> Bitmap?

/// The fonts and glyphs that one thread has used.
final class GlyphStore {
    /// Enough for 512 pixels on a side.
    private static let pictureMemory: Int = 6 << 20
    private static let mostLayers: UInt32 = 4_096

    /// About how many points it holds.
    private(set) var weight: Int = 0
    private let decode: PictureDecoder
    private var fonts: [FontChoice: Font] = [:]

    init(decode: @escaping PictureDecoder) { self.decode = decode }

    func removeAll() { (fonts, weight) = ([:], 0) }

    func font(_ choice: FontChoice) -> Font {
        if let known = fonts[choice] { return known }
        let font: Font = Font(choice)
        fonts[choice] = font
        weight += 500
        return font
    }

    func glyph(_ id: UInt32, of font: Font) throws(TextLayoutError) -> GlyphOutline {
        if let known = font.glyphs[id] { return known }
        let plain: GlyphOutline = outline(id, of: font)
        var glyph: GlyphOutline = plain
        var color: GlyphOutline.Colored? = try layers(id, of: font)
        if color == nil { color = try picture(id, of: font) }
        if let color {
            glyph = GlyphOutline(plain.key, path: Path(), color: color)
        } else if plain.isBlank, let kind = font.face.undrawableKind(of: id) {
            // Such a glyph's own outline is drawn if it has one, which is what it is there for.
            throw Self.refusal(kind, in: font)
        }
        font.glyphs[id] = glyph
        return glyph
    }

    static func refusal(_ kind: String, in font: Font) -> TextLayoutError {
        TextLayoutError(
            message: "the font \(font.face.name.quotedAsJSON) has this glyph as \(kind), which cannot be drawn",
            hint: "use a font whose colour glyphs are CBDT or COLRv0, such as the bitmap edition of Noto Color Emoji")
    }

    private func outline(_ id: UInt32, of font: Font) -> GlyphOutline {
        if let known = font.outlines[id] { return known }
        let outline: GlyphOutline = GlyphOutline(GlyphKey(font: font.choice, id: id), path: font.path(of: id))
        font.outlines[id] = outline
        weight += 8 + outline.path.points.count
        return outline
    }

    private func layers(_ id: UInt32, of font: Font) throws(TextLayoutError) -> GlyphOutline.Colored? {
        var count: UInt32 = harfBuzz.hb_ot_color_glyph_get_layers(font.face.handle, id, 0, nil, nil)
        guard count > 0 else { return nil }
        guard count <= Self.mostLayers else { throw Self.refusal("COLR with more than 4,096 layers", in: font) }
        var layers: [hb_ot_color_layer_t] = Array(repeating: hb_ot_color_layer_t(), count: Int(count))
        _ = harfBuzz.hb_ot_color_glyph_get_layers(font.face.handle, id, 0, &count, &layers)
        weight += 4 * layers.count
        return .layers(layers.map { (outline($0.glyph, of: font), font.face.paletteColor($0.color_index)) })
    }

    private func picture(_ id: UInt32, of font: Font) throws(TextLayoutError) -> GlyphOutline.Colored? {
        let file: [UInt8] = [UInt8](consuming: harfBuzz.hb_ot_color_glyph_reference_png(font.handle, id))
        guard !file.isEmpty else { return nil }
        var extents: hb_glyph_extents_t = hb_glyph_extents_t()
        guard harfBuzz.hb_font_get_glyph_extents(font.handle, id, &extents) != 0,
            let bitmap = font.face.picture(of: id, making: { decode(file, Self.pictureMemory) })
        else { throw Self.refusal("a damaged or very large PNG picture", in: font) }
        weight += bitmap.heldBytes / 256
        return .picture(
            bitmap,
            box: Rect(
                origin: Point(Double(extents.x_bearing), -Double(extents.y_bearing)),
                size: Size(Double(extents.width), -Double(extents.height))))
    }
}
