import ShapeGeometry

/// The geometry of a shape. Ellipses and rectangles keep their kind, for direct coverage and for readable SVG.
package enum Outline: Hashable, Sendable {
    /// Centred on the origin. It starts at 3 o'clock.
    case ellipse(Size)
    /// Centred on the origin, with circular corners of at most half the shorter side. It starts at its top left, or
    /// at the middle of its right edge if the corners are round.
    case rectangle(Size, corner: Double)
    case path(StoredPath)
    /// Some of `Scene.glyphs`, painted as one path.
    case glyphs(Range<Int>)
}

/// A path inside `Scene.paths`. Nodes that share one have the same geometry.
package struct StoredPath: Hashable, Sendable {
    package var verbs: Range<Int32>
    package var points: Range<Int32>
}

package struct PlacedGlyph: Hashable, Sendable {
    /// In font units, with y downward. A scene stores each distinct glyph once.
    package var path: StoredPath
    package var scale: Double
    package var offset: Point

    package init(path: StoredPath, scale: Double, offset: Point) {
        self.path = path
        self.scale = scale
        self.offset = offset
    }

    package var transform: Transform { Transform(scale, 0, 0, scale, offset.x, offset.y) }
}

/// What a reader would copy of some glyphs.
package struct PlacedLetter: Sendable {
    package var text: String
    /// To the canvas, from a plane in which the letter's size is 1 and its baseline starts at the origin.
    package var transform: Transform
    package var width: Double

    package init(text: String, transform: Transform, width: Double) {
        self.text = text
        self.transform = transform
        self.width = width
    }
}
