/// A `font` element, in which dvisvgm keeps the outlines of a formula's letters.
struct GlyphFont {
    var unitsPerEm: Double
    var glyphs: [Unicode.Scalar: (element: Element, advance: Double)] = [:]

    /// By family.
    static func all(in file: SVGFile) -> [String: GlyphFont] {
        func number(_ text: String?) -> Double? { text.flatMap { ValueScanner.numbers(in: $0).first } }
        var fonts: [String: GlyphFont] = [:]
        for element in file.elements where element.name == "font" {
            let children: [Element] = file.children(of: element)
            guard let face = children.first(where: { $0.name == "font-face" }), let family = face["font-family"] else {
                continue
            }
            var font: GlyphFont = GlyphFont(unitsPerEm: max(number(face["units-per-em"]) ?? 1_000, 1))
            for glyph in children where glyph.name == "glyph" {
                guard let letters = glyph["unicode"]?.unicodeScalars, letters.count == 1, let letter = letters.first
                else { continue }
                font.glyphs[letter] = (glyph, number(glyph["horiz-adv-x"] ?? element["horiz-adv-x"]) ?? 0)
            }
            fonts[family] = font
        }
        return fonts
    }
}
