extension Path {
    /// The outline of the filled area, moved inward by `distance`, or outward if that is negative.
    ///
    /// Corners are mitred, holes grow, and whatever is too thin vanishes. Curves come back as short lines.
    package func inset(by distance: Double, rule: FillRule = .nonZero) -> Path {
        let bounds: Rect = controlBounds
        let size: Double = max(bounds.width, bounds.height)
        guard size > 1e-300, size.isFinite, abs(distance) > size * 1e-9 else { return self }
        guard distance * 2 < min(bounds.width, bounds.height) else { return Path() }

        // The work is done at size 1, where tolerances are constants.
        let centre: Point = bounds.origin + bounds.size.center
        var unit: Path = self
        unit.points = points.map { ($0 - centre) / size }
        var polygons: PolygonList = PolygonList()
        var flattening: Flattening = Flattening(tolerance: 2e-5)
        polygons.addFill(of: unit, &flattening)
        let loops: [Loop] = (0..<polygons.ends.count).map {
            Loop(points: polygons.range(of: $0).map { polygons.points[$0] })
        }
        let runsBackward: Bool = loops.reduce(0) { $0 + $1.area } < 0

        var result: Path = Path()
        for loop in Path.inset(loops.map { $0.simplified(by: 5e-6) }, by: max(distance / size, -1e6), rule: rule) {
            result.addLines((runsBackward ? loop.reversed : loop).points.map { centre + $0 * size }, closed: true)
        }
        return result.points.allSatisfy(\.isFinite) ? result : self
    }

    /// A long step over fine detail makes the edges cross over and over. Then shorter steps wear the detail down first.
    private static func inset(_ outlines: [Loop], by distance: Double, rule: FillRule) -> [Loop] {
        var budget: Int = 20_000_000
        var loops: [Loop] =
            Arrangement(outlines, mostCrossings: 1 << 19, budget: &budget)?
            .boundary { rule == .nonZero ? $0 != 0 : $0 % 2 != 0 } ?? outlines
        // Growing by a hair welds parts that only touch, so that no gap opens between them.
        loops =
            Arrangement(loops.map { $0.offset(by: -2e-8) }, mostCrossings: 1 << 19, budget: &budget)?.boundary {
                $0 > 0
            } ?? loops
        var left: Double = distance
        var step: Double = distance
        while left != 0, !loops.isEmpty {
            if abs(step) > abs(left) { step = left }
            // A hair more, so that sides which just meet leave nothing between them.
            let moved: [Loop] = loops.map { $0.offset(by: step + (step < 0 ? -2e-8 : 6e-8)) }
            let count: Int = moved.reduce(0) { $0 + $1.points.count }
            if let arrangement = Arrangement(moved, mostCrossings: 2 * count + 2000, budget: &budget) {
                loops = arrangement.boundary { $0 > 0 }
                left -= step
                step *= 4
            } else if budget > 0 {
                step /= 8
            } else {
                // Too tangled to sort out in good time. The overlaps stay, which a fill mostly hides.
                return loops.map { $0.offset(by: left) }
            }
        }
        return loops
    }
}
