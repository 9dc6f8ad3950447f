import ShapeGeometry

/// An outline of some artwork, with its paints from the back to the front.
package struct ArtShape: Sendable {
    package let outline: SharedPath
    package let paints: [ArtPaint]

    package init(_ outline: SharedPath, paints: [ArtPaint]) {
        self.outline = outline
        self.paints = paints
    }

    package init(_ path: Path, paints: [ArtPaint]) { self.init(SharedPath(path), paints: paints) }

    var bounds: Rect { outline.bounds }

    /// How far its ink may lie from its outline.
    var reach: Double {
        paints.reduce(0) { if case .stroke(let pen, _, _) = $1.style { max($0, pen.reach) } else { $0 } }
    }
}

/// A scene stores it once, however often it is used.
package final class SharedPath: Sendable {
    package let path: Path
    package let bounds: Rect

    package init(_ path: Path) {
        self.path = path
        bounds = path.bounds
    }
}

package struct ArtPaint: Sendable {
    package enum Source: Sendable {
        case color(Color)
        /// In sRGB. The transform leads to the outline's coordinates.
        case gradient(Gradient.Geometry, Transform, stops: [GradientStop])
        /// The file leaves it to whoever draws it.
        case outside
    }

    package enum Style: Sendable {
        case fill(FillRule)
        /// With no dashes, or with an even count of them whose sum is positive.
        case stroke(Pen, dashes: [Double], dashPhase: Double)
    }

    package var source: Source
    package var style: Style
    package var opacity: Double

    package init(_ source: Source, _ style: Style, opacity: Double = 1) {
        self.source = source
        self.style = style
        self.opacity = opacity
    }

    var isOpaque: Bool {
        switch source {
        case .color(let color): opacity * color.alpha == 1 || opacity * color.alpha == 0
        case .gradient(_, _, let stops): opacity == 1 && stops.allSatisfy { $0.color.alpha == 1 }
        case .outside: opacity == 1
        }
    }
}
