import ShapeGeometry
import ShapeScene

extension Path {
    /// The stretches of these open lines that lie inside an area, or else outside it. They keep their curves, their order
    /// and their direction, which Clipper's open paths do not.
    package func cut(by shapes: [FilledPath], keepingInside: Bool, _ budget: inout Budget) throws(LimitError) -> Path {
        guard !isEmpty else { return self }
        let area: Path = try Combination(shapes).outline(&budget)
        guard !area.isEmpty, let lattice = Lattice(covering: area.controlBounds.union(controlBounds)) else {
            return keepingInside ? Path() : self
        }
        var border: EdgeList = EdgeList(turn: LineCutter.turn)
        try border.add(area.applying(lattice.toLattice), shape: 0, &budget)
        var cutter: LineCutter = LineCutter(
            grid: try EdgeGrid(border.edges, reach: { _ in 0 }, &budget), keepsInside: keepingInside)
        var segments: [Segment] = []
        applying(lattice.toLattice).forEachSegment { segments.append($0) }
        for segment in segments { try cutter.add(segment, &budget) }
        return cutter.path.applying(lattice.fromLattice)
    }
}

private struct LineCutter {
    /// The cuts lie on chords, so these are finer than Clipper's.
    static var turn: Double { .pi / 240 }

    let grid: EdgeGrid
    let keepsInside: Bool
    var path: Path = Path()
    /// Whether the line so far is kept. Nil at the start of one, and where it has just touched the border.
    var isKept: Bool?
    var isDrawing: Bool = false

    mutating func add(_ segment: Segment, _ budget: inout Budget) throws(LimitError) {
        let curve: Cubic
        switch segment {
        case .move:
            (isKept, isDrawing) = (nil, false)
            return
        case .line(let start, let end), .close(let start, let end): curve = Cubic(lineFrom: start, to: end)
        case .curve(let source): curve = source
        }
        let cuts: [Double] = try crossings(of: segment, &budget)
        let places: [Double] = [0] + cuts + [1]
        for (from, to) in zip(places, places.dropFirst()) where to - from > 1e-9 {
            if isKept == nil || !cuts.isEmpty {
                isKept = try grid.encloses(curve.point(at: (from + to) / 2), &budget) == keepsInside
            }
            defer { isDrawing = isKept == true }
            guard isKept == true else { continue }
            let part: Cubic = curve.part(from: from, to: to)
            if !isDrawing { path.move(to: part.start) }
            if case .curve = segment {
                path.cubic(to: part.end, control1: part.control1, control2: part.control2)
            } else {
                path.line(to: part.end)
            }
        }
        try budget.requireRoom(for: path.points.count * Cost.crossingBytes)
        if !cuts.isEmpty { isKept = nil }
    }

    /// As the segment's parameters, in order.
    private func crossings(of segment: Segment, _ budget: inout Budget) throws(LimitError) -> [Double] {
        var chords: EdgeList = EdgeList(turn: LineCutter.turn)
        chords.add(segment, shape: 0)
        var cuts: [Double] = []
        for chord in chords.edges {
            let near: [Int32] = grid.edges(along: chord)
            try budget.spend(Cost.edge + near.count / Cost.looksPerStep)
            cuts += near.compactMap { chord.crossing(grid.edges[Int($0)]) }.map {
                min(max(chord.parameter(at: $0), 0), 1)
            }
        }
        return cuts.sorted()
    }
}
