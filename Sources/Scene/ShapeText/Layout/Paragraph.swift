import CFriBidi
import CHarfBuzz
import ShapeStrings

/// Text with no line end in it, with a font, a script and a direction for each scalar.
struct Paragraph {
    private(set) var scalars: [UInt32] = []
    private(set) var styles: [RunStyle] = []
    /// What a reader takes for one character, which no line break may split.
    private(set) var clusters: [Range<Int>] = []

    init(_ text: Substring, fonts: [Font], shaper: Shaper) throws(TextLayoutError) {
        for character in text {
            let start: Int = scalars.count
            // Control characters have no look, so they become the invisible word joiner.
            scalars += character.unicodeScalars.lazy.map {
                $0 != "\t" && $0.properties.generalCategory == .control ? 0x2060 : $0.value
            }
            let cluster: Range<Int> = start..<scalars.count
            // Placing accents takes time in the square of their number.
            guard cluster.count <= 64 else {
                throw TextLayoutError(message: "a character in this text has more than 63 accents")
            }
            let isTab: Bool = character == "\t"
            guard let font = isTab ? 0 : fonts.firstIndex(where: { shaper.canDraw(scalars, cluster: cluster, in: $0) })
            else { throw Self.missing(character, in: fonts) }
            clusters.append(cluster)
            styles += repeatElement(RunStyle(font: font, isTab: isTab), count: cluster.count)
        }
        findScripts()
        findDirections()
    }

    private static func missing(_ character: Character, in fonts: [Font]) -> TextLayoutError {
        let scalars: [Unicode.Scalar] = Array(character.unicodeScalars)
        let scalar: Unicode.Scalar =
            scalars.first { (scalar: Unicode.Scalar) in fonts.allSatisfy { $0.glyph(for: scalar.value) == nil } }
            ?? scalars[0]
        let name: String = "U+" + scalar.hexDigits + (scalar.properties.name.map { " " + $0 } ?? "")
        let list: String = fonts.map(\.name.quotedAsJSON).joined(separator: ", ")
        return TextLayoutError(
            message: "there is no glyph for \(name) in the font\(fonts.count == 1 ? "" : "s") \(list)",
            hint:
                "add a font that has it to the list in `font:`; `fc-list :charset=\(scalar.hexDigits) family` finds one"
        )
    }

    /// Spaces, digits and marks take the script before them, or at the start the one after.
    private mutating func findScripts() {
        let unicode: OpaquePointer? = hb_unicode_funcs_get_default()
        let own: [hb_script_t?] = scalars.map { (scalar: UInt32) in
            let script: hb_script_t = hb_unicode_script(unicode, scalar)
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
        for index in styles.indices { styles[index].level = levels[index] }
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
