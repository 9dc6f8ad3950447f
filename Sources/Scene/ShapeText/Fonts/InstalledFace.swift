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

    /// Of a variable font's named instances, from 1. It is 0 for any other face.
    var instance: UInt32 { index >> 16 }

    static func all(having scalars: [Unicode.Scalar] = []) -> [InstalledFace] {
        guard let configuration = fontconfig.FcInitLoadConfigAndFonts() else { return [] }
        defer { fontconfig.FcConfigDestroy(configuration) }
        guard let set = fontconfig.FcConfigGetFonts(configuration, FcSetSystem)?.pointee else { return [] }
        return (0..<Int(set.nfont)).map { set.fonts[$0] }.filter { (pattern: OpaquePointer?) in
            var characters: OpaquePointer?
            _ = fontconfig.FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters)
            return scalars.allSatisfy { fontconfig.FcCharSetHasChar(characters, $0.value) != 0 }
        }.compactMap(InstalledFace.init)
    }

    /// Nil for a format that HarfBuzz cannot draw, and for a variable font as a whole: its instances are listed too.
    private init?(_ pattern: OpaquePointer?) {
        func text(_ key: String, _ index: Int32 = 0) -> String? {
            var value: UnsafeMutablePointer<FcChar8>?
            return fontconfig.FcPatternGetString(pattern, key, index, &value) == FcResultMatch
                ? value.map { String(cString: $0) } : nil
        }
        func number(_ key: String) -> Int32? {
            var value: Int32 = 0
            return fontconfig.FcPatternGetInteger(pattern, key, 0, &value) == FcResultMatch ? value : nil
        }
        guard let path = text(FC_FILE), let weight = number(FC_WEIGHT),
            ["TrueType", "CFF"].contains(text(FC_FONTFORMAT)),
            !path.lowercased().hasSuffix(".woff"), !path.lowercased().hasSuffix(".woff2")
        else { return nil }
        var families: [String] = []
        while let family = text(FC_FAMILY, Int32(families.count)) { families.append(family) }
        self.families = families
        self.path = path
        self.weight = Int(fontconfig.FcWeightToOpenType(weight))
        index = UInt32(truncatingIfNeeded: number(FC_INDEX) ?? 0)
        isItalic = (number(FC_SLANT) ?? FC_SLANT_ROMAN) != FC_SLANT_ROMAN
        width = Int(number(FC_WIDTH) ?? FC_WIDTH_NORMAL)
    }

    /// Lower is better: a normal width first, then CSS's order of weights, then anything that breaks a tie.
    func rank(for style: FaceStyle) -> (Int, Int, String, UInt32) {
        (abs(width - 100), style.distance(toWeight: weight), path, index)
    }
}
