import ShapeGeometry
import ShapeScene

/// A linear gradient with its transform worked in. Seen from far enough, the other kinds are linear too.
package struct Ramp {
    private let anchor: Point
    private let anchorLocation: Double
    /// From location 0 to location 1, square to the lines of equal colour.
    package let step: Point

    /// `place` is in the coordinates of the gradient's geometry.
    package init?(_ gradient: Gradient, near place: Point) {
        var start: Point = place
        let slope: Point
        switch gradient.geometry {
        case .linear(let from, let to):
            start = from
            anchorLocation = 0
            slope = Ramp.reciprocal(to - from)
        case .radial(let center, let radius, _):
            anchorLocation = (place - center).length / radius
            slope = (place - center) / (place - center).length / radius
        case .angular(let center, let from, let to):
            anchorLocation = AngularSweep(abs(to - from)).location(
                ofAngle: ((place - center).angle - from) * (to < from ? -1 : 1))
            slope = Ramp.reciprocal(Point(center.y - place.y, place.x - center.x)) / (to - from)
        }
        guard let inverse = gradient.transform.inverse else { return nil }
        anchor = gradient.transform.apply(start)
        step = Ramp.reciprocal(Point(slope.dot(Point(inverse.a, inverse.b)), slope.dot(Point(inverse.c, inverse.d))))
        guard step.isFinite, anchor.isFinite, anchorLocation.isFinite else { return nil }
    }

    /// The same direction with one over the length, also where the length's square would overflow.
    private static func reciprocal(_ vector: Point) -> Point {
        let size: Double = max(abs(vector.x), abs(vector.y))
        return vector / size / (vector / size).dot(vector / size) / size
    }

    package func point(at location: Double) -> Point { anchor + step * (location - anchorLocation) }

    package func location(of point: Point) -> Double { anchorLocation + (point - anchor).dot(Ramp.reciprocal(step)) }
}
