import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    @inline(never) mutating func draw(_ use: ArtworkUse, in size: Size, origin: SourceMark, _ context: Context) throws {
        let drawing: Drawing = use.drawing.object
        let whole: Size = use.part?.whole ?? size
        let fit: Transform = use.fit.transform(from: use.view, into: whole)
        var artwork: Artwork = use.part.map { drawing.parts[$0.index] } ?? drawing.artwork
        let shown: Rect = fit.inverse?.apply(Rect(size: whole)).intersection(use.view) ?? .null
        guard shown.hasArea else { return }
        if !shown.expanded(x: shown.width * 1e-9, y: shown.height * 1e-9).contains(Rect(size: drawing.size)) {
            artwork = artwork.clipped(to: shown)
        }
        if use.part == nil, artwork.blends { artwork = artwork.with(.opacity(1)) }
        var inner: Context = context
        inner.transform =
            context.transform.translated(by: use.part.map { -use.box(ofPart: $0.index, in: whole).origin } ?? .zero)
            * fit
        inner.replacesColors = use.isTemplate
        try framingPaints(in: Rect(size: size), origin: origin, context) { try $0.draw(artwork, origin: origin, inner) }
    }

    private mutating func draw(_ artwork: Artwork, origin: SourceMark, _ context: Context) throws {
        try meter.spend(Cost.graphic, at: origin)
        switch artwork.kind {
        case .shape(let shape): try draw(shape, origin: origin, context)
        case .image(let bitmap):
            let size: Size = artwork.bounds.size
            try draw(
                bitmap, size: size, around: size.center, centered: context.transform.translated(by: size.center),
                origin: origin)
        case .group(let children), .layers(let children):
            for child in children { try draw(child, origin: origin, context) }
        case .transformed(let content, let transform):
            var inner: Context = context
            inner.transform = context.transform * transform
            try draw(content, origin: origin, inner)
        case .dressed(let look, let geometry): try draw(mode == .drawing ? look : geometry, origin: origin, context)
        case .sealed(let content): try draw(content, origin: origin, unpainted(context))
        case .effect(let content, let effect):
            guard mode == .drawing else { return try draw(content, origin: origin, context) }
            let group: Int = try beginGroup(resolve(effect, under: context.transform, origin: origin), origin: origin)
            try draw(content, origin: origin, context)
            endEffect(group)
        case .masked(let content, let mask, let masking):
            guard mode == .drawing else { return try draw(content, origin: origin, context) }
            try group(masking == .clip ? .clip : masking == .alpha ? .mask : .luminanceMask, origin: origin) {
                (layout: inout Layout) in
                let first: Int = layout.scene.nodes.count
                try layout.draw(mask, origin: origin, layout.unpainted(context))
                if masking == .clip { try layout.makeOpaqueFills(from: first) }
            } and: { (layout: inout Layout) in
                try layout.draw(content, origin: origin, context)
            }
        }
    }

    private mutating func resolve(_ effect: Artwork.Effect, under transform: Transform, origin: SourceMark) throws
        -> GroupNode.Effect
    {
        func finite(_ point: Point) throws -> Point {
            guard point.isFinite else { throw LayoutError.tooLarge(at: origin) }
            return point
        }
        func spread(_ sigma: Point) throws -> Point {
            try finite(
                Point(
                    Point(transform.a * sigma.x, transform.c * sigma.y).length,
                    Point(transform.b * sigma.x, transform.d * sigma.y).length))
        }
        return switch effect {
        case .opacity(let opacity): .opacity(opacity)
        case .blend(let mode): .blend(mode)
        case .recolor(let matrix): try recoloring(by: .matrix(matrix), origin: origin)
        case .blur(let sigma): .blur(sigma: try spread(sigma))
        case .shadow(let color, let sigma, let offset):
            .shadow(color, sigma: try spread(sigma), offset: try finite(transform.apply(vector: offset)))
        }
    }

    /// Paints from outside fill in what the file leaves open. A stroke that finds no such place goes on top.
    private mutating func draw(_ art: ArtShape, origin: SourceMark, _ context: Context) throws {
        guard context.transform.inverse != nil else { return }
        if sharedPaths[ObjectIdentifier(art.outline)] == nil { keptOutlines.append(art.outline) }
        let stored: StoredPath = try share(art.outline.path, as: ObjectIdentifier(art.outline), origin: origin)
        var shape: PlacedShape = PlacedShape(
            outline: .path(stored), transform: context.transform, box: art.outline.bounds, origin: origin)
        if context.inset != 0 { try shrink(&shape, by: context.inset / context.scale, rule: art.fillRule) }
        let node: ShapeNode = try unpaintedNode(of: &shape, context)
        let fills: [PaintUse] = paints[context.firstPaint...].reversed().filter { $0.stroke == nil }
        let strokes: [PaintUse] = paints[context.firstPaint...].reversed().filter { $0.stroke != nil }
        var addsStrokes: Bool = !context.paintsAreInherited && !art.paints.isEmpty
        let hasOpenStroke: Bool = art.paints.contains {
            guard case .stroke = $0.style else { return false }
            if case .outside = $0.source { return true }
            return context.replacesColors
        }
        for paint in art.paints {
            var faded: ShapeNode = node
            faded.opacity = paint.opacity
            switch (context.replacesColors ? .outside : paint.source, paint.style) {
            case (.color(let color), _): try append(faded, .color(color), paint.style, context)
            case (.gradient(let geometry, let transform, let stops), _):
                try meter.spend(stops.count / Cost.pointsPerStep, at: origin)
                try append(
                    faded, gradient(geometry, transform: transform, stops: stops, space: .srgb, origin: origin),
                    paint.style, context)
            case (.outside, .stroke(let pen, let dashes, let phase)) where !strokes.isEmpty:
                addsStrokes = false
                for use in strokes {
                    try append(faded, of: shape, with: use, pen: pen, dashes: dashes, dashPhase: phase, context)
                }
            // As on any shape with no paint, a stroke alone leaves it unfilled.
            case (.outside, .fill) where fills.isEmpty && !strokes.isEmpty && !hasOpenStroke: addsStrokes = true
            case (.outside, _):
                let uses: [PaintUse] = fills.isEmpty ? strokes : fills
                if uses.isEmpty { try append(faded, .color(.black), paint.style, context) }
                for use in uses { try append(faded, resolve(use, on: shape), paint.style, context) }
                if case .fill = paint.style, !hasOpenStroke { addsStrokes = true }
            }
        }
        for use in strokes where addsStrokes { try paint(node, of: shape, with: use, context) }
    }

    private mutating func append(_ plain: ShapeNode, _ paint: Paint, _ style: ArtPaint.Style, _ context: Context) throws
    {
        var node: ShapeNode = plain
        node.paint = paint
        switch style {
        case .fill(let rule):
            node.style = .fill(rule)
            try append(.shape(node), at: node.origin)
        case .stroke(let pen, let dashes, let phase):
            try appendStroke(node, pen: pen, dashes: dashes, dashPhase: phase)
            try addHeads(context)
        }
    }

    /// A stroke of the file's in the script's paint. It keeps its caps and joins, and its width unless the script gives one.
    private mutating func append(
        _ plain: ShapeNode, of shape: PlacedShape, with use: PaintUse, pen: Pen, dashes: [Double], dashPhase: Double,
        _ context: Context
    ) throws {
        let paint: Paint = try resolve(use, on: shape)
        guard var recipe = use.stroke, !recipe.hasDefaultWidth || !recipe.dashes.isEmpty else {
            return try append(plain, paint, .stroke(pen, dashes: dashes, dashPhase: dashPhase), context)
        }
        var node: ShapeNode = plain
        node.paint = paint
        let ownWidth: Double = pen.width * context.scale / abs(use.space.determinant).squareRoot()
        recipe.pen = Pen(
            width: recipe.hasDefaultWidth ? ownWidth : recipe.pen.width, cap: pen.cap, join: pen.join,
            miterLimit: pen.miterLimit)
        try appendStroke(node, recipe, space: use.space)
        try addHeads(context)
    }
}

extension PaintUse {
    fileprivate var stroke: StrokeRecipe? { if case .stroke(let recipe) = style { recipe.value } else { nil } }
}

extension ArtShape {
    fileprivate var fillRule: FillRule {
        paints.lazy.compactMap { if case .fill(let rule) = $0.style { rule } else { nil } }.first ?? .nonZero
    }
}
