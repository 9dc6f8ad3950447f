package enum FontWeight: String, CaseIterable, Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

    /// On OpenType's scale of 100 to 900.
    var number: Int { 100 * ((Self.allCases.firstIndex(of: self) ?? 3) + 1) }
}

package enum TextAlignment: String, CaseIterable, Sendable {
    case left, center, right
}

package struct TextLayoutError: Error, Equatable {
    package var message: String
    package var hint: String?
}
