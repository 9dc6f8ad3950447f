import ShapeBaking
import ShapeGeometry
import ShapeScene

extension SVGBuilder {
    /// Nil if nothing of the shape shows.
    func element(for shape: ShapeNode) throws(LimitError) -> SVGElement? {
        try meter.spend(Cost.shape + scene.pointCount(of: shape.outline) / Cost.pointsPerStep, at: shape.origin)
        let bounds: Rect = scene.bounds(of: shape)
        guard let region = region(bounds), stroke(of: shape).map({ $0.pen.width > 0 }) ?? true else { return nil }
        var shape: ShapeNode = shape
        if let color = scene.plainColor(of: shape) { shape.paint = .color(color) }
        shape = scene.disc(coveredBy: shape) ?? shape
        let isInked: Bool = needsInk(shape, bounds: bounds)
        let gradient: Gradient? =
            switch shape.paint {
            case .color, .shader: nil
            case .gradient(let index): scene.gradients[index]
            }

        if let range = shape.outline.glyphs, shape.trim == nil, shape.fillRule == .nonZero, !isInked {
            switch shape.paint {
            case .color(let color): return try element(forGlyphs: range, of: shape, color: color)
            case .gradient(let index): return try stencil(shape, over: scene.gradients[index], region: region)
            case .shader: return nil
            }
        }
        if let gradient, !gradient.geometry.isPaintServer { return try stencil(shape, over: gradient, region: region) }
        if isMoving, !isInked, let element = try dashed(shape, region: region) { return element }
        guard var placed = isInked ? try ink(of: shape) : try outline(of: shape, isMovable: gradient == nil) else {
            return nil
        }
        if isInked { shape.style = .fill(shape.fillRule) }
        if stroke(of: shape) != nil, placed.element.tag != .line { placed.element.add([.fill: .text("none")]) }
        try paint(&placed, as: shape, region: region)
        return placed.element
    }

    /// One element for a fill and a stroke of the same outline. Nil if they need two.
    func element(filling shape: ShapeNode, stroking other: ShapeNode) throws(LimitError) -> SVGElement? {
        guard stroke(of: shape) == nil, let stroke = stroke(of: other), stroke.pen.width > 0,
            shape.paint.plainColor != nil, other.paint.plainColor != nil, shape.outline.glyphs == nil,
            shape.outline == other.outline, shape.transform == other.transform, shape.trim == other.trim
        else { return nil }
        try meter.spend(Cost.shape + scene.pointCount(of: shape.outline) / Cost.pointsPerStep, at: shape.origin)
        let bounds: Rect = scene.bounds(of: other)
        guard let region = region(bounds), !needsInk(other, bounds: bounds),
            var placed = try outline(of: other, isMovable: true)
        else { return nil }
        try paint(&placed, as: shape, region: region)
        try paint(&placed, as: other, region: region)
        return placed.element
    }

    func paint(_ placed: inout PlacedOutline, as shape: ShapeNode, region: Rect) throws(LimitError) {
        let value: SVGValue
        var alpha: Double = shape.opacity
        switch shape.paint {
        case .color(let color):
            value = .color(of: color)
            alpha *= color.alpha
        case .shader: value = .text("none")
        case .gradient(let index):
            var gradient: Gradient = scene.gradients[index]
            gradient.transform = placed.toElement * gradient.transform
            value = try server(for: gradient, toCanvas: placed.toCanvas, region: region, origin: shape.origin)
        }
        if let stroke = stroke(of: shape) {
            placed.element.add([.stroke: value, .strokeOpacity: .opacity(alpha)])
            add(stroke, canvas.inside(placed.toCanvas), to: &placed.element)
        } else {
            placed.element.add([
                .fill: value == .color(0) ? nil : value, .fillOpacity: .opacity(alpha),
                .fillRule: shape.fillRule == .evenOdd ? .text("evenodd") : nil,
            ])
        }
    }

    /// `unit` is one unit of the element, in the stroke's own.
    private func add(_ stroke: Stroke, unit: Double = 1, _ local: Precision, to element: inout SVGElement) {
        let pen: Pen = stroke.pen
        let statesLimit: Bool = pen.join == .miter && pen.miterLimit != Self.miterLimit
        element.add([
            .strokeWidth: pen.width == unit ? nil : local.number(pen.width / unit, extra: 1),
            .lineCap: pen.cap == .butt ? nil : .text(pen.cap.rawValue),
            .lineJoin: pen.join == .miter ? nil : .text(pen.join.rawValue),
            .miterLimit: statesLimit ? .number(min(max(pen.miterLimit, 1), 1e6), decimals: 3) : nil,
        ])
        guard !stroke.dashes.isEmpty else { return }
        let lengths: [Double] = scene.dashes[stroke.dashes].map { $0 / unit }
        let period: Double = lengths.reduce(0, +)
        let phase: Double = stroke.dashPhase.truncatingRemainder(dividingBy: period * unit) / unit
        // The errors of dashes add up along the outline.
        element.add([
            .dashArray: .numbers(lengths, decimals: local.decimals + 3),
            .dashOffset: local.offset(phase < 0 ? phase + period : phase),
        ])
    }

