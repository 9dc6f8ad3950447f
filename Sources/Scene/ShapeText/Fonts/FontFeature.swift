import CHarfBuzz

/// An OpenType feature that is turned on or off, or set to one of its alternatives.
package struct FontFeature: Hashable, Sendable {
    /// Those of OpenType's registry that a user may set, but for the numbered ones.
    private static let registered: Set<Substring> = Set(
        """
        aalt afrc c2pc c2sc calt case ccmp chws clig cpsp cswh curs dlig dnom expt frac fwid halt hist hkna hlig hojo hwid \
        ital jp04 jp78 jp83 jp90 kern liga lnum locl mark mgrk mkmk nalt nlck numr onum ordn ornm palt pcap pkna pnum pwid \
        qwid rand rclt rlig ruby salt sinf smcp smpl subs sups swsh titl tnum trad twid unic zero
        """.split(separator: " "))

    static let noLigatures: [FontFeature] = ["-liga", "-clig"].compactMap(FontFeature.init)

    private let code: hb_tag_t
    package let value: UInt32

    /// `tnum`, `-liga` or `salt=2`.
    package init?(_ text: String) {
        var feature: hb_feature_t = hb_feature_t()
        guard text.utf8.count <= 16, !text.contains("["),
            harfBuzz.hb_feature_from_string(text, Int32(text.utf8.count), &feature) != 0
        else { return nil }
        (code, value) = (feature.tag, feature.value)
    }

    package var tag: String { code.letters }

    package var isRegistered: Bool {
        Self.registered.contains(tag[...])
            || (["ss", "cv"].contains(tag.prefix(2)) && tag.count == 4 && tag.dropFirst(2).allSatisfy(\.isNumber))
    }

    func forShaping(_ scalars: Range<UInt32> = 0..<UInt32.max) -> hb_feature_t {
        hb_feature_t(tag: code, value: value, start: scalars.lowerBound, end: scalars.upperBound)
    }
}
