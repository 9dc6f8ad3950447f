internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension Planner {
    /// In pixels.
    private static var tolerance: Double { 0.05 }
    /// Smaller discs curve too much within a pixel to be covered directly, and larger ones are quicker as polygons.
    private static var discRadii: ClosedRange<Double> { 1.5...16 }

    /// The pixels that a fill may touch, how to find its coverage, and the work of that.
    struct Cover {
        var box: PixelBox
        var action: KernelCall.Action
        var steps: Int = 0
        /// How many pixels get painted.
        var area: Int
    }

    /// Gives the pixels touched.
    @inline(__always) mutating func add(_ node: ShapeNode, of scene: borrowing Scene, to target: Target)
        throws(LimitError) -> PixelBox
    {
        try meter.spend(Cost.node, at: node.origin)
        var shape: ShapeNode = node
        shape.transform = target.view * node.transform
        guard shape.opacity > 0, shape.transform.isFinite, let cover = try cover(shape, of: scene, in: target) else {
            return .empty
        }
        switch shape.paint {
        case .color(let color):
            let pixel: UInt32 = color.opacity(shape.opacity).pixel
            guard pixel != 0 else { return .empty }
            let command: KernelCall = KernelCall(box: cover.box, action: cover.action, fill: .color(pixel))
            try add(command, steps: cover.steps + cover.area / Cost.solidPixels, at: shape.origin)
        case .gradient(let index):
            let pattern: PaintPattern = try pattern(for: scene.gradients[index], on: shape, of: scene, box: cover.box)
            try add(cover, pattern: pattern, pixelsPerStep: Cost.pixels(of: pattern.shader), at: shape.origin)
        case .shader(let index): try add(cover, shadedBy: scene.shaders[index], on: shape)
        }
        return cover.box
    }

    mutating func add(_ cover: Cover, pattern: PaintPattern, pixelsPerStep: Int, at origin: SourceMark)
        throws(LimitError)
    {
        let fill: Fill = .pattern(Int32(truncatingIfNeeded: plan.patterns.count))
        plan.patterns.append(pattern)
        let steps: Int = cover.steps + cover.area / pixelsPerStep
        try add(KernelCall(box: cover.box, action: cover.action, fill: fill), steps: steps, at: origin)
    }

    /// The shape's transform leads to the target's pixels. Nil if it touches none.
    @inline(__always) mutating func cover(_ shape: ShapeNode, of scene: borrowing Scene, in target: Target)
        throws(LimitError) -> Cover?
    {
        let transform: Transform = shape.transform
        if case .fill = shape.style, shape.trim == nil {
            switch shape.outline {
            case .ellipse(let size) where size.width == size.height:
                if let scale = transform.uniformScale, Planner.discRadii.contains(size.width / 2 * scale) {
                    return Cover(disc: Point(transform.tx, transform.ty), radius: size.width / 2 * scale, in: target)
                }
            case .rectangle(let size, corner: 0) where transform.b == 0 && transform.c == 0:
                return Cover(transform.apply(Rect(center: .zero, size: size)), in: target)
            case .ellipse, .rectangle, .path, .glyphs: break
            }
        }
        return try coverByEdges(shape, of: scene, in: target)
    }

    @inline(never) private mutating func coverByEdges(_ shape: ShapeNode, of scene: borrowing Scene, in target: Target)
        throws(LimitError) -> Cover?
    {
        var summary: EdgeList.Summary = EdgeList.Summary(firstChain: plan.edges.chains.count)
        if case .glyphs(let range) = shape.outline, case .fill = shape.style, shape.trim == nil {
            // Glyph by glyph, each letter is flattened only once.
            var letter: ShapeNode = shape
            var spacing: GlyphSpacing = GlyphSpacing()
            for index in range {
                let glyph: PlacedGlyph = scene.glyphs[index]
                letter.outline = .path(glyph.path)
                letter.transform = shape.transform * glyph.transform
                guard let ink = try addEdges(of: letter, of: scene, in: target, to: &summary) else { continue }
                spacing.add(glyph.transform.apply(ink.bounds), winding: ink.winding)
            }
            summary.mayOverlap = spacing.mayOverlap
        } else {
            let ink: Ink? = try addEdges(of: shape, of: scene, in: target, to: &summary)
            summary.mayOverlap = ink?.winding == nil
        }
        guard summary.extent.low.x < summary.extent.high.x, summary.extent.low.y < summary.extent.high.y else {
            plan.edges.remove(summary)
            return nil
        }
        let box: PixelBox = PixelBox(low: summary.extent.low, high: summary.extent.high)
        let chains: Int = plan.edges.chains.count - summary.firstChain
        let isText: Bool = if case .glyphs = shape.outline { true } else { false }
        let coverage: Coverage = coverage(for: summary, in: box, isText: isText)
        let edgePixels: Int = summary.extent.length >> 8
        let steps: Int =
            edgePixels / (summary.isTangled ? Cost.sampledEdgePixels : Cost.edgePixels) + chains
            * plan.bandCount(of: box) / Cost.chainChecks + box.area
            / Cost.scannedPixels
        // Pixels are painted eight at a time along an edge.
        let isWorthMeasuring: Bool = box.area > 1 << 14 && chains < 32
        let area: Int =
            isWorthMeasuring
            ? Int(min(plan.edges.coveredArea(of: summary) + Double(8 * edgePixels), Double(box.area))) : box.area
        let action: KernelCall.Action = .polygons(
            firstChain: Int32(truncatingIfNeeded: summary.firstChain), chainCount: Int32(truncatingIfNeeded: chains),
            coverage, isEvenOdd: shape.fillRule == .evenOdd)
        return Cover(box: box, action: action, steps: steps, area: area)
    }

    /// Nil if the shape has none in the target.
    private mutating func addEdges(
        of shape: ShapeNode, of scene: borrowing Scene, in target: Target, to summary: inout EdgeList.Summary
    ) throws(LimitError) -> Ink? {
        try meter.spend(Cost.outline, at: shape.origin)
        let window: Rect = target.window
        let ink: Ink = try flattener.ink(of: shape, in: scene, window: window, tolerance: Planner.tolerance, &meter)
        let bounds: Rect = shape.transform.apply(ink.bounds)
        guard !ink.polygons.isEmpty, bounds.isNull || bounds.intersection(window).hasArea else { return nil }
        try meter.spend(ink.pointCount / Cost.edges, at: shape.origin)
        if window.contains(bounds) {
            plan.edges.add(
                ink.polygons, of: flattener.polygons, transform: shape.transform, window: window, kernels: kernels,
                to: &summary)
        } else {
            clipped.removeAll()
            clipped.add(ink.polygons, of: flattener.polygons, transform: shape.transform, clippedTo: window)
            plan.edges.add(
                0..<clipped.ends.count, of: clipped, transform: .identity, window: window, kernels: kernels,
                to: &summary)
        }
        summary.isTangled = ink.isTangled
        // Chains name their points in 32 bits.
        let isCountable: Bool = plan.edges.points.count < 1 << 30
        try meter.requireRoom(for: isCountable ? summary.edgeCount * Cost.edgeBytes : .max, at: shape.origin)
        return ink
    }
}

extension Planner.Cover {
    @inline(__always) init?(disc center: Point, radius: Double, in target: Target) {
        guard target.window.expanded(x: radius, y: radius).contains(center) else { return nil }
        let reach: Point = Point(radius, radius)
        let box: PixelBox = PixelBox(low: FixedPoint(center - reach), high: FixedPoint(center + reach)).intersection(
            target.box)
        guard !box.isEmpty else { return nil }
        let action: KernelCall.Action = .disc(center: FixedPoint(center), radius: Float(radius))
        self.init(box: box, action: action, steps: box.area / Cost.discPixels, area: box.area)
    }

    @inline(__always) init?(_ rect: Rect, in target: Target) {
        let low: FixedPoint = FixedPoint(target.window.clamp(rect.origin))
        let high: FixedPoint = FixedPoint(target.window.clamp(Point(rect.maxX, rect.maxY)))
        guard low.x < high.x, low.y < high.y else { return nil }
        let box: PixelBox = PixelBox(low: low, high: high)
        self.init(box: box, action: .box(low: low, high: high), area: box.area)
    }
}
