import ShapeScene

package struct LayoutError: Error {
    package let message: String
    package let origin: SourceMark
    package let hint: String?
    package let other: (message: String, origin: SourceMark)?

    init(_ message: String, at origin: SourceMark, hint: String? = nil, other: (String, SourceMark)? = nil) {
        self.message = message
        self.origin = origin
        self.hint = hint
        self.other = other
    }

    static func tooDeep(at origin: SourceMark, hint: String) -> LayoutError {
        LayoutError("graphics are nested more than 1,024 deep, which is the limit", at: origin, hint: hint)
    }

    static func tooLarge(at origin: SourceMark) -> LayoutError {
        LayoutError("this graphic is too large: its coordinates pass the limit of about 1.8e308", at: origin)
    }
}
