import ShapeGeometry
import ShapeScene

/// Puts the curves back into Clipper's polygons. Each of their edges lies on an edge that went in.
struct CurveRestorer {
    /// A stretch of one source curve, or a straight line.
    private struct Piece {
        var start: Point
        var end: Point
        /// The lowest index of its source edges.
        var source: Int32
        var curve: Int32 = -1
        var from: Double = 0
        var to: Double = 1
        var reach: Double = Lattice.noise
    }

    let grid: EdgeGrid
    let curves: [Cubic]

    /// Each outline starts at its earliest source edge, so that a trim does not jump while the shapes move.
    func path(of polygons: Polygons, _ budget: inout Budget) throws(LimitError) -> Path {
        var outlines: [[Piece]] = []
        for ring in polygons.rings where !ring.isSliver {
            var pieces: [Piece] = []
            for (index, start) in ring.enumerated() {
                let piece: Piece = try piece(from: start, to: ring[(index + 1) % ring.count], &budget)
                if let joined = pieces.last.flatMap({ joining($0, piece) }) {
                    pieces[pieces.count - 1] = joined
                } else {
                    pieces.append(piece)
                }
            }
            if pieces.count > 2, let joined = joining(pieces[pieces.count - 1], pieces[0]) {
                pieces[0] = joined
                pieces.removeLast()
            }
            let first: Int = pieces.indices.min { pieces[$0].source < pieces[$1].source } ?? 0
            outlines.append(Array(pieces[first...] + pieces[..<first]))
        }
        var path: Path = Path()
        for pieces in outlines.sorted(by: { $0[0].source < $1[0].source }) { add(pieces, to: &path) }
        return path
    }

    private func piece(from start: Point, to end: Point, _ budget: inout Budget) throws(LimitError) -> Piece {
        let middle: Point = start.lerp(to: end, 0.5)
        let near: ArraySlice<Int32> = grid.edges(near: middle)
        try budget.spend(1 + near.count / Cost.looksPerStep)
        var best: (index: Int32, distance: Double)?
        for index in near {
            let edge: Edge = grid.edges[Int(index)]
            let distance: Double = max(edge.distance(to: middle), Lattice.noise)
            guard distance <= edge.reach, distance < best?.distance ?? .infinity,
                // Clipper joins edges in one line, and a curve may touch the middle of that.
                edge.curve < 0 || (end - start).length <= edge.vector.length + 2 * edge.reach,
                edge.runsAlong(end - start) || (end - start).length < 30 * Lattice.noise
            else { continue }
            best = (index, distance)
        }
        var piece: Piece = Piece(start: start, end: end, source: best?.index ?? .max)
        guard let edge = best.map({ grid.edges[Int($0.index)] }), edge.curve >= 0 else { return piece }
        piece.curve = edge.curve
        piece.reach = edge.reach
        piece.from = edge.parameter(at: edge.share(nearest: start))
        piece.to = edge.parameter(at: edge.share(nearest: end))
        return piece
    }

    /// Nil unless the second goes on where the first ends, on one curve or in one line.
    private func joining(_ first: Piece, _ second: Piece) -> Piece? {
        var joined: Piece = first
        joined.end = second.end
        joined.source = min(first.source, second.source)
        // Welding and rounding leave stubs, whose direction means nothing.
        if (second.end - second.start).length <= Lattice.noise { return joined }
        guard first.curve == second.curve else { return nil }
        guard first.curve >= 0 else {
            return Edge(start: first.start, end: second.end).distance(to: first.end) <= Lattice.noise ? joined : nil
        }
        guard (first.to - first.from) * (second.to - second.from) >= 0, abs(second.from - first.to) < 0.02 else {
            return nil
        }
        joined.to = second.to
        joined.reach = max(first.reach, second.reach)
        return joined
    }

    private func add(_ outline: [Piece], to path: inout Path) {
        var pieces: [Piece] = outline
        for index in pieces.indices {
            let next: Int = (index + 1) % pieces.count
            let meeting: (point: Point, first: Double, second: Double) = junction(outline[index], outline[next])
            (pieces[index].end, pieces[index].to) = (meeting.point, meeting.first)
            (pieces[next].start, pieces[next].from) = (meeting.point, meeting.second)
        }
        path.move(to: pieces[0].start)
        for (index, piece) in pieces.enumerated() {
            guard piece.curve >= 0 else {
                if index + 1 < pieces.count { path.line(to: piece.end) }
                continue
            }
            let part: Cubic = curves[Int(piece.curve)].part(from: piece.from, to: piece.to)
            path.cubic(
                to: piece.end, control1: part.control1 + (piece.start - part.start),
                control2: part.control2 + (piece.end - part.end))
        }
        path.close()
    }

    /// Where two pieces truly meet, by Newton's method. The corner of the polygon lies on their chords.
    private func junction(_ first: Piece, _ second: Piece) -> (point: Point, first: Double, second: Double) {
        let corner: Point = first.end
        guard first.curve >= 0 || second.curve >= 0 else { return (corner, 1, 0) }
        let (a, b): (Cubic, Cubic) = (curve(of: first), curve(of: second))
        let plain: (first: Double, second: Double) = (
            a.parameter(nearest: corner, from: first.to), b.parameter(nearest: corner, from: second.from)
        )
        var (s, t): (Double, Double) = plain
        for _ in 0..<4 {
            let (u, v): (Point, Point) = (a.velocity(at: s), b.velocity(at: t))
            guard abs(u.cross(v)) > 0.05 * u.length * v.length else { return (corner, plain.first, plain.second) }
            let gap: Point = b.point(at: t) - a.point(at: s)
            s += gap.cross(v) / u.cross(v)
            t += gap.cross(u) / u.cross(v)
        }
        let point: Point = first.curve < 0 ? a.point(at: s) : b.point(at: t)
        let isNear: Bool = (point - corner).length <= 20 * max(first.reach, second.reach)
        return isNear && (a.point(at: s) - b.point(at: t)).length <= Lattice.noise
            ? (point, s, t) : (corner, plain.first, plain.second)
    }

    private func curve(of piece: Piece) -> Cubic {
        piece.curve >= 0 ? curves[Int(piece.curve)] : Cubic(lineFrom: piece.start, to: piece.end)
    }
}

extension [Point] {
    /// Whether the ring is no wider than rounding on the lattice can make one.
    var isSliver: Bool {
        guard let first else { return true }
        var (area, length): (Double, Double) = (0, 0)
        for (a, b) in zip(self, dropFirst() + [first]) {
            area += (a - first).cross(b - first) / 2
            length += (b - a).length
        }
        return abs(area) <= Lattice.noise * length / 2
    }
}
