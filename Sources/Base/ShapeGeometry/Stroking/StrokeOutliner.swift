/// Lays the two sides of a stroke along a centre line, with its joins and caps.
///
/// Every part of the stroke winds clockwise, so parts that overlap add up and never cancel into a hole.
struct StrokeOutliner: ~Copyable {
    /// The side on the right of travel. It is added backward, after the left one.
    private var right: Buffer<Point> = Buffer()
    private var capsAndJoins: CapsAndJoins = CapsAndJoins(Pen(), tolerance: 1)
    /// At how many places the inner side doubled back: corners too sharp, or curves too tight, for the pen.
    private(set) var folds: Int = 0

    mutating func take(_ pen: Pen, tolerance: Double) {
        folds = 0
        if pen != capsAndJoins.pen || tolerance != capsAndJoins.tolerance {
            capsAndJoins = CapsAndJoins(pen, tolerance: tolerance)
        }
    }

    mutating func widen(
        _ centerLine: borrowing CenterLine, into polygons: inout PolygonList, _ flattening: inout Flattening
    ) {
        for index in 0..<centerLine.strands.count where flattening.allowance >= 0 {
            let before: Int = polygons.points.count
            widen(centerLine.strands[index], of: centerLine, into: &polygons, stoppingAt: before + flattening.allowance)
            flattening.allowance -= polygons.points.count - before
        }
    }

    private mutating func widen(
        _ strand: CenterLine.Strand, of centerLine: borrowing CenterLine, into polygons: inout PolygonList,
        stoppingAt limit: Int
    ) {
        right.removeAll()
        let first: CenterLine.Vertex = centerLine.vertices[strand.first]
        let last: CenterLine.Vertex = centerLine.vertices[strand.last]
        addRib(at: first.point, first.leaving, left: &polygons.points)
        for index in strand.first..<strand.last where polygons.points.count + right.count <= limit {
            let from: CenterLine.Vertex = centerLine.vertices[index]
            let vertex: CenterLine.Vertex = centerLine.vertices[index + 1]
            if from.leaving != vertex.arriving { addSweep(from: from, to: vertex, left: &polygons.points) }
            if index + 1 < strand.last {
                // Around a loop, the cuts of all corners must not overlap, or they would leave a hole.
                let room: Double = min(from.length, vertex.length) * (strand.isClosed ? 0.5 : 1)
                addJoin(at: vertex, room: room, left: &polygons.points)
            } else if strand.isClosed {
                addJoin(at: vertex, room: min(from.length, first.length) * 0.5, left: &polygons.points)
            } else {
                addRib(at: vertex.point, vertex.arriving, left: &polygons.points)
            }
        }
        // A loop's first rib only stood in for its last join.
        if strand.isClosed {
            let start: Int = polygons.ends.isEmpty ? 0 : polygons.ends[polygons.ends.count - 1]
            polygons.points[start] = polygons.points[polygons.points.count - 1]
            right[0] = right[right.count - 1]
            polygons.close()
        } else {
            capsAndJoins.addCap(at: last.point, facing: last.arriving, to: &polygons.points)
        }
        let reversed: UnsafeMutablePointer<Point> = polygons.points.extend(by: right.count)
        for index in 0..<right.count { reversed[index] = right[right.count - 1 - index] }
        if !strand.isClosed { capsAndJoins.addCap(at: first.point, facing: -first.leaving, to: &polygons.points) }
        polygons.close()
    }

    @inline(__always) private mutating func addRib(at point: Point, _ direction: Point, left: inout Buffer<Point>) {
        left.append(point + capsAndJoins.offset(direction))
        right.append(point - capsAndJoins.offset(direction))
    }

    /// Where a curve is tighter than the pen, successive ribs cross, and the inner side runs backward. The triangle
    /// past the crossing is then walked once more, the right way round.
    private mutating func addSweep(from a: CenterLine.Vertex, to b: CenterLine.Vertex, left: inout Buffer<Point>) {
        let reach: Double = (b.point - a.point).dot(b.arriving) / (a.leaving.cross(b.arriving) * capsAndJoins.radius)
        guard abs(reach) < 1 else { return }
        folds += 1
        let crossing: Point = a.point - capsAndJoins.offset(a.leaving) * reach
        func addTriangle(_ side: Double, _ start: Point, _ end: Point, to points: inout Buffer<Point>) {
            points.append(crossing)
            points.append(b.point + end * side)
            points.append(a.point + start * side)
            points.append(crossing)
        }
        let start: Point = capsAndJoins.offset(a.leaving)
        let end: Point = capsAndJoins.offset(b.arriving)
        if a.leaving.cross(b.arriving) > 0 {
            addTriangle(-1, start, end, to: &right)
        } else {
            addTriangle(1, start, end, to: &left)
        }
    }

    /// `room` is how far along the steps on either hand the inner sides may be cut short to meet.
    @inline(__always) private mutating func addJoin(
        at vertex: CenterLine.Vertex, room: Double, left: inout Buffer<Point>
    ) {
        let sine: Double = vertex.arriving.cross(vertex.leaving)
        let cosine: Double = vertex.arriving.dot(vertex.leaving)
        if cosine > 0 && abs(sine) * capsAndJoins.radius < capsAndJoins.tolerance * 0.01 {
            return addRib(at: vertex.point, vertex.leaving, left: &left)
        }
        let side: Double = sine >= 0 ? 1 : -1
        let corner: Corner = Corner(
            point: vertex.point, before: capsAndJoins.offset(vertex.arriving) * side,
            after: capsAndJoins.offset(vertex.leaving) * side,
            cosine: cosine, side: side, join: vertex.isInsideCurve ? .round : capsAndJoins.pen.join)
        let meets: Bool = cosine > -0.999_999 && abs(sine) * capsAndJoins.radius <= room * min(1 + cosine, 1)
        if !meets { folds += 1 }
        if sine >= 0 {
            capsAndJoins.addOuterSide(of: corner, to: &left)
            corner.addInnerSide(meets: meets, to: &right)
        } else {
            capsAndJoins.addOuterSide(of: corner, to: &right)
            corner.addInnerSide(meets: meets, to: &left)
        }
    }
}
