import ShapeGeometry
import ShapeScene
import ShapeSystem

/// A paint that does not know its shape's box yet.
package enum Brush: BitwiseCopyable {
    case color(Color)
    case gradient(Stored<GradientRecipe>)
}

package struct GradientRecipe: BitwiseCopyable {
    /// Places are unit points, and angles are in radians.
    package enum Geometry: BitwiseCopyable {
        case linear(from: Point, to: Point)
        /// With no radius, it reaches the nearest sides of the box.
        case radial(center: Point, radius: Double?)
        case angular(center: Point, from: Double, to: Double)
    }

    package var geometry: Geometry
    package var stops: ArenaArray<GradientStop>
    package var space: ColorSpace

    package init(_ geometry: Geometry, stops: ArenaArray<GradientStop>, space: ColorSpace) {
        self.geometry = geometry
        self.stops = stops
        self.space = space
    }

    /// Nil if a place is too far away for a number to hold.
    func geometry(in box: Rect) -> Gradient.Geometry? {
        func place(_ unit: Point) -> Point? {
            Optional(box.origin + box.size.point(at: unit)).flatMap { $0.isFinite ? $0 : nil }
        }
        switch geometry {
        case .linear(let from, let to):
            return place(from).flatMap { (start: Point) in place(to).map { .linear(from: start, to: $0) } }
        case .radial(let center, let radius):
            return place(center).map { .radial(center: $0, radius: radius ?? box.size.radius) }
        case .angular(let center, let from, let to):
            return place(center).map { .angular(center: $0, from: from, to: to) }
        }
    }
}

package enum StrokeAlignment: String, CaseIterable, Sendable, BitwiseCopyable {
    case center, inside, outside
}

package struct StrokeRecipe: BitwiseCopyable {
    var pen: Pen
    /// None, or an even count of lengths whose sum is positive.
    var dashes: ArenaArray<Double>
    var dashPhase: Double
    var alignment: StrokeAlignment
    /// The script gave no width, so artwork keeps that of its own strokes.
    package var hasDefaultWidth: Bool = false

    package init(pen: Pen, dashes: ArenaArray<Double>, dashPhase: Double, alignment: StrokeAlignment) {
        self.pen = pen
        self.dashes = dashes
        self.dashPhase = dashPhase
        self.alignment = alignment
    }
}
