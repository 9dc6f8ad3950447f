import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    /// All the outlines of a graphic that is centred in a box, and the nodes that paint the first one.
    /// With `windsHoles`, the holes of even-odd fills run backward, so that they are holes by either rule.
    mutating func outline(of graphic: Graphic, offering offer: Size, in box: Size, windsHoles: Bool = false) throws -> (
        path: Path, paints: [ShapeNode]
    ) {
        let first: Int = scene.nodes.count
        let outer: Mode = mode
        mode = .silhouette
        try place(graphic, offering: offer, in: box, unpainted(Context()))
        mode = outer
        var whole: Path = Path()
        var firstPaints: [ShapeNode] = []
        var previous: ShapeNode?
        var outlines: Int = 0
        let shapes: [ShapeNode] = scene.nodes[first...].compactMap {
            if case .shape(let node) = $0 { node } else { nil }
        }
        for (index, node) in shapes.enumerated() {
            if previous?.isSameShape(as: node) != true {
                var part: Path = try path(
                    of: node.outline, trim: node.trim, cost: Cost.copiedPoint, origin: node.origin)
                part.apply(node.transform)
                guard part.points.allSatisfy(\.isFinite) else { throw LayoutError.tooLarge(at: node.origin) }
                try meter.requireRoom(
                    for: (whole.points.count + part.points.count) * Cost.workingPointBytes, at: node.origin)
                let looks: ArraySlice<ShapeNode> = shapes[index...].prefix { $0.isSameShape(as: node) }
                let isEvenOdd: Bool = looks.contains { $0.fillRule == .evenOdd }
                whole.append(windsHoles && isEvenOdd ? part.woundByNesting() : part)
                outlines += 1
            }
            if outlines == 1 { firstPaints.append(node) }
            previous = node
        }
        scene.nodes.removeSubrange(first...)
        return (whole, firstPaints)
    }

    /// With no paint of its own, a morph blends those of its sides.
    @inline(never) mutating func drawMorph(
        _ from: Graphic, _ to: Graphic, _ progress: Double, offering offer: Size, size: Size, origin: SourceMark,
        _ context: Context
    ) throws {
        let first: (path: Path, paints: [ShapeNode]) = try outline(
            of: from, offering: offer, in: size, windsHoles: true)
        let second: (path: Path, paints: [ShapeNode]) = try outline(of: to, offering: offer, in: size, windsHoles: true)
        let points: Int = first.path.points.count + second.path.points.count
        try meter.spend(Cost.morph + Cost.morphedPoint * points, at: origin)
        let blend: Path = Path.morph(from: first.path, to: second.path, progress: progress)
        var shape: PlacedShape = PlacedShape(
            outline: .path(try store(blend, origin: origin)), transform: context.transform, box: Rect(size: size),
            origin: origin)
        let (near, far): ([ShapeNode], [ShapeNode]) =
            progress < 0.5 ? (first.paints, second.paints) : (second.paints, first.paints)
        if context.inset != 0 {
            let keepsEvenOdd: Bool = context.firstPaint == paints.count && near.contains { $0.fillRule == .evenOdd }
            try shrink(&shape, by: context.inset / context.scale, rule: keepsEvenOdd ? .evenOdd : fillRule(in: context))
        }
        guard context.firstPaint == paints.count else { return try paint(shape, context) }

        try paint(shape, context)
        guard context.transform.inverse != nil, case .shape(let plain) = scene.nodes.removeLast() else { return }
        for (index, look) in near.enumerated() {
            let share: Double = Color.clamped(progress < 0.5 ? progress : 1 - progress)
            try append(
                .shape(restyled(plain, as: look, toward: index < far.count ? far[index] : look, by: share)), at: origin)
        }
    }

    private mutating func restyled(_ plain: ShapeNode, as look: ShapeNode, toward other: ShapeNode, by share: Double)
        -> ShapeNode
    {
        var node: ShapeNode = plain
        node.paint = look.paint
        node.style = look.style
        switch (look.paint, other.paint) {
        case (.color(let own), .color(let target)): node.paint = .color(own.mix(target, by: share))
        case (.color, .gradient): break
        case (.gradient(let index), _):
            scene.gradients[index].transform = look.transform * scene.gradients[index].transform
        }
        func width(of node: ShapeNode) -> Double? {
            guard case .stroke(let index) = node.style else { return nil }
            return min(scene.strokes[Int(index)].pen.width * node.transform.largestScale, 1e300)
        }
        if case .stroke(let index) = look.style, let own = width(of: look) {
            let target: Double = width(of: other) ?? own
            scene.strokes[Int(index)].pen.width = own + (target - own) * share
        }
        return node
    }
}
