import CHarfBuzz
import ShapeScene
import ShapeSystem

extension FontFace {
    private static let mostPictureBytes: Int = 512 << 20

    /// From its first palette. Nil stands for the colour of the text.
    func paletteColor(_ index: UInt32) -> Color? {
        var (count, color): (UInt32, hb_color_t) = (1, 0)
        _ = harfBuzz.hb_ot_color_palette_get_colors(handle, 0, index, &count, &color)
        guard index != 0xFFFF, count == 1 else { return nil }
        // HarfBuzz has them as blue, green, red and alpha.
        return Color(rgba: color.byteSwapped << 8 | color & 0xFF)
    }

    /// All threads get the same bitmap, so that a file stores it once.
    func picture(of glyph: UInt32, making make: () -> Bitmap?) -> Bitmap? {
        pictures.update { (pictures: inout (byGlyph: [UInt32: Bitmap], bytes: Int)) in
            if let known = pictures.byGlyph[glyph] { return known }
            guard let bitmap = make() else { return nil }
            if pictures.bytes > Self.mostPictureBytes { pictures = ([:], 0) }
            pictures.byGlyph[glyph] = bitmap
            pictures.bytes += bitmap.heldBytes
            return bitmap
        }
    }

    /// The name of the format, if the glyph is in one that cannot be drawn.
    func undrawableKind(of glyph: UInt32) -> String? {
        if paintedGlyphs.contains(glyph) { return "COLRv1" }
        let document: OpaquePointer? = harfBuzz.hb_ot_color_glyph_reference_svg(handle, glyph)
        defer { harfBuzz.hb_blob_destroy(document) }
        return harfBuzz.hb_blob_get_length(document) > 0 ? "OpenType SVG" : nil
    }

    /// Those of a `COLR` table of version 1, which older versions of HarfBuzz do not read.
    static func paintedGlyphs(in table: [UInt8]) -> Set<UInt32> {
        guard table.number(at: 0, size: 2) > 0, case let list = table.number(at: 14), list > 0 else { return [] }
        return Set(
            (0..<min(table.number(at: list), 65_536)).map { UInt32(table.number(at: list + 4 + 6 * $0, size: 2)) })
    }
}
