import ShapeGeometry
import ShapeScene
import ShapeSystem
import ShapeText

/// An outline with its span's paint, and its share of the text's trim.
private struct TextShape {
    var shape: PlacedShape
    var own: SpanPaint?
    var trim: Trim?
}

/// What a piece of text comes to: outlines that wait for their paints, and glyphs that bring their own.
private struct TextInk {
    var shapes: [TextShape] = []
    var colored: [(glyph: TextBlock.Glyph, like: PlacedShape, own: SpanPaint?)] = []
}

extension Layout {
    @inline(never) mutating func draw(_ use: TextUse, origin: SourceMark, _ context: Context) throws {
        let block: TextBlock = use.block.object
        // A piece keeps its share of a gradient that was put on the whole.
        var model: PlacedShape = PlacedShape(
            outline: .glyphs(0..<0), transform: context.transform.translated(by: -use.box.origin),
            box: context.paintsAreInherited ? Rect(size: block.size) : use.box, origin: origin)
        var ink: TextInk = TextInk()
        if let bend {
            let flat: Transform = model.transform
            try meter.spend(Cost.glyph * (use.piece?.letters.count ?? block.letters.count), at: origin)
            for letter in block.pieces(.letter, in: use.piece) {
                try meter.spend(Cost.bentLetter, at: origin)
                model.transform = bend.applied(to: flat, around: letter.box.center)
                try gather(use.showing(letter), like: model, into: &ink, context)
            }
        } else {
            try gather(use, like: model, into: &ink, context)
        }
        // A morph still takes its paint from empty text.
        if ink.shapes.isEmpty, ink.colored.isEmpty { ink.shapes = [TextShape(shape: model)] }
        if ink.shapes.count > 1, context.firstTrim < trims.count { try shareTrim(among: &ink.shapes, context) }
        try labelling(use, origin: origin) { (layout: inout Layout) in
            if layout.mode == .drawing {
                try layout.paint(ink.shapes, context)
            } else {
                for shape in ink.shapes { try layout.paint([shape], context) }
            }
            for (glyph, model, own) in ink.colored {
                try layout.draw(colored: glyph, like: model, own: own, context)
            }
        }
    }

    /// Whole text has its string as its accessible name.
    mutating func labelling(_ use: TextUse, origin: SourceMark, _ body: (inout Layout) throws -> Void) throws {
        guard mode == .drawing, use.piece == nil else { return try body(&self) }
        let group: Int = try beginGroup(.label(store(use.string, origin: origin)), origin: origin)
        try body(&self)
        endEffect(group)
    }

    /// Glyphs that follow one another in one paint become one shape.
    private mutating func gather(_ use: TextUse, like model: PlacedShape, into ink: inout TextInk, _ context: Context)
        throws
    {
        let block: TextBlock = use.block.object
        let glyphs: [TextBlock.Glyph] = block.glyphs
        let indexes: [Int] = block.glyphIndexes(of: use.piece)
        try charge(bytes: indexes.count * MemoryLayout<PlacedGlyph>.stride, at: model.origin)
        try meter.spend(Cost.glyph * max(indexes.count, use.piece?.letters.count ?? 0), at: model.origin)
        func span(of glyph: Int) -> Int? { use.paintedSpan(Int(block.letters[glyphs[glyph].letter].span)) }
        func add(_ outline: Outline, span: Int?, in layout: inout Layout) throws {
            var shape: PlacedShape = model
            shape.outline = outline
            if context.inset != 0 {
                try layout.shrink(&shape, by: context.inset / context.scale, rule: layout.fillRule(in: context))
            }
            ink.shapes.append(TextShape(shape: shape, own: span.flatMap(use.paint)))
        }
        if notesLetters, mode == .drawing { try noteLetters(of: use, under: model.transform, origin: model.origin) }
        let underlines: [(box: Rect, span: Int)] = block.underlines(of: use.piece)
        if !underlines.isEmpty, use.piece == nil { try meter.spend(Cost.glyph * block.letters.count, at: model.origin) }
        for (box, span) in underlines {
            var path: Path = Path()
            path.addRectangle(box)
            try add(.path(store(path, origin: model.origin)), span: use.paintedSpan(span), in: &self)
        }
        var rest: ArraySlice<Int> = indexes[...]
        while let first = rest.first {
            let own: Int? = span(of: first)
            let run: ArraySlice<Int> = rest.prefix { glyphs[$0].outline.color == nil && span(of: $0) == own }
            rest = rest.dropFirst(max(run.count, 1))
            guard !run.isEmpty else {
                ink.colored.append((glyphs[first], model, own.flatMap(use.paint)))
                continue
            }
            let start: Int = scene.glyphs.count
            if showsEdges(context) {
                try appendUnited(run, of: block, origin: model.origin)
            } else {
                for index in run { try append(glyphs[index].outline, like: glyphs[index], origin: model.origin) }
            }
            try add(.glyphs(start..<scene.glyphs.count), span: own, in: &self)
        }
    }

