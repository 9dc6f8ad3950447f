import ShapeGeometry

extension Scene {
    /// For each hit, the smallest rectangle around its ink, in canvas units. Effects and clips are left out.
    ///
    /// Where that takes more than the limits allow, it is a looser one.
    package func inkBounds(of hits: [Hit], limits: WorkLimits = WorkLimits()) throws(LimitError) -> [Rect] {
        var meter: WorkMeter = WorkMeter(limits)
        var flattener: ShapeFlattener = ShapeFlattener()
        var result: [Rect] = []
        for hit in hits {
            var whole: Rect = .null
            for index in hit.nodes {
                let loose: Rect = bounds(of: index)
                do {
                    whole = whole.union(try inkBounds(of: nodes[index], within: loose, &flattener, &meter))
                } catch {
                    if error.cause == .interrupted { throw error }
                    whole = whole.union(loose)
                }
            }
            // Ink whose extent no number can hold is cut to the canvas.
            result.append((whole.width + whole.height).isFinite ? whole : Rect(size: size))
        }
        return result
    }

    private func inkBounds(
        of node: SceneNode, within loose: Rect, _ flattener: inout ShapeFlattener, _ meter: inout WorkMeter
    ) throws(LimitError) -> Rect {
        switch node {
        case .image, .group: return loose
        case .shape(let shape):
            let reach: Double = max(loose.width, loose.height)
            guard reach.isFinite else { return loose }
            try meter.spend(Cost.hitShape, at: shape.origin)
            let tolerance: Double = max(0.001, reach * 1e-7)
            let ink: Ink = try flattener.ink(of: shape, in: self, window: loose, tolerance: tolerance, &meter)
            try meter.spend(ink.pointCount / Cost.inkPointsPerStep, at: shape.origin)
            var placed: PolygonList = PolygonList()
            placed.add(ink.polygons, of: flattener.polygons, transform: shape.transform, clippedTo: loose)
            var tight: Rect = .null
            for index in 0..<placed.points.count { tight = tight.including(placed.points[index]) }
            return tight
        }
    }
}
