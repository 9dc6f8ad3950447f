import CHarfBuzz
import ShapeGeometry

/// A glyph as HarfBuzz chose and placed it, at size 1 with y downward.
struct ShapedGlyph {
    let id: UInt32
    /// The index of the first scalar that it stands for.
    let source: Int
    let advance: Double
    let offset: Point
}

/// What must be the same throughout a run that is shaped in one go.
struct RunStyle: Equatable {
    /// An index into the list of fonts.
    var font: Int
    var script: hb_script_t = HB_SCRIPT_COMMON
    /// The bidirectional embedding level, which is odd for right-to-left text.
    var level: Int8 = 0
    var isTab: Bool = false
}

final class Shaper {
    private let buffer: OpaquePointer? = hb_buffer_create()
    /// Left unset, the language would come from the locale.
    private let language: hb_language_t? = hb_language_from_string("und", -1)

    deinit { hb_buffer_destroy(buffer) }

    /// From left to right. The scalars around the run, within `line`, decide how its ends join.
    func shape(_ scalars: [UInt32], run: Range<Int>, line: Range<Int>, font: Font, style: RunStyle) -> [ShapedGlyph] {
        hb_buffer_clear_contents(buffer)
        scalars[line].withUnsafeBufferPointer {
            hb_buffer_add_utf32(
                buffer, $0.baseAddress, Int32($0.count), UInt32(run.lowerBound - line.lowerBound), Int32(run.count))
        }
        hb_buffer_set_direction(buffer, style.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL)
        hb_buffer_set_script(buffer, style.script)
        hb_buffer_set_language(buffer, language)
        hb_shape(font.handle, buffer, nil, 0)
        guard let infos = hb_buffer_get_glyph_infos(buffer, nil),
            let places = hb_buffer_get_glyph_positions(buffer, nil)
        else { return [] }
        return (0..<Int(hb_buffer_get_length(buffer))).map { (index: Int) in
            ShapedGlyph(
                id: infos[index].codepoint, source: line.lowerBound + Int(infos[index].cluster),
                advance: Double(places[index].x_advance) * font.unit,
                offset: Point(Double(places[index].x_offset), -Double(places[index].y_offset)) * font.unit)
        }
    }

    /// A font may lack a scalar and still draw it: composed with an accent, taken apart, or as a kind of space.
    func canDraw(_ scalars: [UInt32], cluster: Range<Int>, in font: Font) -> Bool {
        scalars[cluster].allSatisfy { font.glyph(for: $0) != nil }
            || shape(scalars, run: cluster, line: cluster, font: font, style: RunStyle(font: 0)).allSatisfy {
                $0.id != 0
            }
    }
}
