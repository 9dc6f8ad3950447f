import ShapeBooleans
import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    /// The transform between a shape and its stroke, which must not scale the stroke. Nil if there is none.
    private func innerTransform(of node: ShapeNode, in space: Transform) -> Transform? {
        let own: Transform = node.transform
        return (own.a, own.b, own.c, own.d) == (space.a, space.b, space.c, space.d)
            ? nil : space.inverse.map { $0 * own }
    }

    mutating func appendStroke(_ node: ShapeNode, _ recipe: StrokeRecipe, space: Transform) throws {
        var node: ShapeNode = node
        var scale: Double = 1
        if let inner = innerTransform(of: node, in: space) {
            if let uniform = inner.uniformScale {
                scale = abs(uniform - 1) < 1e-12 ? 1 : uniform
            } else {
                var stretched: Path = try path(
                    of: node.outline, trim: node.trim, cost: Cost.copiedPoint, origin: node.origin)
                stretched.apply(inner)
                node.outline = .path(try store(stretched, origin: node.origin))
                node.trim = nil
                node.transform = space
                switch node.paint {
                case .color, .shader: break
                case .gradient(let index): scene.gradients[index].transform = inner * scene.gradients[index].transform
                }
            }
        }
        try appendStroke(node, pen: recipe.pen, dashes: recipe.dashes, dashPhase: recipe.dashPhase, shrunkBy: scale)
    }

    mutating func appendStroke(
        _ plain: ShapeNode, pen whole: Pen, dashes: some Collection<Double>, dashPhase: Double,
        shrunkBy scale: Double = 1
    ) throws {
        var (node, pen): (ShapeNode, Pen) = (plain, whole)
        pen.width /= scale
        let first: Int = scene.dashes.count
        try charge(bytes: MemoryLayout<Stroke>.stride + MemoryLayout<Double>.stride * dashes.count, at: node.origin)
        for dash in dashes { scene.dashes.append(dash / scale) }
        let period: Double = scene.dashes[first...].reduce(0, +)
        guard (pen.width + period + dashPhase / scale).isFinite, node.transform.inverse != nil,
            scene.strokes.count < Int32.max
        else { throw LayoutError.tooLarge(at: node.origin) }
        scene.strokes.append(
            Stroke(pen: pen, dashes: period > 0 ? first..<scene.dashes.count : 0..<0, dashPhase: dashPhase / scale))
        node.style = .stroke(Int32(scene.strokes.count - 1))
        try append(.shape(node), at: node.origin)
    }

    /// A simple figure shrinks or grows by half the width, so that caps and dashes stay whole. Any other is stroked twice
    /// as wide, and clipped to one side.
    mutating func appendAlignedStroke(
        _ node: ShapeNode, _ recipe: StrokeRecipe, space: Transform, of shape: PlacedShape, rule: FillRule
    ) throws {
        var (node, recipe): (ShapeNode, StrokeRecipe) = (node, recipe)
        let isInside: Bool = recipe.alignment == .inside
        let scale: Double? = innerTransform(of: node, in: space).map(\.uniformScale) ?? 1
        if let scale, let (figure, size) = shape.figure,
            case let width = min(recipe.pen.width / scale, isInside ? figure.inradius(in: size) : .infinity),
            let moved = figure.inset(by: isInside ? width / 2 : -width / 2, in: size)
        {
            guard (moved.size.width + moved.size.height).isFinite else { throw LayoutError.tooLarge(at: shape.origin) }
            node.outline = try outline(of: moved.figure, in: moved.size, origin: shape.origin)
            recipe.pen.width = width * scale
            return try appendStroke(node, recipe, space: space)
        }
        guard mode == .drawing, !shape.isLine else { return try appendStroke(node, recipe, space: space) }
        recipe.pen.width *= 2
        var side: ShapeNode = ShapeNode(
            outline: shape.outline, transform: shape.transform, paint: .color(.black), style: .fill(rule),
            origin: shape.origin)
        if !isInside {
            let reach: Double = recipe.pen.reach * ((shape.transform.inverse ?? .identity) * space).largestScale
            side.outline = .path(try surroundings(of: shape, rule: rule, within: 2 * reach))
            side.style = .fill(.evenOdd)
        }
        try group(.clip, origin: shape.origin) { (layout: inout Layout) in
            try layout.append(.shape(side), at: shape.origin)
        } and: { (layout: inout Layout) in
            try layout.appendStroke(node, recipe, space: space)
        }
    }

    /// What lies outside a shape, by the even-odd rule.
    private mutating func surroundings(of shape: PlacedShape, rule: FillRule, within reach: Double) throws -> StoredPath
    {
        let whole: FilledPath = FilledPath(
            try path(of: shape.outline, cost: Cost.copiedPoint, origin: shape.origin), rule: rule)
        var path: Path = try paying(at: shape.origin) { (budget: inout Budget) in
            try Combination([whole]).outline(&budget)
        }
        if !whole.path.isEmpty { path.addRectangle(whole.path.controlBounds.expanded(x: reach, y: reach)) }
        return try store(path, origin: shape.origin)
    }
}

extension StrokeRecipe {
    static func hairline(width: Double) -> StrokeRecipe {
        StrokeRecipe(pen: Pen(width: width), dashes: ArenaArray(), dashPhase: 0, alignment: .center)
    }
}
