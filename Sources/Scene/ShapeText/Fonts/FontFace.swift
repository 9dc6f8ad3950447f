import CHarfBuzz
import ShapeScene
import ShapeStrings
import ShapeSystem

/// One face of a font file. HarfBuzz's face is made immutable, so threads may share it.
package final class FontFace: Hashable, @unchecked Sendable {
    package struct Axis: Sendable {
        package let tag: String
        package let low: Float
        package let high: Float
        let usual: Float
    }

    /// As the script spells it.
    package let name: String
    package let axes: [Axis]
    let handle: OpaquePointer?
    let hasPictures: Bool
    /// It has colour glyphs and no alphabet.
    let isEmoji: Bool
    let paintedGlyphs: Set<UInt32>
    let pictures: Monitor<(byGlyph: [UInt32: Bitmap], bytes: Int)> = Monitor(([:], 0))
    private let knownFeatures: Monitor<Set<String>?> = Monitor(nil)

    init(in blob: OpaquePointer?, index: UInt32, name: String) throws(TextLayoutError) {
        let face: OpaquePointer? = harfBuzz.hb_face_create(blob, index)
        harfBuzz.hb_face_make_immutable(face)
        func has(_ table: String) -> Bool {
            let blob: OpaquePointer? = harfBuzz.hb_face_reference_table(face, hb_tag_t(tag: table))
            defer { harfBuzz.hb_blob_destroy(blob) }
            return harfBuzz.hb_blob_get_length(blob) > 0
        }
        (self.name, handle) = (name, face)
        let hasOutlines: Bool = ["glyf", "CFF ", "CFF2"].contains(where: has)
        hasPictures = harfBuzz.hb_ot_color_has_png(face) != 0
        paintedGlyphs = Self.paintedGlyphs(
            in: [UInt8](consuming: harfBuzz.hb_face_reference_table(face, hb_tag_t(tag: "COLR"))))
        var count: UInt32 = min(harfBuzz.hb_ot_var_get_axis_count(face), 64)
        var infos: [hb_ot_var_axis_info_t] = Array(repeating: hb_ot_var_axis_info_t(), count: Int(count))
        _ = harfBuzz.hb_ot_var_get_axis_infos(face, 0, &count, &infos)
        axes = infos.map { Axis(tag: $0.tag.letters, low: $0.min_value, high: $0.max_value, usual: $0.default_value) }
        let font: OpaquePointer? = harfBuzz.hb_font_create(face)
        defer { harfBuzz.hb_font_destroy(font) }
        var glyph: UInt32 = 0
        isEmoji =
            (hasPictures || has("COLR") || has("SVG ")) && harfBuzz.hb_font_get_nominal_glyph(font, 65, &glyph) == 0
        guard harfBuzz.hb_face_get_glyph_count(face) > 0, hasOutlines || hasPictures else {
            throw TextLayoutError(
                message: "the font \(name.quotedAsJSON) has no outlines",
                hint: has("EBDT") || has("bdat") ? "it holds only bitmaps for fixed sizes" : "it is damaged")
        }
    }

    deinit { harfBuzz.hb_face_destroy(handle) }

    package static func == (a: FontFace, b: FontFace) -> Bool { a === b }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    /// The tags of its OpenType features.
    package var features: Set<String> {
        knownFeatures.update { (known: inout Set<String>?) in
            let tags: Set<String> = known ?? Set(["GSUB", "GPOS"].flatMap(features(in:)))
            known = tags
            return tags
        }
    }

    private func features(in table: String) -> [String] {
        var count: UInt32 = harfBuzz.hb_ot_layout_table_get_feature_tags(handle, hb_tag_t(tag: table), 0, nil, nil)
        var tags: [hb_tag_t] = Array(repeating: 0, count: Int(count))
        _ = harfBuzz.hb_ot_layout_table_get_feature_tags(handle, hb_tag_t(tag: table), 0, &count, &tags)
        return tags.map(\.letters)
    }

    /// An entry of its `name` table, in English.
    func text(named id: hb_ot_name_id_t) -> String? {
        var count: UInt32 = 256
        var bytes: [CChar] = Array(repeating: 0, count: Int(count))
        _ = harfBuzz.hb_ot_name_get_utf8(handle, id, nil, &count, &bytes)
        return count == 0 ? nil : String(decoding: bytes.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
