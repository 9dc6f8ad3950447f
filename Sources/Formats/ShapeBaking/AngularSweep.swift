import ShapeGeometry
import ShapeScene

/// The angles of an angular gradient, counted from its start. No vector format has one, so each draws slices.
package struct AngularSweep {
    package struct Slice {
        package let from: Double
        package let to: Double
        package let colors: (from: Color, middle: Color, to: Color)
    }

    private let sweep: Double

    package init(_ sweep: Double) { self.sweep = sweep }

    /// Where the last colour meets the first.
    package var seam: Double { min(0, sweep / 2 - .pi) }

    package func location(ofAngle angle: Double) -> Double {
        let turns: Double = (angle - seam) / (2 * .pi)
        return ((turns - turns.rounded(.down)) * 2 * .pi + seam) / sweep
    }

    /// A whole turn from the seam, cut at each stop. Slices are at most 60° wide and about `step` apart in colour, and
    /// their number does not change with the sweep.
    package func slices(of stops: ArraySlice<GradientStop>, in space: ColorSpace, step: Double, fewest: Int = 6)
        -> [Slice]
    {
        guard let first = stops.first, let last = stops.last else { return [] }
        let angles: [Double] = [seam] + stops.map { min($0.location * sweep, seam + 2 * .pi) } + [seam + 2 * .pi]
        let colors: [Color] = [first.color] + stops.map(\.color) + [last.color]
        return angles.indices.dropLast().flatMap { (index: Int) -> [Slice] in
            let (start, width): (Double, Double) = (angles[index], angles[index + 1] - angles[index])
            let count: Int = width > 1e-9 ? max(Int(colors[index].distance(to: colors[index + 1]) / step), fewest) : 0
            func angle(_ part: Double) -> Double { start + width * part / Double(count) }
            // Just inside, since stops may share a place.
            func color(_ part: Double) -> Color {
                Color(at: angle(min(max(part, 1e-6), Double(count) - 1e-6)) / sweep, in: stops, space: space)
            }
            return (0..<count).map(Double.init).map {
                Slice(from: angle($0), to: angle($0 + 1), colors: (color($0), color($0 + 0.5), color($0 + 1)))
            }
        }
    }
}

extension Gradient {
    /// For an angular one: from a plane in which it starts at 3 o'clock and runs clockwise around the origin, to the shape's.
    package var wheel: (sweep: AngularSweep, placing: Transform)? {
        guard case .angular(let center, let from, let to) = geometry else { return nil }
        return (
            AngularSweep(min(abs(to - from), 1e300)),
            transform * .translation(center) * .rotation(from) * .scale(1, to < from ? -1 : 1)
        )
    }
}
