import ShapeGeometry

/// A straight piece of an outline, which remembers the curve that it stands for.
struct Edge {
    var start: Point
    var end: Point
    /// An index into `EdgeList.curves`, or -1 if the outline is straight here.
    var curve: Int32 = -1
    var shape: Int32 = 0
    /// The curve's parameters at both ends.
    var from: Double = 0
    var to: Double = 1
    /// How far the curve strays from it.
    var sag: Double = 0

    var vector: Point { end - start }

    /// How far along it the nearest point lies, in 0...1.
    func share(nearest point: Point) -> Double {
        let share: Double = (point - start).dot(vector) / vector.dot(vector)
        return share > 0 ? min(share, 1) : 0
    }

    func point(at share: Double) -> Point { share < 1 ? start.lerp(to: end, share) : end }

    func distance(to point: Point) -> Double { (self.point(at: share(nearest: point)) - point).length }

    func parameter(at share: Double) -> Double { from + (to - from) * share }

    /// Within about 6°, either way.
    func runsAlong(_ other: Point) -> Bool { abs(vector.cross(other)) <= 0.1 * vector.length * other.length }

    /// How far along it another edge crosses or touches it.
    func crossing(_ other: Edge) -> Double? {
        let denominator: Double = vector.cross(other.vector)
        let own: Double = (other.start - start).cross(other.vector) / denominator
        let others: Double = (other.start - start).cross(vector) / denominator
        return abs(own - 0.5) <= 0.500_000_001 && abs(others - 0.5) <= 0.500_000_001 ? own : nil
    }
}
