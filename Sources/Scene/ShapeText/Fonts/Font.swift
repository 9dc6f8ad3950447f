import CHarfBuzz
import ShapeGeometry
import ShapeStrings

/// One face at one weight. HarfBuzz's font is made immutable, so threads may share it.
package final class Font: Hashable, @unchecked Sendable {
    package let name: String
    let handle: OpaquePointer?
    /// The length of one font unit at size 1.
    let unit: Double
    /// At size 1. The descent is positive below the baseline.
    let metrics: (ascent: Double, descent: Double, lineGap: Double)

    /// Reads a TrueType or OpenType file. The weight matters only to a variable font.
    package convenience init(file bytes: [UInt8], name: String, weight: FontWeight = .regular) throws(TextLayoutError) {
        if let problem = FontFile.problem(in: bytes) {
            throw TextLayoutError(message: "the font \(name.quotedAsJSON) \(problem)")
        }
        let blob: OpaquePointer? = bytes.withUnsafeBytes {
            hb_blob_create(
                $0.bindMemory(to: CChar.self).baseAddress, UInt32($0.count), HB_MEMORY_MODE_DUPLICATE, nil, nil)
        }
        try self.init(consuming: blob, index: 0, name: name, weight: weight)
    }

    /// As fontconfig counts, the upper half of `index` picks a named instance of a variable font.
    init(consuming blob: OpaquePointer?, index: UInt32, name: String, weight: FontWeight) throws(TextLayoutError) {
        let face: OpaquePointer? = hb_face_create(blob, index & 0xFFFF)
        hb_blob_destroy(blob)
        defer { hb_face_destroy(face) }
        guard hb_face_get_glyph_count(face) > 0, ["glyf", "CFF ", "CFF2"].contains(where: { Self.has($0, face) }) else {
            throw TextLayoutError(
                message: "the font \(name.quotedAsJSON) has no outlines", hint: "it is damaged, or holds only bitmaps")
        }
        self.name = name
        handle = hb_font_create(face)
        if index >> 16 > 0 {
            hb_font_set_var_named_instance(handle, index >> 16 - 1)
        } else if hb_ot_var_has_data(face) != 0 {
            hb_font_set_variations(
                handle, [hb_variation_t(tag: hb_tag_from_string("wght", 4), value: Float(weight.number))], 1)
        }
        hb_font_make_immutable(handle)
        var extents: hb_font_extents_t = hb_font_extents_t()
        hb_font_get_extents_for_direction(handle, HB_DIRECTION_LTR, &extents)
        unit = 1 / Double(max(hb_face_get_upem(face), 1))
        metrics = (Double(extents.ascender) * unit, -Double(extents.descender) * unit, Double(extents.line_gap) * unit)
    }

    deinit { hb_font_destroy(handle) }

    package static func == (a: Font, b: Font) -> Bool { a === b }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    private static func has(_ table: String, _ face: OpaquePointer?) -> Bool {
        let blob: OpaquePointer? = hb_face_reference_table(face, hb_tag_from_string(table, 4))
        defer { hb_blob_destroy(blob) }
        return hb_blob_get_length(blob) > 0
    }

    func glyph(for scalar: UInt32) -> UInt32? {
        var glyph: UInt32 = 0
        return hb_font_get_nominal_glyph(handle, scalar, &glyph) != 0 ? glyph : nil
    }

    /// At size 1.
    var spaceWidth: Double { glyph(for: 32).map { Double(hb_font_get_glyph_h_advance(handle, $0)) * unit } ?? 0.25 }

    func outline(of glyph: UInt32) -> Path {
        var path: Path = Path()
        withUnsafeMutablePointer(to: &path) { shape_draw_glyph(handle, glyph, Self.pen, $0) }
        return path.points.allSatisfy(\.isFinite) ? path : Path()
    }

    nonisolated(unsafe) private static let pen: OpaquePointer? = {
        let pen: OpaquePointer? = hb_draw_funcs_create()
        hb_draw_funcs_set_move_to_func(pen, { _, data, _, x, y, _ in data?.path.move(to: flipped(x, y)) }, nil, nil)
        hb_draw_funcs_set_line_to_func(pen, { _, data, _, x, y, _ in data?.path.line(to: flipped(x, y)) }, nil, nil)
        hb_draw_funcs_set_quadratic_to_func(
            pen, { _, data, _, x1, y1, x, y, _ in data?.path.quad(to: flipped(x, y), control: flipped(x1, y1)) }, nil,
            nil)
        hb_draw_funcs_set_cubic_to_func(
            pen,
            { _, data, _, x1, y1, x2, y2, x, y, _ in
                data?.path.cubic(to: flipped(x, y), control1: flipped(x1, y1), control2: flipped(x2, y2))
            }, nil, nil)
        hb_draw_funcs_set_close_path_func(pen, { _, data, _, _ in data?.path.close() }, nil, nil)
        hb_draw_funcs_make_immutable(pen)
        return pen
    }()
}

private func flipped(_ x: Float, _ y: Float) -> Point { Point(Double(x), 0 - Double(y)) }

extension UnsafeMutableRawPointer {
    /// The path that HarfBuzz is drawing into.
    fileprivate var path: Path {
        unsafeAddress { UnsafePointer(assumingMemoryBound(to: Path.self)) }
        nonmutating unsafeMutableAddress { assumingMemoryBound(to: Path.self) }
    }
}
