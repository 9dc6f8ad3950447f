import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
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

        try paint(shape, like: near, toward: far, by: Color.clamped(progress < 0.5 ? progress : 1 - progress), context)
    }

    /// Gives a new outline the paints of the shapes that it was made from.
    mutating func paint(
        _ placed: PlacedShape, like near: [ShapeNode], toward far: [ShapeNode] = [], by share: Double = 0,
        _ context: Context
    ) throws {
        guard placed.transform.inverse != nil else { return }
        var shape: PlacedShape = placed
        let plain: ShapeNode = try unpaintedNode(of: &shape, context)
        for (index, look) in near.enumerated() {
            try append(
                .shape(restyled(plain, as: look, toward: index < far.count ? far[index] : look, by: share)),
                at: shape.origin)
            try addHeads(context)
        }
    }

    private mutating func restyled(_ plain: ShapeNode, as look: ShapeNode, toward other: ShapeNode, by share: Double)
        -> ShapeNode
    {
        var node: ShapeNode = plain
        node.paint = look.paint
        node.style = look.style
        node.opacity = look.opacity
        switch (look.paint, other.paint) {
        case (.color(let own), .color(let target)): node.paint = .color(own.mix(target, by: share))
        case (.color, .gradient), (.color, .shader), (.shader, _): break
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