    private func showsEdges(_ context: Context) -> Bool {
        (wantsEdges && !wantsOnlyBounds) || context.firstTrim < trims.count
            || paints[context.firstPaint...].contains { $0.fillRule == nil }
    }

    /// A scene stores each outline once.
    mutating func append(_ outline: GlyphOutline, like glyph: TextBlock.Glyph, origin: SourceMark) throws {
        let path: StoredPath = try share(outline.path, as: ObjectIdentifier(outline), origin: origin)
        scene.glyphs.append(PlacedGlyph(path: path, scale: glyph.scale, offset: glyph.offset))
    }

    mutating func share(_ path: @autoclosure () -> Path, as key: ObjectIdentifier, origin: SourceMark) throws
        -> StoredPath
    {
        if let known = sharedPaths[key] { return known }
        let stored: StoredPath = try store(path(), origin: origin)
        sharedPaths[key] = stored
        return stored
    }

    /// Each paint goes over all the shapes before the next does. A span's own paint takes the place of every fill.
    private mutating func paint(_ shapes: [TextShape], _ context: Context) throws {
        if shapes.count == 1, shapes[0].own == nil, shapes[0].trim == nil { return try paint(shapes[0].shape, context) }
        let uses: [PaintUse] = paints[context.firstPaint...].reversed()
        // With no fill from outside, a first pass gives the spans their own.
        let passes: [PaintUse?] = (uses.contains { $0.fillRule != nil } ? [] : [nil]) + uses
        for use in passes {
            for part in shapes where part.shape.transform.inverse != nil {
                var (chosen, shape, inner): (PaintUse?, PlacedShape, Context) = (use, part.shape, context)
                if let own = part.own, use == nil || use?.fillRule != nil {
                    chosen = PaintUse(brush: own.brush, style: use?.style ?? .fill(.nonZero), space: shape.transform)
                    shape.box = own.box
                }
                if let trim = part.trim {
                    inner.firstTrim = trims.count
                    trims.append(trim)
                }
                defer { if part.trim != nil { trims.removeLast() } }
                if let chosen {
                    try paint(unpaintedNode(of: &shape, inner), of: shape, with: chosen, inner)
                } else if uses.isEmpty {
                    try paint(shape, inner)
                }
            }
        }
    }

    /// So that one pen goes through them all.
    private mutating func shareTrim(among shapes: inout [TextShape], _ context: Context) throws {
        let lengths: [Double] = try shapes.map {
            try path(of: $0.shape.outline, cost: Cost.measuredPoint, origin: $0.shape.origin).length
        }
        var (from, to): (Double, Double) = (0, lengths.reduce(0, +))
        guard to.isFinite else { return }
        for trim in trims[context.firstTrim...].reversed() {
            let kept: Double = max(to - from, 0)
            (from, to) = (from + kept * max(0, min(trim.from, 1)), from + kept * max(0, min(trim.to, 1)))
        }
        var start: Double = 0
        for (index, length) in lengths.enumerated() {
            func share(_ distance: Double) -> Double {
                distance <= start ? 0 : distance >= start + length ? 1 : (distance - start) / length
            }
            shapes[index].trim = Trim(from: share(from), to: share(to))
            start += length
        }
    }

    /// Strokes and trims do not reach it.
    private mutating func draw(
        colored glyph: TextBlock.Glyph, like model: PlacedShape, own: SpanPaint?, _ context: Context
    )
        throws
    {
        switch glyph.outline.color {
        case .picture(let bitmap, let box):
            let size: Size = Size(Double(bitmap.width), Double(bitmap.height))
            let centered: Transform =
                model.transform.translated(by: glyph.offset + box.center * glyph.scale)
                * .scale(glyph.scale * box.width / size.width, glyph.scale * box.height / size.height)
            try draw(bitmap, size: size, around: size.center, centered: centered, origin: model.origin)
        case .layers(let layers):
            guard model.transform.inverse != nil else { return }
            try meter.spend(Cost.glyph * layers.count, at: model.origin)
            let text: PaintUse? =
                own.map { PaintUse(brush: $0.brush, style: .fill(.nonZero), space: model.transform) }
                ?? paints[context.firstPaint...].first { $0.fillRule != nil } ?? paints[context.firstPaint...].first
            for (outline, color) in layers {
                try append(outline, like: glyph, origin: model.origin)
                let paint: Paint =
                    try color.map(Paint.color) ?? text.map { try resolve($0, on: model) } ?? .color(.black)
                try append(
                    .shape(
                        ShapeNode(
                            outline: .glyphs(scene.glyphs.count - 1..<scene.glyphs.count), transform: model.transform,
                            paint: paint, origin: model.origin)), at: model.origin)
            }
        case nil: break
        }
    }
}
