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
    /// An index into `Layout.paintFrames`, or -1 if a gradient lies in its shape's own box.
    var frame: Int32 = -1

    /// Nil for a stroke.
    var fillRule: FillRule? { if case .fill(let rule) = style { rule } else { nil } }
}

extension Layout {
    /// Adds a node for each paint that reaches the shape, innermost first.
    @inline(__always) mutating func paint(_ placed: PlacedShape, _ context: borrowing Context) throws {
        guard placed.transform.inverse != nil else { return }
        var shape: PlacedShape = placed
        let node: ShapeNode = try unpaintedNode(of: &shape, context)
        if context.firstPaint == paints.count {
            if marksBare { return try appendBare(node) }
            if !shape.isLine, context.arrow < 0 { return try append(.shape(node), at: shape.origin) }
            try appendStroke(node, .hairline(width: 1), space: .identity)
            return try addHeads(context)
        }
        for index in (context.firstPaint..<paints.count).reversed() {
            try paint(node, of: shape, with: paints[index], context)
        }
    }

    @inline(__always) mutating func paint(
        _ node: ShapeNode, of shape: PlacedShape, with use: PaintUse, _ context: borrowing Context
    ) throws {
        var painted: ShapeNode = node
        painted.paint = try resolve(use, on: shape)
        switch use.style {
        case .fill(let rule):
            painted.style = .fill(rule)
            try append(.shape(painted), at: shape.origin)
        case .stroke(let recipe) where recipe.value.alignment != .center:
            try appendAlignedStroke(painted, recipe.value, space: use.space, of: shape, rule: fillRule(in: context))
        case .stroke(let recipe):
            try appendStroke(painted, recipe.value, space: use.space)
            if context.arrow >= 0 { try addHeads(context) }
        }
    }

    @inline(never) private mutating func appendBare(_ plain: ShapeNode) throws {
        var node: ShapeNode = plain
        node.opacity = ShapeNode.bareMark
        try append(.shape(node), at: node.origin)
    }

    /// With the trims that reach it.
    @inline(__always) mutating func unpaintedNode(of shape: inout PlacedShape, _ context: borrowing Context) throws
        -> ShapeNode
    {
        var trim: Trim?
        if context.firstTrim < trims.count { trim = try applyInnerTrims(to: &shape, from: context.firstTrim) }
        return ShapeNode(
            outline: shape.outline, transform: shape.transform, paint: .color(.black), trim: trim, origin: shape.origin)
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

    @inline(__always) mutating func resolve(_ use: PaintUse, on shape: PlacedShape) throws -> Paint {
        switch use.brush {
        case .color(let color): .color(color)
        case .gradient(let recipe): try resolve(recipe.value, frame: use.frame, on: shape)
        }
    }

    private mutating func resolve(_ recipe: GradientRecipe, frame index: Int32, on shape: PlacedShape) throws -> Paint {
        let frame: PaintFrame? = index < 0 ? nil : paintFrames[Int(index)]
        let transform: Transform =
            frame.flatMap { (frame: PaintFrame) in shape.transform.inverse.map { $0 * frame.transform } } ?? .identity
        guard let geometry = recipe.geometry(in: frame?.box ?? shape.box), transform.isFinite else {
            throw LayoutError.tooLarge(at: shape.origin)
        }
        return try gradient(
            geometry, transform: transform, stops: recipe.stops, space: recipe.space, origin: shape.origin)
    }

    mutating func gradient(
        _ geometry: Gradient.Geometry, transform: Transform, stops: some Collection<GradientStop>, space: ColorSpace,
        origin: SourceMark
    ) throws -> Paint {
        try charge(bytes: Cost.gradientBytes + stops.count * MemoryLayout<GradientStop>.stride, at: origin)
        let first: Int = scene.stops.count
        for stop in stops { scene.stops.append(stop) }
        scene.gradients.append(
            Gradient(geometry: geometry, transform: transform, stops: first..<scene.stops.count, space: space))
        return .gradient(scene.gradients.count - 1)
    }
}
