import CFontconfig

/// What fontconfig knows of one face. Only its list is used: its matching would substitute, by each machine's rules.
struct InstalledFace: Sendable {
    let families: [String]
    let path: String
    let index: UInt32
    /// On OpenType's scale of 100 to 900.
    let weight: Int
    let isItalic: Bool
    /// In percent of the normal width.
    let width: Int

    static func all() -> [InstalledFace] {
        guard let configuration = FcInitLoadConfigAndFonts() else { return [] }
        defer { FcConfigDestroy(configuration) }
        guard let set = FcConfigGetFonts(configuration, FcSetSystem)?.pointee else { return [] }
        return (0..<Int(set.nfont)).compactMap { InstalledFace(set.fonts[$0]) }
    }

    /// Nil for a format that HarfBuzz cannot draw, and for a variable font as a whole: its instances are listed too.
    private init?(_ pattern: OpaquePointer?) {
        func text(_ key: String, _ index: Int32 = 0) -> String? {
            var value: UnsafeMutablePointer<FcChar8>?
            return FcPatternGetString(pattern, key, index, &value) == FcResultMatch
                ? value.map { String(cString: $0) } : nil
        }
        func number(_ key: String) -> Int32? {
            var value: Int32 = 0
            return FcPatternGetInteger(pattern, key, 0, &value) == FcResultMatch ? value : nil
        }
        guard let path = text(FC_FILE), let weight = number(FC_WEIGHT),
            ["TrueType", "CFF"].contains(text(FC_FONTFORMAT)),
            !path.lowercased().hasSuffix(".woff"), !path.lowercased().hasSuffix(".woff2")
        else { return nil }
        var families: [String] = []
        while let family = text(FC_FAMILY, Int32(families.count)) { families.append(family) }
        self.families = families
        self.path = path
        self.weight = Int(FcWeightToOpenType(weight))
        index = UInt32(truncatingIfNeeded: number(FC_INDEX) ?? 0)
        isItalic = (number(FC_SLANT) ?? FC_SLANT_ROMAN) != FC_SLANT_ROMAN
        width = Int(number(FC_WIDTH) ?? FC_WIDTH_NORMAL)
    }

    /// Lower is better: a normal width first, then CSS's order of weights, then anything that breaks a tie.
    func rank(for wanted: Int) -> (Int, Int, String, UInt32) {
        let isOnPreferredSide: Bool = wanted > 500 ? weight >= wanted : weight <= (wanted < 400 ? wanted : 500)
        return (abs(width - 100), abs(weight - wanted) + (isOnPreferredSide ? 0 : 1000), path, index)
    }
}
