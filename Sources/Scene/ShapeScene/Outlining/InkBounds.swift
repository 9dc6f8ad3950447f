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

    package func inkBounds(ofNodes indexes: [Int], limits: WorkLimits) throws(LimitError) -> [Rect] {
        try inkBounds(of: indexes.map { Hit(origin: nodes[$0].origin, nodes: $0..<$0 + 1) }, limits: limits)
    }

    /// The smallest rectangle around all the ink, cut to that of each clip and mask. Blurs and shadows are left out.
    ///
    /// It is `Rect.null` if there is none, and may be infinite.
    package func inkBounds(_ meter: inout WorkMeter) throws(LimitError) -> Rect {
        var flattener: ShapeFlattener = ShapeFlattener()
        return try inkBounds(ofSiblings: 0..<nodes.count, &flattener, &meter)
    }

    private func inkBounds(ofSiblings range: Range<Int>, _ flattener: inout ShapeFlattener, _ meter: inout WorkMeter)
        throws(LimitError) -> Rect
    {
        var whole: Rect = .null
        var index: Int = range.lowerBound
        while index < range.upperBound {
            let box: Rect =
                switch nodes[index] {
                case .group(let group): try inkBounds(of: group, at: index, &flattener, &meter)
                case .shape, .image: try inkBounds(of: nodes[index], within: bounds(of: index), &flattener, &meter)
                }
            whole = whole.union(box)
            index = end(of: index)
        }
        return whole
    }

    private func inkBounds(
        of group: GroupNode, at index: Int, _ flattener: inout ShapeFlattener, _ meter: inout WorkMeter
    )
        throws(LimitError) -> Rect
    {
        switch group.effect {
        case .plain, .id, .label, .opacity, .blend, .dissolve, .blur, .shadow, .recolor:
            return try inkBounds(ofSiblings: index + 1..<end(of: index), &flattener, &meter)
        case .backdrop: return .null
        case .warp: return try inkBounds(ofSiblings: content(of: index + 1), &flattener, &meter)
        case .cutout: return try inkBounds(ofSiblings: content(of: end(of: index + 1)), &flattener, &meter)
        case .clip, .mask, .luminanceMask:
            let content: Int = end(of: index + 1)
            let window: Rect = try inkBounds(ofSiblings: index + 1..<content, &flattener, &meter)
            return window.intersection(try inkBounds(ofSiblings: content..<end(of: index), &flattener, &meter))
        }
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
