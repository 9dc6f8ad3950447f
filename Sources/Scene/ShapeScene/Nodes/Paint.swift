import ShapeGeometry

package enum Paint: Hashable, Sendable {
    case color(Color)
    /// An index into `Scene.gradients`.
    case gradient(Int)
    /// An index into `Scene.shaders`.
    case shader(Int)
}

package struct GradientStop: Hashable, Sendable, BitwiseCopyable {
    package var color: Color
    /// In 0...1, and never below the stop before.
    package var location: Double

    package init(color: Color, location: Double) {
        self.color = color
        self.location = location
    }
}

/// Colours that vary over a shape. Past its ends a gradient keeps their colours. One that has no extent (equal ends,
/// radius 0) is its last colour.
package struct Gradient: Hashable, Sendable {
    package enum Geometry: Hashable, Sendable {
        case linear(from: Point, to: Point)
        /// Location 0 lies at the focus, which is inside the circle, or else at the centre.
        case radial(center: Point, radius: Double, focus: Point? = nil)
        /// In radians from 3 o'clock, clockwise when `to` is larger. Outside the sweep, an angle takes the nearer end.
        case angular(center: Point, from: Double, to: Double)
    }

    package var geometry: Geometry
    /// From the coordinates of `geometry` to those of the shape's outline.
    package var transform: Transform
    /// One or more of `Scene.stops`.
    package var stops: Range<Int>
    package var space: ColorSpace

    package init(geometry: Geometry, transform: Transform = .identity, stops: Range<Int>, space: ColorSpace) {
        self.geometry = geometry
        self.transform = transform
        self.stops = stops
        self.space = space
    }
}
