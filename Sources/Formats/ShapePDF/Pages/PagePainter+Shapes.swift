import ShapeBaking
import ShapeGeometry
import ShapeScene

/// A glyph's outline in font units, with the operator that paints it.
struct GlyphUse: Hashable {
    let path: Path
    let painting: String
    /// How far its ink may reach past the outline, as a power of two.
    let margin: Double
}

extension PagePainter {
    mutating func draw(_ node: ShapeNode, on content: inout Content) throws(LimitError) {
        try meter.spend(Cost.point * scene.pointCount(of: node.outline) / 16, at: node.origin)
        let whole: Rect = scene.bounds(of: node)
        let bounds: Rect = whole.intersection(canvas)
        guard bounds.hasArea, node.opacity > 0, scene.stroke(of: node)?.pen.width != 0 else { return }
        var shape: ShapeNode = scene.disc(coveredBy: node) ?? node
        if let color = scene.plainColor(of: shape) { shape.paint = .color(color) }
        let isInked: Bool = scene.troublesViewers(shape, bounds: whole, pixelsPerUnit: pixelsPerUnit)
        let glyphs: Range<Int>? =
            if case .glyphs(let range) = shape.outline, shape.trim == nil, !isInked { range } else { nil }
        content.operators.add("q")
        defer { content.operators.add("Q") }
        switch shape.paint {
        case .shader: return
        case .color(let color):
            let opacity: Double = color.alpha * shape.opacity
            setOpacity(opacity, on: &content)
            if let glyphs, glyphs.count > 1, opacity < 1 {
                // As one layer, so that glyphs which touch are no darker there.
                return content.draw(
                    try group(opaque(shape, Color(rgba: color.rgba | 255)), bounds: bounds, at: shape.origin))
            }
            content.operators.add(
                [color.red, color.green, color.blue], decimals: 4,
                scene.stroke(of: shape) == nil || isInked ? "rg" : "RG")
        case .gradient(let index):
            guard glyphs == nil else {
                // Readers disagree on where a pattern lies in a glyph, so the gradient shows through the text.
                try setMask(opaque(shape, .black), byLuminance: false, bounds: bounds, at: shape.origin, on: &content)
                var sheet: Content = Content()
                try setGradient(scene.gradients[index], of: shape, bounds: bounds, on: &sheet)
                fillCanvas(on: &sheet)
                return content.draw(try group(sheet, bounds: bounds, at: shape.origin))
            }
            try setGradient(scene.gradients[index], of: shape, bounds: bounds, on: &content)
        }
        let filling: String = shape.fillRule == .nonZero ? "f" : "f*"
        guard !isInked else {
            return try add(
                scene.ink(of: shape, pixelsPerUnit: pixelsPerUnit, &meter), scale: 1, filling, at: shape.origin,
                on: &content)
        }
        let stroke: Stroke? = scene.stroke(of: shape)
        if shape.transform != .identity { content.operators.add(shape.transform) }
        if let glyphs {
            return try draw(
                glyphs, stroke: stroke, painting: stroke == nil ? filling : "S", at: shape.origin, on: &content)
        }
        if let stroke { set(stroke, unit: 1, on: &content) }
        try add(
            path(of: shape), scale: shape.transform.largestScale, stroke == nil ? filling : "S", at: shape.origin,
            on: &content)
    }

    mutating func clip(to shape: ShapeNode, on content: inout Content) throws(LimitError) {
        let isInked: Bool = scene.troublesViewers(shape, bounds: scene.bounds(of: shape), pixelsPerUnit: pixelsPerUnit)
        var outline: Path =
            try isInked
            ? scene.ink(of: shape, pixelsPerUnit: pixelsPerUnit, &meter) : path(of: shape).applying(shape.transform)
        if outline.isEmpty { outline.addRectangle(Rect(size: .zero)) }
        try add(outline, scale: 1, shape.fillRule == .nonZero ? "W n" : "W* n", at: shape.origin, on: &content)
    }

    private mutating func opaque(_ shape: ShapeNode, _ color: Color) throws(LimitError) -> Content {
        var (plain, content): (ShapeNode, Content) = (shape, Content())
        (plain.paint, plain.opacity) = (.color(color), 1)
        try draw(plain, on: &content)
        return content
    }

    private func path(of shape: ShapeNode) throws(LimitError) -> Path {
        try meter.requireRoom(for: scene.pointCount(of: shape.outline) * Cost.pointBytes, at: shape.origin)
        var path: Path = Path()
        scene.appendPath(of: shape, to: &path)
        return path
    }

    private mutating func add(
        _ path: Path, scale: Double, _ painting: String, at origin: SourceMark, on content: inout Content
    ) throws(LimitError) {
        guard !path.isEmpty else { return }
        try meter.spend(Cost.point * path.points.count, at: origin)
        var (decimals, unit): (Int, Double) = (0, scale * pixelsPerUnit)
        while unit > 0.02, decimals < 10 { (decimals, unit) = (decimals + 1, unit / 10) }
        content.operators.add(path, decimals: decimals)
        content.operators.add(painting)
    }

    /// `unit` is one unit of the path, in the stroke's own.
    private func set(_ stroke: Stroke, unit: Double, on content: inout Content) {
        let pen: Pen = stroke.pen
        // A width of 0 would be the thinnest line that the device has.
        content.operators.add([max(pen.width / unit, 1e-7)], decimals: 7, "w")
        if pen.cap != .butt { content.operators.add(pen.cap == .round ? "1 J" : "2 J") }
        if pen.join != .miter { content.operators.add(pen.join == .round ? "1 j" : "2 j") }
        if pen.miterLimit != 10 { content.operators.add([max(pen.miterLimit, 1)], decimals: 3, "M") }
        guard !stroke.dashes.isEmpty else { return }
        let lengths: [Double] = scene.dashes[stroke.dashes].map { $0 / unit }
        let turns: Double = stroke.dashPhase / unit / lengths.reduce(0, +)
        content.operators.add(lengths.array)
        content.operators.add([(turns - turns.rounded(.down)) * lengths.reduce(0, +)], decimals: 6, "d")
    }

    /// Each glyph is one object, which takes its colour and its pen from where it is used.
    private mutating func draw(
        _ range: Range<Int>, stroke: Stroke?, painting: String, at origin: SourceMark, on content: inout Content
    ) throws(LimitError) {
        var unit: Double = 0
        for glyph in scene.glyphs[range] where !glyph.path.verbs.isEmpty && glyph.scale > 0 {
            if let stroke, glyph.scale != unit { set(stroke, unit: glyph.scale, on: &content) }
            unit = glyph.scale
            var path: Path = Path()
            scene.append(glyph.path, to: &path)
            let use: GlyphUse = GlyphUse(
                path: path, painting: painting, margin: 2 * max((stroke?.pen.reach ?? 0) / unit, 1_024).binade)
            if document.glyphs[use] == nil {
                try meter.spend(Cost.object + Cost.point * path.points.count, at: origin)
                var outline: Operators = Operators()
                outline.add(path, decimals: 2)
                outline.add(painting)
                let box: Rect = path.controlBounds.expanded(x: use.margin, y: use.margin)
                document.glyphs[use] = document.objects.addStream(
                    "/Subtype/Form/BBox\([box.minX, box.minY, box.maxX, box.maxY].array)/Resources<<>>", outline.bytes)
            }
            content.operators.add("q")
            content.operators.add(glyph.transform)
            content.draw(document.glyphs[use] ?? 0)
            content.operators.add("Q")
        }
    }
}
