/// The centre line of a stroke: straight steps that remember the true direction of the curves that they follow.
struct CenterLine: ~Copyable {
    struct Vertex {
        var point: Point
        /// Unit directions of travel. They differ at a corner.
        var arriving: Point
        var leaving: Point
        /// The length of the step to the next vertex.
        var length: Double = 0
        /// A corner inside a curve is a cusp, which is round whatever the pen's join.
        var isInsideCurve: Bool = false
    }

    /// A closed strand repeats its first vertex as its last. A strand of one vertex is a dot.
    struct Strand {
        var first: Int
        var last: Int
        var isClosed: Bool
    }

    var vertices: Buffer<Vertex> = Buffer()
    var strands: Buffer<Strand> = Buffer()

    private var last: Int { vertices.count - 1 }
    private var firstUnclaimed: Int { strands.isEmpty ? 0 : strands[strands.count - 1].last + 1 }

    mutating func removeAll() {
        vertices.removeAll()
        strands.removeAll()
    }

    /// Makes a strand of the vertices added since the last one.
    mutating func endStrand(isClosed: Bool) {
        let first: Int = firstUnclaimed
        guard first <= last else { return }
        if isClosed {
            vertices[first].arriving = vertices[last].arriving
            vertices[last].leaving = vertices[first].leaving
        }
        strands.append(Strand(first: first, last: last, isClosed: isClosed && first < last))
    }

    /// Follows a path closely enough for the sides of a stroke that lie `radius` away from it.
    mutating func trace(_ path: Path, radius: Double, isMeasured: Bool, _ flattening: inout Flattening) {
        removeAll()
        flattening.allowance -= path.verbs.count
        let squaredTurn: Double = min(max(8 * flattening.tolerance / radius, 1e-5), 0.25)
        let precision: Precision = Precision(leastCosine: 1 - squaredTurn / 2, isMeasured: isMeasured)
        path.forEachSegment { (segment: Segment) in
            switch segment {
            case .move: endStrand(isClosed: false)
            case .line(let a, let b): addLine(a, b)
            case .close(let a, let b):
                // A gap left by rounding has no direction worth a join.
                let isGap: Bool = (b - a).magnitude < flattening.tolerance * 1e-6
                addLine(a, isGap ? a : b)
                endStrand(isClosed: true)
            case .curve(let curve):
                begin(at: curve.start)
                flattening.divide(curve) { (part: Cubic, count: Int, flattening: inout Flattening) in
                    addCurve(part, steps: count, precision, &flattening)
                }
                vertices[last].isInsideCurve = false
            }
        }
        endStrand(isClosed: false)
    }

    private struct Precision {
        /// Of the angle by which one step may turn.
        var leastCosine: Double
        /// Whether steps need the length of their arcs, and not just of their chords.
        var isMeasured: Bool
    }

    @inline(__always) private mutating func begin(at point: Point) {
        if firstUnclaimed > last { vertices.append(Vertex(point: point, arriving: Point(1, 0), leaving: Point(1, 0))) }
    }

    @inline(__always) private mutating func addLine(_ a: Point, _ b: Point) {
        begin(at: a)
        let half: Point = b * 0.5 - a * 0.5
        let halfLength: Double = half.magnitude
        guard halfLength > 0 else { return }
        let direction: Point = half / halfLength
        vertices[last].leaving = direction
        vertices[last].length = 2 * halfLength
        vertices.append(Vertex(point: b, arriving: direction, leaving: direction))
    }

    private mutating func addCurve(_ curve: Cubic, steps: Int, _ precision: Precision, _ flattening: inout Flattening) {
        guard let direction = curve.tangent(at: 0) else { return }
        guard steps > 0 else {
            let index: Int = last
            addLine(curve.start, curve.end)
            if precision.isMeasured && last > index { vertices[index].length = curve.length() }
            vertices[last].isInsideCurve = true
            return
        }
        vertices[last].leaving = direction
        for index in 0..<steps {
            let from: Double = Double(index) / Double(steps)
            addStep(of: curve, from: from, to: Double(index + 1) / Double(steps), depth: 0, precision, &flattening)
        }
    }

    /// Halves a step while it turns too far. One that still does at the end holds a cusp.
    private mutating func addStep(
        of curve: Cubic, from: Double, to: Double, depth: Int, _ precision: Precision, _ flattening: inout Flattening
    ) {
        let before: Point = vertices[last].leaving
        let after: Point = curve.tangent(at: to) ?? before
        let turnsTooFar: Bool = before.dot(after) < precision.leastCosine
        if turnsTooFar && depth < 14 && flattening.allowance >= 0 {
            flattening.allowance -= 2
            addStep(of: curve, from: from, to: (from + to) / 2, depth: depth + 1, precision, &flattening)
            return addStep(of: curve, from: (from + to) / 2, to: to, depth: depth + 1, precision, &flattening)
        }
        let point: Point = to < 1 ? curve.corner(at: to, step: to - from) : curve.end
        vertices[last].length =
            precision.isMeasured ? curve.roughLength(from: from, to: to) : (point - vertices[last].point).magnitude
        vertices.append(
            Vertex(point: point, arriving: turnsTooFar ? before : after, leaving: after, isInsideCurve: true))
    }
}