    /// Each glyph refers to its one definition, in font units.
    private func element(forGlyphs range: Range<Int>, of shape: ShapeNode, color: Color) throws(LimitError)
        -> SVGElement?
    {
        let extent: Double = extent(of: shape)
        var runs: [SVGElement] = []
        var runScale: Double = 0
        for glyph in scene.glyphs[range] where !glyph.path.verbs.isEmpty && glyph.scale > 0 {
            let transform: Transform = shape.transform * .scale(glyph.scale, glyph.scale)
            let local: Precision = canvas.inside(transform)
            if glyph.scale != runScale {
                runScale = glyph.scale
                var run: SVGElement = SVGElement(
                    .g, [.transform: canvas.transform(transform, extent: extent / runScale)], origin: shape.origin)
                if let stroke = stroke(of: shape) {
                    run.add([.fill: .text("none"), .stroke: .color(of: color)])
                    add(stroke, unit: runScale, local, to: &run)
                } else if color.rgba >> 8 != 0 {
                    run.add([.fill: .color(of: color)])
                }
                runs.append(run)
            }
            // One precision for a glyph at every size, so that it is stored once.
            let id: Int = try define(glyph.path, Precision(pixelsPerUnit: 1), for: shape.origin)
            glyphIDs.insert(id)
            let place: Point = glyph.offset / runScale
            let use: SVGElement = SVGElement(
                .use, [.href: .link(id), .x: local.offset(place.x), .y: local.offset(place.y)])
            meter.bytes += use.footprint
            runs[runs.count - 1].children.append(use)
        }
        guard !runs.isEmpty else { return nil }
        // As one layer, so that glyphs which touch are no darker there.
        var text: SVGElement = runs.count == 1 ? runs[0] : SVGElement(.g, children: runs, origin: shape.origin)
        text.add([.opacity: .opacity(color.alpha * shape.opacity)])
        return text
    }

    /// A gradient that covers the region, and shows through the shape.
    private func stencil(_ shape: ShapeNode, over gradient: Gradient, region: Rect) throws(LimitError) -> SVGElement? {
        var cutout: ShapeNode = shape
        cutout.paint = .color(.black)
        cutout.opacity = 1
        guard let element = try element(for: cutout) else { return nil }
        var placed: Gradient = gradient
        placed.transform = shape.transform * gradient.transform
        let mask: SVGValue = try mask([element], region: region, origin: shape.origin)
        let covered: Rect = isMoving ? self.region(window) ?? region : region
        return SVGElement(
            .g, [.mask: mask, .opacity: .opacity(shape.opacity)],
            children: [try sheet(of: placed, covering: covered, origin: shape.origin)], origin: shape.origin)
    }

    private var imagePixels: Int { scene.bitmaps.reduce(0) { $0 + $1.width * $1.height } }

    func elements(for image: ImageNode) throws(LimitError) -> [SVGElement] {
        guard image.crop.hasArea, region(image.transform.apply(image.crop)) != nil else { return [] }
        // One that is thinner than this shows nothing, and viewers refuse a transform that they cannot invert.
        let narrowest: Double = abs(image.transform.determinant) / image.transform.largestScale
        guard narrowest * image.crop.extent * canvas.pixelsPerUnit > 0.002 else { return [] }
        let bitmap: Bitmap = scene.bitmaps[image.bitmap]
        let whole: Rect = Rect(size: Size(Double(bitmap.width), Double(bitmap.height)))
        let local: Precision = canvas.inside(image.transform)
        var definition: SVGElement = rectangle(whole, Precision(pixelsPerUnit: 1))
        definition.tag = .image
        // Images are embedded whole, so that the document can be enlarged, unless together they are too large.
        let span: Double = 1 / (2 * local.pixelsPerUnit)
        let halvings: Int =
            imagePixels > Cost.mostEmbeddedPixels && span >= 2 ? min(span.exponent, bitmap.mostHalvings) : 0
        definition.add([.href: .image(EmbeddedImage(bitmap: bitmap, halvings: halvings))])
        var clip: SVGValue?
        if !image.crop.contains(whole.inset(by: 1e-6)) {
            clip = .url(try define(SVGElement(.clipPath, children: [rectangle(image.crop, local)]), for: image.origin))
        }
        let use: SVGElement = SVGElement(
            .use,
            [
                .href: .link(try define(definition, for: image.origin)),
                .transform: canvas.transform(image.transform, extent: whole.extent), .clipPath: clip,
                .opacity: .opacity(image.opacity),
            ], origin: image.origin)
        return [use]
    }
}
