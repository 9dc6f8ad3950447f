package struct TextLayoutError: Error, Equatable {
    package var message: String
    package var hint: String?
    /// The span that it is about.
    package var span: Int?
    /// The character that none of that span's fonts has.
    package var missing: Character?
}
