/// Subpaths of lines and Bézier curves. Every subpath starts with a move, also the one after a close.
@usableFromInline
package struct Path: Hashable, Sendable {
    @usableFromInline
    package enum Verb: UInt8, Sendable, BitwiseCopyable {
        case move, line, quad, cubic, close

        @inlinable package var pointCount: Int {
            switch self {
            case .move, .line: 1
            case .quad: 2
            case .cubic: 3
            case .close: 0
            }
        }
    }

    @usableFromInline package var verbs: [Verb] = []
    @usableFromInline package var points: [Point] = []

    @inlinable package init() {}

    @inlinable package var isEmpty: Bool { verbs.isEmpty }

    /// Whether a line or a curve may be added without a move.
    @inlinable package var hasOpenSubpath: Bool { !verbs.isEmpty && verbs[verbs.count - 1] != .close }

    /// Empties the path and keeps its storage, so that a reused path allocates nothing.
    @inlinable package mutating func removeAll() {
        verbs.removeAll(keepingCapacity: true)
        points.removeAll(keepingCapacity: true)
    }

    @inlinable package mutating func move(to point: Point) {
        verbs.append(.move)
        points.append(point)
    }

    @inlinable package mutating func line(to point: Point) {
        verbs.append(.line)
        points.append(point)
    }

    @inlinable package mutating func quad(to end: Point, control: Point) {
        verbs.append(.quad)
        points.append(control)
        points.append(end)
    }

    @inlinable package mutating func cubic(to end: Point, control1: Point, control2: Point) {
        verbs.append(.cubic)
        points.append(control1)
        points.append(control2)
        points.append(end)
    }

    @inlinable package mutating func close() {
        if hasOpenSubpath { verbs.append(.close) }
    }

    /// The subpaths that end with a close, and the others.
    package var closedAndOpen: (closed: Path, open: Path) {
        var parts: (closed: Path, open: Path) = (Path(), Path())
        var start: (verb: Int, point: Int) = (0, 0)
        var point: Int = 0
        for (index, verb) in verbs.enumerated() {
            point += verb.pointCount
            guard index + 1 == verbs.count || verbs[index + 1] == .move else { continue }
            func add(to path: inout Path) {
                path.verbs += verbs[start.verb...index]
                path.points += points[start.point..<point]
            }
            if verb == .close { add(to: &parts.closed) } else { add(to: &parts.open) }
            start = (index + 1, point)
        }
        return parts
    }

    package func applying(_ transform: Transform) -> Path {
        var moved: Path = self
        moved.apply(transform)
        return moved
    }

    package mutating func append(_ other: Path) {
        verbs.append(contentsOf: other.verbs)
        points.append(contentsOf: other.points)
    }

    /// Maps the points from index `first` on.
    package mutating func apply(_ transform: Transform, from first: Int = 0) {
        for index in first..<points.count { points[index] = transform.apply(points[index]) }
    }

    /// Holds the whole path, and is tight when it has no curves.
    package var controlBounds: Rect {
        points.reduce(Rect.null) { $0.including($1) }
    }
}
