import CHarfBuzz
import ShapeGeometry

/// A choice of font that is ready for shaping, on one thread.
final class Font {
    let choice: FontChoice
    let handle: OpaquePointer?
    /// The length of one font unit at size 1.
    let unit: Double
    /// At size 1. The descent is positive below the baseline.
    let metrics: (ascent: Double, descent: Double, lineGap: Double)
    /// `GlyphStore` keeps them here: as they are drawn, and without their colours.
    var glyphs: [UInt32: GlyphOutline] = [:]
    var outlines: [UInt32: GlyphOutline] = [:]

    init(_ choice: FontChoice) {
        self.choice = choice
        handle = harfBuzz.hb_font_create(choice.face.handle)
        if !choice.coordinates.isEmpty {
            harfBuzz.hb_font_set_var_coords_design(handle, choice.coordinates, UInt32(choice.coordinates.count))
        }
        var extents: hb_font_extents_t = hb_font_extents_t()
        harfBuzz.hb_font_get_extents_for_direction(handle, HB_DIRECTION_LTR, &extents)
        unit = 1 / Double(max(harfBuzz.hb_face_get_upem(choice.face.handle), 1))
        metrics = (Double(extents.ascender) * unit, -Double(extents.descender) * unit, Double(extents.line_gap) * unit)
    }

    deinit { harfBuzz.hb_font_destroy(handle) }

    var face: FontFace { choice.face }

    var weight: Int { Int(max(0, min(1_000, harfBuzz.hb_style_get_value(handle, HB_STYLE_TAG_WEIGHT)))) }

    var isItalic: Bool {
        harfBuzz.hb_style_get_value(handle, HB_STYLE_TAG_ITALIC) != 0
            || harfBuzz.hb_style_get_value(handle, HB_STYLE_TAG_SLANT_ANGLE) != 0
    }

    func underline(at size: Double) -> TextBlock.Underline {
        func length(_ metric: hb_ot_metrics_tag_t) -> Double {
            var value: hb_position_t = 0
            harfBuzz.hb_ot_metrics_get_position_with_fallback(handle, metric, &value)
            return Double(value) * unit * size
        }
        return TextBlock.Underline(
            offset: -length(HB_OT_METRICS_TAG_UNDERLINE_OFFSET),
            thickness: max(length(HB_OT_METRICS_TAG_UNDERLINE_SIZE), size / 50))
    }

    func glyph(for scalar: UInt32) -> UInt32? {
        var glyph: UInt32 = 0
        return harfBuzz.hb_font_get_nominal_glyph(handle, scalar, &glyph) != 0 ? glyph : nil
    }

    /// At size 1.
    func advance(of scalar: UInt32) -> Double? {
        glyph(for: scalar).map { Double(harfBuzz.hb_font_get_glyph_h_advance(handle, $0)) * unit }
    }

    func path(of glyph: UInt32) -> Path {
        var path: Path = Path()
        withUnsafeMutablePointer(to: &path) { shape_draw_glyph(harfBuzz, handle, glyph, Self.pen, $0) }
        return path.points.allSatisfy(\.isFinite) ? path : Path()
    }

    nonisolated(unsafe) private static let pen: OpaquePointer? = {
        let pen: OpaquePointer? = harfBuzz.hb_draw_funcs_create()
        harfBuzz.hb_draw_funcs_set_move_to_func(
            pen, { _, data, _, x, y, _ in data?.path.move(to: flipped(x, y)) }, nil, nil)
        harfBuzz.hb_draw_funcs_set_line_to_func(
            pen, { _, data, _, x, y, _ in data?.path.line(to: flipped(x, y)) }, nil, nil)
        harfBuzz.hb_draw_funcs_set_quadratic_to_func(
            pen, { _, data, _, x1, y1, x, y, _ in data?.path.quad(to: flipped(x, y), control: flipped(x1, y1)) }, nil,
            nil)
        harfBuzz.hb_draw_funcs_set_cubic_to_func(
            pen,
            { _, data, _, x1, y1, x2, y2, x, y, _ in
                data?.path.cubic(to: flipped(x, y), control1: flipped(x1, y1), control2: flipped(x2, y2))
            }, nil, nil)
        harfBuzz.hb_draw_funcs_set_close_path_func(pen, { _, data, _, _ in data?.path.close() }, nil, nil)
        harfBuzz.hb_draw_funcs_make_immutable(pen)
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
