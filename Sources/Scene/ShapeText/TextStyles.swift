package enum FontWeight: String, CaseIterable, Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

    /// On OpenType's scale of 100 to 900.
    package var number: Double { 100 * Double((Self.allCases.firstIndex(of: self) ?? 3) + 1) }
}

/// Which face of a family is wanted.
package struct FaceStyle: Hashable, Sendable {
    /// On OpenType's scale of 1 to 1000.
    var weight: Double
    let isItalic: Bool
    /// The weight is a number or an axis is set, so a variable face is taken before a fixed one.
    let varies: Bool

    package init(weight: Double = 400, isItalic: Bool = false, varies: Bool = false) {
        self.weight = weight
        self.isItalic = isItalic
        self.varies = varies
    }

    package var isRegular: Bool { weight == 400 && !isItalic }

    /// Lower is better, in CSS's order of weights.
    func distance(toWeight other: Int) -> Int {
        let wanted: Int = Int(weight.rounded())
        let isOnPreferredSide: Bool = wanted > 500 ? other >= wanted : other <= (wanted < 400 ? wanted : 500)
        return abs(other - wanted) + (isOnPreferredSide ? 0 : 1000)
    }
}

package enum TextAlignment: String, CaseIterable, Sendable {
    case left, center, right

    package var share: Double { self == .left ? 0 : self == .center ? 0.5 : 1 }
}
