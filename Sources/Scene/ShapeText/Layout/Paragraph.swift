import CFriBidi
import CHarfBuzz

/// Text with no line end in it, with a font, a size, a script and a direction for each scalar.
struct Paragraph {
    static let softHyphen: UInt32 = 0xAD

    private(set) var scalars: [UInt32] = []
    private(set) var styles: [RunStyle] = []
    /// For each scalar, the index of its cluster.
    private(set) var owners: [Int] = []
    /// What a reader takes for one character, which no line break may split.
    private(set) var clusters: [Range<Int>] = []
    /// For each cluster.
    private(set) var spans: [Int] = []
    /// That of its line end, which gives an empty paragraph its height.
    private var lastSpan: Int = 0
    private var isRightToLeft: Bool = false

    /// The spans are joined first, so that an accent in one stays with its letter in another.
    static func all(in request: TextRequest, _ table: StyleTable, shaper: Shaper) throws(TextLayoutError) -> [Paragraph]
    {
        var paragraphs: [Paragraph] = []
        var current: Paragraph = Paragraph()
        var (span, bytesLeft): (Int, Int) = (0, request.spans[0].text.count)
        for character in String(decoding: request.spans.flatMap(\.text), as: UTF8.self) {
            while bytesLeft <= 0, span + 1 < request.spans.count {
                span += 1
                bytesLeft += request.spans[span].text.count
            }
            bytesLeft -= character.utf8.count
            if character.isNewline {
                paragraphs.append(current.finished(in: span))
                current = Paragraph()
            } else {
                try current.append(character, span: span, table, shaper: shaper)
            }
        }
        return paragraphs + [current.finished(in: span)]
    }

    func scalarRange(of range: Range<Int>) -> Range<Int> {
        range.isEmpty ? 0..<0 : clusters[range.lowerBound].lowerBound..<clusters[range.upperBound - 1].upperBound
    }

    func spans(in range: Range<Int>) -> ArraySlice<Int> { range.isEmpty ? [lastSpan] : spans[range] }

    func firstScalar(of cluster: Int) -> UInt32 { scalars[clusters[cluster].lowerBound] }

    /// Whether it takes no room at the end of a line.
    func isSpace(_ cluster: Int) -> Bool {
        switch firstScalar(of: cluster) {
        case 9, 32, 0x1680, 0x2000...0x2006, 0x2008...0x200B, 0x205F, 0x3000: true
        default: false
        }
    }

    func separatesWords(_ cluster: Int) -> Bool {
        isSpace(cluster) || [0xA0, 0x2007, 0x202F].contains(firstScalar(of: cluster))
    }

    /// A soft hyphen, a joiner or the like.
    func isInvisible(_ cluster: Int) -> Bool {
        firstScalar(of: cluster) >= Paragraph.softHyphen
            && scalars[clusters[cluster]].allSatisfy {
                Unicode.Scalar($0)?.properties.isDefaultIgnorableCodePoint == true
            }
    }

    /// For a line that ends in a soft hyphen.
    mutating func showHyphen(at cluster: Int) { scalars[clusters[cluster].lowerBound] = 0x2D }

    /// Drops the clusters from `cluster` on, and puts `ending` in their place.
    mutating func cut(at cluster: Int, ending: String, span: Int, _ table: StyleTable, shaper: Shaper)
        throws(TextLayoutError)
    {
        let kept: Int = scalarRange(of: 0..<cluster).upperBound
        (scalars, styles, owners) = (Array(scalars[..<kept]), Array(styles[..<kept]), Array(owners[..<kept]))
        (clusters, spans) = (Array(clusters[..<cluster]), Array(spans[..<cluster]))
        for character in ending { try append(character, span: span, table, shaper: shaper) }
        findScripts()
        for index in kept..<scalars.count { styles[index].level = isRightToLeft ? 1 : 0 }
    }

