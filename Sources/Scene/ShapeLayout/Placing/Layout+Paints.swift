import ShapeGeometry
import ShapeScene
import ShapeSystem

/// A fill or a stroke on its way down to the shapes that it reaches.
struct PaintUse {
    enum Style {
        case fill(FillRule)
        case stroke(Stored<StrokeRecipe>)
    }

    var brush: Brush
    var style: Style
    /// The transform where the paint was written. Only that one scales a stroke.
    var space: Transform
}

extension Layout {
    /// Adds a node for each paint that reaches the shape, innermost first.
    @inline(__always) mutating func paint(_ placed: PlacedShape, _ context: borrowing Context) throws {
        guard placed.transform.inverse != nil else { return }
        var shape: PlacedShape = placed
        var trim: Trim?
        if context.firstTrim < trims.count { trim = try applyInnerTrims(to: &shape, from: context.firstTrim) }
        let node: ShapeNode = ShapeNode(
            outline: shape.outline, transform: shape.transform, paint: .color(.black), trim: trim, origin: shape.origin)
        if context.firstPaint == paints.count {
            guard shape.isLine else { return try append(.shape(node), at: shape.origin) }
            let hairline: StrokeRecipe = StrokeRecipe(
                pen: Pen(), dashes: ArenaArray(), dashPhase: 0, alignment: .center)
            return try appendStroke(node, hairline, space: .identity)
        }
        for index in (context.firstPaint..<paints.count).reversed() {
            var painted: ShapeNode = node
            painted.paint = try resolve(paints[index].brush, in: shape.box, origin: shape.origin)
            switch paints[index].style {
            case .fill(let rule):
                painted.style = .fill(rule)
                try append(.shape(painted), at: shape.origin)
            case .stroke(let recipe) where recipe.value.alignment == .inside:
                try appendInsideStroke(
                    painted, recipe.value, space: paints[index].space, of: shape, rule: fillRule(in: context))
            case .stroke(let recipe): try appendStroke(painted, recipe.value, space: paints[index].space)
            }
        }
    }

    /// The rule of the innermost fill that reaches a shape, which says what its inside is.
    func fillRule(in context: borrowing Context) -> FillRule {
        for index in (context.firstPaint..<paints.count).reversed() {
            if case .fill(let rule) = paints[index].style { return rule }
        }
        return .nonZero
    }

    /// Gives the outermost trim, which the node keeps as it is.
    private mutating func applyInnerTrims(to shape: inout PlacedShape, from first: Int) throws -> Trim {
        for index in (first + 1..<trims.count).reversed() {
            let trimmed: Path = try path(
                of: shape.outline, trim: trims[index], cost: Cost.measuredPoint, origin: shape.origin)
            shape.outline = .path(try store(trimmed, origin: shape.origin))
            shape.figure = nil
        }
        return trims[first]
    }

    @inline(__always) private mutating func resolve(_ brush: Brush, in box: Rect, origin: SourceMark) throws -> Paint {
        switch brush {
        case .color(let color): .color(color)
        case .gradient(let recipe): try resolve(recipe.value, in: box, origin: origin)
        }
    }

    private mutating func resolve(_ recipe: GradientRecipe, in box: Rect, origin: SourceMark) throws -> Paint {
        guard let geometry = recipe.geometry(in: box) else { throw LayoutError.tooLarge(at: origin) }
        try charge(
            bytes: MemoryLayout<Gradient>.stride + recipe.stops.count * MemoryLayout<GradientStop>.stride, at: origin)
        let first: Int = scene.stops.count
        for stop in recipe.stops { scene.stops.append(stop) }
        scene.gradients.append(Gradient(geometry: geometry, stops: first..<scene.stops.count, space: recipe.space))
        return .gradient(scene.gradients.count - 1)
    }

    /// The transform between a shape and its stroke, which must not scale the stroke. Nil if there is none.
    private func innerTransform(of node: ShapeNode, in space: Transform) -> Transform? {
        let own: Transform = node.transform
        return (own.a, own.b, own.c, own.d) == (space.a, space.b, space.c, space.d)
            ? nil : space.inverse.map { $0 * own }
    }

    private mutating func appendStroke(_ node: ShapeNode, _ recipe: StrokeRecipe, space: Transform) throws {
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
                case .color: break
                case .gradient(let index): scene.gradients[index].transform = inner
                }
            }
        }
        var pen: Pen = recipe.pen
        pen.width /= scale
        let first: Int = scene.dashes.count
        try charge(
            bytes: MemoryLayout<Stroke>.stride + MemoryLayout<Double>.stride * recipe.dashes.count, at: node.origin)
        for dash in recipe.dashes { scene.dashes.append(dash / scale) }
        let period: Double = scene.dashes[first...].reduce(0, +)
        guard (pen.width + period + recipe.dashPhase / scale).isFinite, node.transform.inverse != nil,
            scene.strokes.count < Int32.max
        else { throw LayoutError.tooLarge(at: node.origin) }
        scene.strokes.append(
            Stroke(
                pen: pen, dashes: period > 0 ? first..<scene.dashes.count : 0..<0, dashPhase: recipe.dashPhase / scale))
        node.style = .stroke(Int32(scene.strokes.count - 1))
        try append(.shape(node), at: node.origin)
    }

    /// A simple figure shrinks by half the width, so that caps and dashes stay whole. Any other is stroked twice as
    /// wide, and clipped to itself.
    private mutating func appendInsideStroke(
        _ node: ShapeNode, _ recipe: StrokeRecipe, space: Transform, of shape: PlacedShape, rule: FillRule
    ) throws {
        var (node, recipe): (ShapeNode, StrokeRecipe) = (node, recipe)
        let scale: Double? = innerTransform(of: node, in: space).map(\.uniformScale) ?? 1
        if let scale, let (figure, size) = shape.figure,
            case let width = min(recipe.pen.width / scale, figure.inradius(in: size)),
            let smaller = figure.inset(by: width / 2, in: size)
        {
            node.outline = try outline(of: smaller.figure, in: smaller.size, origin: shape.origin)
            recipe.pen.width = width * scale
            return try appendStroke(node, recipe, space: space)
        }
        guard mode == .drawing, !shape.isLine else { return try appendStroke(node, recipe, space: space) }
        recipe.pen.width *= 2
        let inside: ShapeNode = ShapeNode(
            outline: shape.outline, transform: shape.transform, paint: .color(.black), style: .fill(rule),
            origin: shape.origin)
        try group(.clip, origin: shape.origin) { (layout: inout Layout) in
            try layout.append(.shape(inside), at: shape.origin)
        } and: { (layout: inout Layout) in
            try layout.appendStroke(node, recipe, space: space)
        }
    }
}
