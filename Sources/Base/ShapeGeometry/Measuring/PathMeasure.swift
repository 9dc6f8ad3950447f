/// A path laid out by arc length, over all its subpaths in order. Measure once, and ask many times.
package struct PathMeasure: Sendable {
    struct Piece {
        /// For a line, only the ends count.
        var curve: Cubic
        var isLine: Bool
        var startsSubpath: Bool
        var closesSubpath: Bool
        /// The distances along the path at which the piece starts and ends.
        var from: Double
        var to: Double

        func parameter(at distance: Double) -> Double {
            guard distance < to else { return 1 }
            guard distance > from else { return 0 }
            return isLine
                ? (distance - from) / (to - from) : curve.parameter(atDistance: distance - from, of: to - from)
        }

        func point(at t: Double) -> Point {
            guard isLine else { return curve.point(at: t) }
            return t < 1 ? curve.start.lerp(to: curve.end, t) : curve.end
        }
    }

    private(set) var pieces: [Piece] = []
    private var firstPoint: Point?
    /// Whether the path is one closed outline, on which fractions wrap.
    package private(set) var isLoop: Bool = false

    package init(_ path: Path = Path()) { measure(path) }

    package var length: Double { pieces.last?.to ?? 0 }

    /// Takes on another path, and keeps the storage.
    package mutating func measure(_ path: Path) {
        pieces.removeAll(keepingCapacity: true)
        firstPoint = path.points.first
        var subpaths: Int = 0
        var isFirst: Bool = true
        var distance: Double = 0
        func add(_ curve: Cubic, isLine: Bool, closes: Bool) {
            let end: Double = distance + (isLine ? (curve.end - curve.start).magnitude : curve.length())
            pieces.append(
                Piece(
                    curve: curve, isLine: isLine, startsSubpath: isFirst, closesSubpath: closes, from: distance, to: end
                ))
            if isFirst { subpaths += 1 }
            isFirst = false
            distance = end
        }
        path.forEachSegment { (segment: Segment) in
            switch segment {
            case .move: isFirst = true
            case .line(let a, let b): add(Cubic(a, a, b, b), isLine: true, closes: false)
            case .close(let a, let b): add(Cubic(a, a, b, b), isLine: true, closes: true)
            case .curve(let curve): add(curve, isLine: false, closes: false)
            }
        }
        isLoop = subpaths == 1 && pieces[pieces.count - 1].closesSubpath
    }

    /// The point at a fraction of the length, and the unit direction of travel there. Nil for an empty path.
    ///
    /// The fraction wraps on one closed outline, and is clamped to 0...1 otherwise.
    package func place(at fraction: Double) -> (point: Point, tangent: Point)? {
        guard length > 0, length.isFinite else { return firstPoint.map { ($0, Point(1, 0)) } }
        let wrapped: Double = isLoop ? fraction - fraction.rounded(.down) : fraction
        let distance: Double = wrapped > 0 ? min(wrapped, 1) * length : 0
        let piece: Piece = pieces[firstPiece(endingAfter: min(distance, length.nextDown))]
        let t: Double = piece.parameter(at: distance)
        let tangent: Point? =
            piece.isLine ? (piece.curve.end - piece.curve.start).direction : piece.curve.tangent(at: t)
        return (piece.point(at: t), tangent ?? Point(1, 0))
    }

    /// The last piece if none does.
    func firstPiece(endingAfter distance: Double) -> Int {
        var low: Int = 0
        var high: Int = pieces.count - 1
        while low < high {
            let middle: Int = (low + high) / 2
            if pieces[middle].to > distance { high = middle } else { low = middle + 1 }
        }
        return low
    }
}

extension Path {
    package var length: Double { PathMeasure(self).length }
}
