import CHarfBuzz
import ShapeGeometry

/// A glyph as HarfBuzz chose and placed it, at its run's size with y downward.
struct ShapedGlyph {
    let id: UInt32
    /// The index of the first scalar that it stands for.
    let source: Int
    let advance: Double
    let offset: Point
    /// The tracking to its right.
    var spacing: Double = 0
}

/// What must be the same throughout a run that is shaped in one go.
struct RunStyle: Equatable {
    /// An index into the list of fonts.
    var font: Int
    var size: Double = 1
    var script: hb_script_t = HB_SCRIPT_COMMON
    /// The bidirectional embedding level, which is odd for right-to-left text.
    var level: Int8 = 0
    var isTab: Bool = false
}

final class Shaper {
    /// Tracking would tear their joins.
    private static let cursiveScripts: [hb_script_t] = [
        HB_SCRIPT_ARABIC, HB_SCRIPT_SYRIAC, HB_SCRIPT_MONGOLIAN, HB_SCRIPT_NKO, HB_SCRIPT_MANDAIC, HB_SCRIPT_ADLAM,
        HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI,
    ]

    /// HarfBuzz passes over the whole run for each feature that has a range.
    private static let mostRanges: Int = 32

    private let plans: ShapingPlans = ShapingPlans()
    private let buffer: OpaquePointer? = harfBuzz.hb_buffer_create()
    /// Left unset, the language would come from the locale.
    private let language: hb_language_t? = harfBuzz.hb_language_from_string("und", -1)

    deinit { harfBuzz.hb_buffer_destroy(buffer) }

    /// From left to right, with tracking. Spans that differ only in colour are one run, so they keep their kerning and joins.
    func shape(_ run: Range<Int>, line: Range<Int>, of paragraph: Paragraph, _ table: StyleTable) -> [ShapedGlyph] {
        let style: RunStyle = paragraph.styles[run.lowerBound]
        func shaped(_ features: [hb_feature_t]) -> [ShapedGlyph] {
            shape(
                paragraph.scalars, run: run, line: line, font: table.fonts[style.font], style: style, features: features
            )
        }
        let features: [hb_feature_t] = table.features.map { $0.forShaping() }
        var glyphs: [ShapedGlyph] = shaped(features)
        if table.styles.count > 1, case let edges = Self.joinedEdges(glyphs, in: run, of: paragraph), !edges.isEmpty {
            let ranges: [Range<Int>] = edges.count > Self.mostRanges ? [run] : edges.map { paragraph.clusters[$0] }
            glyphs = shaped(
                features
                    + ranges.flatMap { (range: Range<Int>) in
                        FontFeature.noLigatures.map {
                            $0.forShaping(
                                UInt32(range.lowerBound - line.lowerBound)..<UInt32(range.upperBound - line.lowerBound))
                        }
                    })
        }
        guard table.tracking != 0 else { return glyphs }
        for index in glyphs.indices {
            let cluster: Int = paragraph.owners[glyphs[index].source]
            let isLast: Bool = index + 1 == glyphs.count || paragraph.owners[glyphs[index + 1].source] != cluster
            let isJoined: Bool = Self.cursiveScripts.contains(style.script) && !paragraph.separatesWords(cluster)
            if isLast, !isJoined, !paragraph.isInvisible(cluster) { glyphs[index].spacing = table.tracking }
        }
        return glyphs
    }

    /// The clusters at which a ligature reaches into another span. It could have only one of their colours.
    private static func joinedEdges(_ glyphs: [ShapedGlyph], in run: Range<Int>, of paragraph: Paragraph) -> [Int] {
        let shown: Set<Int> = Set(glyphs.map { paragraph.owners[$0.source] })
        return (paragraph.owners[run.lowerBound]...paragraph.owners[run.upperBound - 1]).dropFirst().filter {
            paragraph.spans[$0] != paragraph.spans[$0 - 1] && !shown.contains($0)
        }
    }

    /// From left to right. The scalars around the run, within `line`, decide how its ends join.
    private func shape(
        _ scalars: [UInt32], run: Range<Int>, line: Range<Int>, font: Font, style: RunStyle,
        features: [hb_feature_t] = []
    ) -> [ShapedGlyph] {
        harfBuzz.hb_buffer_clear_contents(buffer)
        scalars[line].withUnsafeBufferPointer {
            harfBuzz.hb_buffer_add_utf32(
                buffer, $0.baseAddress, Int32($0.count), UInt32(run.lowerBound - line.lowerBound), Int32(run.count))
        }
        harfBuzz.hb_buffer_set_direction(buffer, style.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL)
        harfBuzz.hb_buffer_set_script(buffer, style.script)
        harfBuzz.hb_buffer_set_language(buffer, language)
        plans.shape(buffer, in: font, with: features)
        guard let infos = harfBuzz.hb_buffer_get_glyph_infos(buffer, nil),
            let places = harfBuzz.hb_buffer_get_glyph_positions(buffer, nil)
        else { return [] }
        let unit: Double = font.unit * style.size
        return (0..<Int(harfBuzz.hb_buffer_get_length(buffer))).map { (index: Int) in
            ShapedGlyph(
                id: infos[index].codepoint, source: line.lowerBound + Int(infos[index].cluster),
                advance: Double(places[index].x_advance) * unit,
                offset: Point(Double(places[index].x_offset), -Double(places[index].y_offset)) * unit)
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