    private mutating func append(_ character: Character, span: Int, _ table: StyleTable, shaper: Shaper)
        throws(TextLayoutError)
    {
        let start: Int = scalars.count
        for scalar in character.unicodeScalars {
            // Control characters have no look, so they become the invisible word joiner.
            let isControl: Bool = scalar.value < 32 || (0x7F...0x9F).contains(scalar.value)
            scalars.append(isControl && scalar != "\t" ? 0x2060 : scalar.value)
        }
        let cluster: Range<Int> = start..<scalars.count
        // Placing accents takes time in the square of their number.
        guard cluster.count <= 64 else {
            throw TextLayoutError(message: "a character in this text has more than 63 accents", span: span)
        }
        let isTab: Bool = scalars[start] == 9
        let font: Int
        if isTab {
            font = table.styles[span].fonts[0]
        } else if scalars[start] == Paragraph.softHyphen {
            // It must be able to show, and should not part the letters around it.
            let choices: [Int] = styles.suffix(1).map(\.font) + table.styles[span].fonts
            font = choices.first { table.fonts[$0].glyph(for: 0x2D) != nil } ?? choices[0]
        } else {
            font = try table.font(for: character, in: span) { shaper.canDraw(scalars, cluster: cluster, in: $0) }
        }
        for _ in cluster {
            styles.append(RunStyle(font: font, size: table.styles[span].size, isTab: isTab))
            owners.append(clusters.count)
        }
        clusters.append(cluster)
        spans.append(span)
    }

    private consuming func finished(in span: Int) -> Paragraph {
        lastSpan = span
        findScripts()
        findDirections()
        return self
    }

    /// Spaces, digits and marks take the script before them, or at the start the one after.
    private mutating func findScripts() {
        let unicode: OpaquePointer? = harfBuzz.hb_unicode_funcs_get_default()
        let own: [hb_script_t?] = scalars.map { (scalar: UInt32) in
            let script: hb_script_t = harfBuzz.hb_unicode_script(unicode, scalar)
            return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN
                ? nil : script
        }
        var current: hb_script_t = own.lazy.compactMap { $0 }.first ?? HB_SCRIPT_COMMON
        for cluster in clusters {
            current = own[cluster.lowerBound] ?? current
            for index in cluster { styles[index].script = current }
        }
    }

    private mutating func findDirections() {
        // Nothing before Hebrew runs from right to left.
        guard scalars.contains(where: { $0 >= 0x590 }) else { return }
        let count: FriBidiStrIndex = FriBidiStrIndex(scalars.count)
        var types: [FriBidiCharType] = Array(repeating: FriBidiCharType(0), count: scalars.count)
        var brackets: [FriBidiBracketType] = Array(repeating: 0, count: scalars.count)
        var levels: [FriBidiLevel] = Array(repeating: 0, count: scalars.count)
        var direction: FriBidiParType = shape_automatic_direction()
        fribidi_get_bidi_types(scalars, count, &types)
        fribidi_get_bracket_types(scalars, count, types, &brackets)
        guard fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, &levels) > 0 else { return }
        for index in styles.indices { styles[index].level = levels[clusters[owners[index]].lowerBound] }
        isRightToLeft = shape_is_right_to_left(direction)
    }

    /// The runs of a line, from left to right.
    func runs(in line: Range<Int>) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        var start: Int = line.lowerBound
        for index in line
        where index + 1 == line.upperBound || styles[index + 1] != styles[index] || styles[index].isTab {
            runs.append(start..<index + 1)
            start = index + 1
        }
        // From the deepest level up, each stretch at that level or deeper turns round.
        for level in stride(from: runs.map { styles[$0.lowerBound].level }.max() ?? 0, to: 0, by: -1) {
            var first: Int = 0
            for index in 0...runs.count where index == runs.count || styles[runs[index].lowerBound].level < level {
                runs[first..<index].reverse()
                first = index + 1
            }
        }
        return runs
    }
}
