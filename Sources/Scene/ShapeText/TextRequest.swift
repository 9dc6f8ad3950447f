/// A stretch of text in one style. Its colour is not part of it, so that a colour can change without new typesetting.
package struct TextSpan: Hashable, Sendable {
    /// Not a string, which would equal its other spellings in Unicode.
    package var text: [UInt8]
    /// Each character takes the first that has it, and the first sets the height of a line.
    package var fonts: [FontChoice]
    package var size: Double
    package var isUnderlined: Bool

    package init(_ text: String, fonts: [FontChoice], size: Double, isUnderlined: Bool = false) {
        self.text = Array(text.utf8)
        self.fonts = fonts
        self.size = size > 0 ? min(size, 1e290) : 0
        self.isUnderlined = isUnderlined
    }
}

/// All that decides how a block of text is set.
package struct TextRequest: Hashable, Sendable {
    package var spans: [TextSpan]
    package var align: TextAlignment = .center
    /// After each character.
    package var tracking: Double = 0
    /// As a multiple of the size. Nil takes the font's own.
    package var lineHeight: Double?
    package var features: [FontFeature] = []
    /// Lines wrap to it, and the block is that wide. Without it, the block is as wide as its longest line.
    package var width: Double?
    package var height: Double?
    package var mostLines: Int?
    /// How far all may shrink in order to fit.
    package var smallestScale: Double = 1

    package init(_ spans: [TextSpan]) { self.spans = spans }

    package var byteCount: Int { spans.reduce(0) { $0 + $1.text.count } }
}
