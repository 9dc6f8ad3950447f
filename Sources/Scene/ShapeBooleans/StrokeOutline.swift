import ShapeGeometry
import ShapeScene

extension Path {
    /// The edge of what a pen covers along this path. The stroker gives polygons, so the curves are fitted anew.
    package func outlined(by pen: Pen, dashes: DashPattern?, _ budget: inout Budget) throws(LimitError) -> Path {
        try budget.spend(Cost.operation)
        let extent: Double = max(controlBounds.width, controlBounds.height) + pen.width
        guard pen.width > 0, extent.isFinite else { return Path() }
        // A round cap then turns by 3° at each point.
        let tolerance: Double = max(pen.width * 1.7e-4, extent * 2e-6)
        let affordable: Int = min(budget.meter.stepsLeft / Cost.edge, budget.meter.bytesLeft / Cost.edgeBytes)
        var flattening: Flattening = Flattening(tolerance: tolerance, allowance: affordable)
        var ink: PolygonList = PolygonList()
        var stroker: Stroker = Stroker()
        stroker.addStroke(of: self, pen: pen, dashes: dashes, to: &ink, &flattening)
        try budget.spend(Cost.edge * min(affordable - flattening.allowance, affordable + 1))
        guard flattening.allowance >= 0 else { throw LimitError(.memory, at: budget.origin) }
        var rough: Path = Path()
        ink.append(to: &rough)
        guard rough.points.allSatisfy(\.isFinite), let lattice = Lattice(covering: rough.controlBounds) else {
            return Path()
        }

        var list: EdgeList = EdgeList(turn: .pi)
        try list.add(rough.applying(lattice.toLattice), shape: 0, &budget)
        try EdgeGrid(list.edges, reach: { _ in 0 }, &budget).payForCrossings(&budget)
        var polygons: Polygons = Polygons()
        for ring in list.rings { polygons.add(list.edges[ring].lazy.map(\.start)) }
        var fitter: CurveFitter = CurveFitter(tolerance: max(12 * tolerance, extent * 2e-5) * lattice.toLattice.a)
        for ring in try polygons.normalized(by: .nonZero, &budget).rings where !ring.isSliver {
            try budget.spend(Cost.fittedPoint * ring.count)
            fitter.add(ring)
        }
        return fitter.path.applying(lattice.fromLattice)
    }
}
