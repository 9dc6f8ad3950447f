import ShapeGeometry
import ShapeScene

/// Names a glyph, whatever any cache holds.
package struct GlyphKey: Hashable, Sendable {
    let font: FontChoice
    let id: UInt32
}

/// One glyph's unhinted outline, in font units with y downward. Equal glyphs share one.
package final class GlyphOutline: Sendable {
    package enum Colored: Sendable {
        /// From the back to the front. A layer with no colour takes that of the text.
        case layers([(outline: GlyphOutline, color: Color?)])
        case picture(Bitmap, box: Rect)
    }

    package let key: GlyphKey
    package let path: Path
    package let bounds: Rect
    /// What is drawn in the place of the path.
    package let color: Colored?

    init(_ key: GlyphKey, path: Path, color: Colored? = nil) {
        self.key = key
        self.path = path
        self.color = color
        bounds = path.controlBounds
    }

    /// Colour fonts give their glyphs a point or two, only to set their bounds.
    var isBlank: Bool { Set(path.points).count < 3 }

    var heldBytes: Int {
        switch color {
        case .picture(let bitmap, _): 4 * bitmap.width * bitmap.height
        case .layers(let layers): layers.reduce(0) { $0 + $1.outline.heldBytes }
        case nil: 256 + 32 * path.points.count
        }
    }
}
