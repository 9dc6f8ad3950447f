import ShapeStrings

/// A request's styles, with their fonts opened. Lengths are shares of the largest size.
struct StyleTable {
    struct Style {
        /// Indexes into `fonts`. There is at least one.
        let fonts: [Int]
        let size: Double
    }

    /// Above and below a baseline, and from there to the next line.
    struct Extent {
        var ascent: Double
        var descent: Double
        var gap: Double
    }

    private(set) var fonts: [Font] = []
    /// By span.
    private(set) var styles: [Style] = []
    /// The largest size.
    let unit: Double
    let tracking: Double
    let features: [FontFeature]
    private let lineHeight: Double?

    init(_ request: TextRequest, store: GlyphStore) {
        unit = request.spans.reduce(0) { max($0, $1.size) }
        tracking = unit > 0 ? max(-1e9, min(request.tracking / unit, 1e9)) : 0
        // As in CSS, letters that stand apart form no ligatures unless they are asked for.
        features = (tracking == 0 ? [] : FontFeature.noLigatures) + request.features
        lineHeight = request.lineHeight.map { min($0, 1e9) }
        var places: [FontChoice: Int] = [:]
        for span in request.spans {
            let indexes: [Int] = span.fonts.map { (choice: FontChoice) in
                if let known = places[choice] { return known }
                places[choice] = fonts.count
                fonts.append(store.font(choice))
                return fonts.count - 1
            }
            styles.append(Style(fonts: indexes, size: unit > 0 ? span.size / unit : 0))
        }
    }

    func mainFont(of span: Int) -> Font { fonts[styles[span].fonts[0]] }

    /// Of a line that holds these spans, of which there is at least one.
    func extent(of spans: ArraySlice<Int>) -> Extent {
        var line: Extent = Extent(ascent: -.infinity, descent: -.infinity, gap: -.infinity)
        var previous: Int = -1
        for span in spans where span != previous {
            previous = span
            let (ascent, descent, gap): (Double, Double, Double) = mainFont(of: span).metrics
            let leading: Double = lineHeight.map { ($0 - ascent - descent) / 2 } ?? 0
            let size: Double = styles[span].size
            line.ascent = max(line.ascent, (ascent + leading) * size)
            line.descent = max(line.descent, (descent + leading) * size)
            line.gap = max(line.gap, lineHeight == nil ? gap * size : 0)
        }
        return line
    }

    /// There is a tab stop every eight spaces.
    func tabStop(after x: Double) -> Double {
        let spacing: Double = max(8 * (mainFont(of: 0).advance(of: 32) ?? 0.25) * styles[0].size, 0.01)
        return ((x / spacing + 1e-9).rounded(.down) + 1) * spacing
    }

    /// The first of a span's fonts that can draw a character. An emoji font goes first for an emoji, and last for the rest.
    func font(for character: Character, in span: Int, canDraw: (Font) -> Bool) throws(TextLayoutError) -> Int {
        let own: [Int] = styles[span].fonts
        var found: Int?
        if own.count > 1, own.contains(where: { fonts[$0].face.isEmoji }) {
            found = own.first { fonts[$0].face.isEmoji == character.isEmoji && canDraw(fonts[$0]) }
        }
        guard let index = found ?? own.first(where: { canDraw(fonts[$0]) }) else { throw missing(character, in: span) }
        guard !fonts[index].choice.lacksItalic else {
            throw TextLayoutError(
                message: "the font \(fonts[index].face.name.quotedAsJSON) has no italic face installed",
                hint: "install one, name its file, or set these letters upright: span(…, italic: false)", span: span)
        }
        return index
    }

    private func missing(_ character: Character, in span: Int) -> TextLayoutError {
        let own: [Font] = styles[span].fonts.map { fonts[$0] }
        let scalars: [Unicode.Scalar] = Array(character.unicodeScalars)
        let lacking: Unicode.Scalar? = scalars.first { (scalar: Unicode.Scalar) in
            own.allSatisfy { $0.glyph(for: scalar.value) == nil }
        }
        let name: String =
            lacking.map { "U+" + $0.hexDigits + ($0.properties.name.map { " " + $0 } ?? "") }
            ?? "the sequence " + scalars.map { "U+" + $0.hexDigits }.joined(separator: " ")
        let list: String = own.map(\.face.name.quotedAsJSON).joined(separator: ", ")
        return TextLayoutError(
            message: "there is no glyph for \(name) in the font\(own.count == 1 ? "" : "s") \(list)",
            hint: "no installed font has it; add a font file that does to the list in `font:`", span: span,
            missing: character)
    }
}

extension Character {
    /// Whether Unicode shows it as a colour emoji, and not as a plain symbol.
    var isEmoji: Bool {
        !isASCII && !unicodeScalars.contains("\u{FE0E}")
            && unicodeScalars.contains { $0.properties.isEmojiPresentation || $0 == "\u{FE0F}" || $0 == "\u{20E3}" }
    }
}
