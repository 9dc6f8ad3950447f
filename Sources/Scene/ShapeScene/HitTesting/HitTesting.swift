import ShapeGeometry

/// A shape or an image that lies under a point.
package struct Hit: Hashable, Sendable {
    /// The innermost `.id` around it.
    package var id: String?
    package var origin: SourceMark
    /// In `Scene.nodes`: an image, or all the paints on a shape, whether or not they cover the point.
    package var nodes: Range<Int>
}

extension Scene {
    /// What is painted at a point of the canvas, topmost first. Blurs and shadows add nothing to a shape.
    package func hits(at point: Point, limits: WorkLimits = WorkLimits()) throws(LimitError) -> [Hit] {
        var tester: HitTester = HitTester(scene: self, point: point, meter: WorkMeter(limits))
        try tester.visit(0..<nodes.count, id: nil)
        return tester.found.reversed()
    }
}

private struct HitTester: ~Copyable {
    let scene: Scene
    let point: Point
    var meter: WorkMeter
    var flattener: ShapeFlattener = ShapeFlattener()
    var clipped: PolygonList = PolygonList()
    /// Back to front.
    var found: [Hit] = []

    mutating func visit(_ nodes: Range<Int>, id: String?) throws(LimitError) {
        var index: Int = nodes.lowerBound
        while index < nodes.upperBound {
            switch scene.nodes[index] {
            case .shape(let shape):
                if !extendLastHit(with: shape, at: index), try covers(shape) {
                    let first: Int = firstPaint(of: shape, at: index, among: nodes)
                    found.append(Hit(id: id, origin: shape.origin, nodes: first..<index + 1))
                }
            case .image(let image):
                if image.opacity > 0, let inverse = image.transform.inverse, image.crop.contains(inverse.apply(point)) {
                    found.append(Hit(id: id, origin: image.origin, nodes: index..<index + 1))
                }
            case .group(let group): try visit(group, at: index, id: id)
            }
            index = scene.end(of: index)
        }
    }

    private mutating func visit(_ group: GroupNode, at index: Int, id: String?) throws(LimitError) {
        try meter.spend(Cost.hitGroup, at: group.origin)
        let children: Range<Int> = index + 1..<scene.end(of: index)
        switch group.effect {
        case .id(let name): try visit(children, id: scene.strings[name])
        case .opacity(let opacity): if opacity > 0 { try visit(children, id: id) }
        case .plain, .label, .blend, .blur, .shadow, .recolor: try visit(children, id: id)
        case .backdrop: break
        case .warp: try visit(scene.content(of: index + 1), id: id)
        case .cutout: try visit(scene.content(of: scene.end(of: index + 1)), id: id)
        case .dissolve(let progress):
            let second: Int = scene.end(of: index + 1)
            if progress < 1 { try visit(children.lowerBound..<second, id: id) }
            if progress > 0 { try visit(second..<children.upperBound, id: id) }
        case .clip, .mask, .luminanceMask:
            let second: Int = scene.end(of: index + 1)
            let before: Int = found.count
            try visit(children.lowerBound..<second, id: id)
            guard found.count > before else { return }
            found.removeLast(found.count - before)
            try visit(second..<children.upperBound, id: id)
        }
    }

    /// False unless a node is one more paint on the shape that was hit last.
    private mutating func extendLastHit(with shape: ShapeNode, at index: Int) -> Bool {
        guard let last = found.last?.nodes, last.upperBound == index, case .shape(let other) = scene.nodes[index - 1],
            other.isSameShape(as: shape)
        else { return false }
        found[found.count - 1].nodes = last.lowerBound..<index + 1
        return true
    }

    /// A stroke that is hit may lie over a fill that is not.
    private func firstPaint(of shape: ShapeNode, at index: Int, among siblings: Range<Int>) -> Int {
        var first: Int = index
        while first > siblings.lowerBound, case .shape(let other) = scene.nodes[first - 1],
            other.origin == shape.origin, other.isSameShape(as: shape)
        {
            first -= 1
        }
        return first
    }

    private mutating func covers(_ shape: ShapeNode) throws(LimitError) -> Bool {
        try meter.spend(Cost.hitShape + scene.pointCount(of: shape.outline) / Cost.hitPointsPerStep, at: shape.origin)
        guard shape.opacity > 0, scene.bounds(of: shape).contains(point), try isVisible(shape) else { return false }
        let window: Rect = Rect(center: point, size: Size(1, 1))
        let ink: Ink = try flattener.ink(of: shape, in: scene, window: window, tolerance: 0.005, &meter)
        try meter.spend(ink.pointCount / Cost.inkPointsPerStep, at: shape.origin)
        clipped.removeAll()
        clipped.add(ink.polygons, of: flattener.polygons, transform: shape.transform, clippedTo: window)
        let winding: Int = clipped.winding(of: 0..<clipped.ends.count, around: point)
        return shape.fillRule == .nonZero ? winding != 0 : winding % 2 != 0
    }

    private mutating func isVisible(_ shape: ShapeNode) throws(LimitError) -> Bool {
        switch shape.paint {
        case .color(let color): return color.alpha > 0
        case .shader: return true
        case .gradient(let index):
            let stops: Range<Int> = scene.gradients[index].stops
            try meter.spend(stops.count / Cost.stopsPerStep, at: shape.origin)
            return scene.stops[stops].contains { $0.color.alpha > 0 }
        }
    }
}
