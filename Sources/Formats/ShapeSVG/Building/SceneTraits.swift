import ShapeScene

// What SVG can make of each kind of paint and outline. No switch has a default, so a new kind must be given its answer.

extension Paint {
    /// Nil unless it is one colour, which needs no definition and can be split from its alpha.
    var plainColor: Color? {
        switch self {
        case .color(let color): color
        case .gradient, .shader: nil
        }
    }
}

extension Gradient.Geometry {
    /// Whether SVG has such a gradient. Any other is drawn, and shows through a mask.
    var isPaintServer: Bool {
        switch self {
        case .linear, .radial: true
        case .angular: false
        }
    }
}

extension Outline {
    /// Nil unless it is text, which takes an element for each glyph.
    var glyphs: Range<Int>? {
        switch self {
        case .glyphs(let range): range
        case .ellipse, .rectangle, .path: nil
        }
    }
}
