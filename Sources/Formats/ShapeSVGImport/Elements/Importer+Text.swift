import ShapeGeometry
import ShapeScene

extension Importer {
    /// Only text whose font is in the file is drawn. Any other would look different on each machine.
    func text(_ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        var pen: Point = .zero
        var letters: [Artwork] = []
        guard try set(element, style, at: &pen, into: &letters) else {
            warn(element, "is not drawn; turn the text into outlines when you export it, or set it with text(…)")
            return nil
        }
        return letters.isEmpty ? nil : Artwork(.layers(letters))
    }

    /// False if it has a letter or a way of placing letters that cannot be drawn.
    private func set(_ run: Element, _ style: Style, at pen: inout Point, into letters: inout [Artwork])
        throws(SVGProblem) -> Bool
    {
        guard style.isDisplayed else { return true }
        pen = Point(style.x(run["x"]) ?? pen.x, style.y(run["y"]) ?? pen.y) + style.point(run["dx"], run["dy"])
        let isPlain: Bool =
            ["x", "y", "dx", "dy"].allSatisfy { run[$0].map { Length($0) != nil } ?? true }
            && style[.textAnchor] ?? "start" == "start"
        let font: GlyphFont? = style[.fontFamily].flatMap { fonts[$0.filter { $0 != "'" && $0 != "\"" }] }
        for child in file.children(of: run) {
            try account.spend(1 + child.text.count + child.attributeBytes, on: run)
            if ["tspan", "textPath", "a", "tref"].contains(child.name) {
                guard child.name == "tspan", try set(child, self.style(of: child, in: style), at: &pen, into: &letters)
                else { return false }
            }
            for letter in String(decoding: child.text, as: UTF8.self).unicodeScalars {
                guard let font, isPlain, let (glyph, advance) = font.glyphs[letter] else {
                    if letter.properties.isWhitespace { continue } else { return false }
                }
                try account.count(1, on: run)
                try account.spend(glyph["d"]?.utf8.count ?? 0, on: run)
                let scale: Double = style.fontSize / font.unitsPerEm
                let path: Path = Path.reading(svgData: glyph["d"] ?? "").path.applying(
                    Transform(scale, 0, 0, -scale, pen.x, pen.y))
                try account.charge(bytes: 17 * path.points.count, on: run)
                if style.isVisible, !path.isEmpty, let artwork = try painted(SharedPath(path), run, style) {
                    letters.append(artwork)
                }
                pen.x += advance * scale
            }
        }
        return true
    }
}
