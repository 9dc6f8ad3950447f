/// A closed polygon. Its inside lies to the right of its edges on screen, so an outline runs clockwise.
struct Loop {
    /// How far a mitre may reach past the end of an edge, in multiples of the offset.
    private static let longestMiter: Double = 10

    var points: [Point]

    var area: Double { edges.reduce(0) { $0 + $1.0.cross($1.1) / 2 } }
    var perimeter: Double { edges.reduce(0) { $0 + ($1.1 - $1.0).length } }
    var reversed: Loop { Loop(points: points.prefix(1) + points.dropFirst().reversed()) }

    private var edges: some Sequence<(Point, Point)> { zip(points, points.dropFirst() + points.prefix(1)) }

    /// Without the points that lie within `tolerance` of an edge that skips them. The first one stays.
    func simplified(by tolerance: Double) -> Loop {
        let ring: [Point] = points + points.prefix(1)
        var kept: [Point] = []
        func keep(_ first: Int, _ last: Int) {
            let chord: Point = ring[last] - ring[first]
            var farthest: (index: Int, distance: Double) = (first, tolerance)
            for index in first + 1..<last {
                let offset: Point = ring[index] - ring[first]
                let along: Double = offset.dot(chord) / chord.dot(chord)
                let distance: Double = (offset - chord * (along > 0 ? min(along, 1) : 0)).length
                if distance > farthest.distance { farthest = (index, distance) }
            }
            if farthest.index > first {
                keep(first, farthest.index)
                keep(farthest.index, last)
            } else if (kept.last.map { ($0 - ring[first]).length } ?? 1) > tolerance {
                kept.append(ring[first])
            }
        }
        // Short stretches keep the worst case linear.
        for first in stride(from: 0, to: points.count, by: 128) { keep(first, min(first + 128, points.count)) }
        if kept.count > 1, (kept[0] - kept[kept.count - 1]).length <= tolerance { kept.removeLast() }
        return Loop(points: kept)
    }

    /// Each edge, moved inward. What lies inside the result a positive number of times is the true inset.
    func offset(by distance: Double) -> Loop {
        var result: [Point] = []
        for (index, corner) in points.enumerated() {
            let before: Point = corner - points[(index + points.count - 1) % points.count]
            let after: Point = points[(index + 1) % points.count] - corner
            guard let arriving = before.direction, let leaving = after.direction else { continue }
            let end: Point = corner + Point(-arriving.y, arriving.x) * distance
            let start: Point = corner + Point(-leaving.y, leaving.x) * distance
            // The tangent of half the turn, times the offset, is how far the mitre lies from `end`.
            let reach: Double = (leaving - arriving).length / (leaving + arriving).length * abs(distance)
            let overlaps: Bool = arriving.cross(leaving) * distance > 0
            let longest: Double = Self.longestMiter * abs(distance)
            if !overlaps {
                result +=
                    reach <= longest ? [end + arriving * reach] : [end + arriving * longest, start - leaving * longest]
            } else if max(2 * reach, abs(arriving.cross(leaving) * distance)) <= min(before.length, after.length) {
                result.append(end - arriving * reach)
            } else {
                // By way of the corner, so that what the edges sweep over is counted out exactly.
                result += [end, corner, start]
            }
        }
        return Loop(points: result)
    }
}
