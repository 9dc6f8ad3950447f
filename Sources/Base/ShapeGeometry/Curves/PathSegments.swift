/// One step of a path, with the place where it starts.
package enum Segment {
    case move(Point)
    case line(Point, Point)
    case curve(Cubic)
    /// The line back to the subpath's start, which may have no length.
    case close(Point, Point)
}

extension Path {
    @inline(__always) package func forEachSegment(_ body: (Segment) -> Void) {
        var first: Point = .zero
        var current: Point = .zero
        var next: Int = 0
        for verb in verbs {
            let segment: Segment
            switch verb {
            case .move:
                first = points[next]
                segment = .move(first)
            case .line: segment = .line(current, points[next])
            case .quad: segment = .curve(Cubic(current, control: points[next], points[next + 1]))
            case .cubic: segment = .curve(Cubic(current, points[next], points[next + 1], points[next + 2]))
            case .close: segment = .close(current, first)
            }
            body(segment)
            next += verb.pointCount
            current = verb == .close ? first : points[next - 1]
        }
    }

    /// The smallest upright rectangle that holds the path.
    package var bounds: Rect {
        var bounds: Rect = .null
        forEachSegment { (segment: Segment) in
            switch segment {
            case .move(let point), .line(_, let point), .close(_, let point): bounds = bounds.including(point)
            case .curve(let curve): bounds = bounds.union(curve.bounds)
            }
        }
        return bounds
    }
}

extension Path {
    package var subpaths: [Path] {
        var result: [Path] = []
        var next: Int = 0
        for verb in verbs {
            if verb == .move || result.isEmpty { result.append(Path()) }
            result[result.count - 1].verbs.append(verb)
            result[result.count - 1].points += points[next..<next + verb.pointCount]
            next += verb.pointCount
        }
        return result
    }
}
