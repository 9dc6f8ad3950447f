import ShapeGeometry
import ShapeScene

/// An attribute's value. Numbers keep all their digits, beside the count of decimals worth writing.
package enum SVGValue: Hashable, Sendable {
    /// Escaped when it is written.
    case text(String)
    case number(Double, decimals: Int)
    case numbers([Double], decimals: Int)
    /// 0xRRGGBB.
    case color(UInt32)
    /// `decimals` is for the translation, and `linearDecimals` for the other four numbers.
    indirect case transform(Transform, decimals: Int, linearDecimals: Int)
    indirect case path(Path, decimals: Int)
    case points([Point], decimals: Int)
    /// A generated id, by its number in the document.
    case id(Int)
    /// `#id`
    case link(Int)
    /// `url(#id)`
    case url(Int)
    case image(EmbeddedImage)
    /// Written already.
    case verbatim([UInt8])

    static func color(of color: Color) -> SVGValue { .color(color.rgba >> 8) }

    /// Nil for the default of 1.
    static func opacity(_ alpha: Double) -> SVGValue? { alpha < 0.9995 ? .number(max(alpha, 0), decimals: 3) : nil }

    static var userSpace: SVGValue { .text("userSpaceOnUse") }

    var footprint: Int {
        switch self {
        case .text(let text): text.utf8.count
        case .numbers(let numbers, _): 32 + numbers.count * 8
        case .verbatim(let bytes): 32 + bytes.count
        case .transform: 80
        case .path(let path, _): 112 + path.points.count * 17
        case .points(let points, _): 32 + points.count * 16
        // A file's pixels are shared by all frames, and paid for elsewhere.
        case .image(let image): image.bitmap.digest == nil ? 0 : image.bitmap.heldBytes
        case .number, .color, .id, .link, .url: 0
        }
    }
}

/// Comparing never reads pixels.
package struct EmbeddedImage: Hashable, Sendable {
    package let bitmap: Bitmap
    package let halvings: Int

    func file(for origin: SourceMark) throws(LimitError) -> [UInt8] {
        do { return try bitmap.source.encoded(halvings: halvings) } catch { throw LimitError(error, at: origin) }
    }

    package static func == (a: EmbeddedImage, b: EmbeddedImage) -> Bool {
        (a.bitmap === b.bitmap || a.bitmap.digest != nil && a.bitmap.digest == b.bitmap.digest)
            && a.halvings == b.halvings
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(bitmap.key) }
}
