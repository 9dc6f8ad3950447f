internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension Planner {
    /// In pixels: the farthest that a shadow may reach and still share one drawing with its content.
    private static var largestSharedMargin: Double { 600 }
    /// No sheet reaches past it, so that fixed-point coordinates cannot overflow.
    private static var world: PixelBox { PixelBox(left: -24_000, top: -24_000, right: 40_000, bottom: 40_000) }

    /// How a sheet is blurred onto a target.
    private struct Filter {
        var horizontal: Gaussian
        var vertical: Gaussian
        /// From the sheet's pixels to the target's. It only enlarges and moves.
        var placement: Transform
        /// Nil keeps the sheet's own colours.
        var tint: UInt32?
    }

    mutating func addBlur(_ content: Content, of scene: borrowing Scene, to target: Target, sigma: Point)
        throws(LimitError) -> Footprint
    {
        try addBlurredCopy(content, of: scene, to: target, sigma: target.pixels(sigma), offset: .zero, tint: nil)
    }

    mutating func addShadow(
        _ content: Content, of scene: borrowing Scene, to target: Target, color: UInt32, sigma: Point, offset: Point
    ) throws(LimitError) -> Footprint {
        guard color != 0 else { return try addLayer(content, of: scene, to: target) }
        let sigma: Point = target.pixels(sigma)
        let offset: Point = target.view.apply(vector: offset)
        let margin: Point = sigma * Scene.blurReach + Point(abs(offset.x), abs(offset.y))
        guard margin.x <= Planner.largestSharedMargin, margin.y <= Planner.largestSharedMargin else {
            var drawn: Footprint = try addBlurredCopy(
                content, of: scene, to: target, sigma: sigma, offset: offset, tint: color)
            drawn.include(try addLayer(content, of: scene, to: target))
            return drawn
        }
        let filter: Filter = Filter(
            horizontal: Gaussian(sigma: sigma.x), vertical: Gaussian(sigma: sigma.y), placement: .translation(offset),
            tint: color)
        let casting: Rect = filter.placement.inverse?.apply(target.window) ?? target.window
        let box: PixelBox = Planner.source(of: casting, under: filter).union(target.box)
        guard let sheet = try addSheet(content, of: scene, to: Target(view: target.view, box: box)) else {
            return Footprint()
        }
        var drawn: Footprint = try addBlurred(sheet: sheet, filter, to: target, at: content.origin)
        let visible: PixelBox = plan.sheets[sheet].box.intersection(target.box)
        if !visible.isEmpty {
            let command: KernelCall = KernelCall(box: visible, action: .sheet(Int32(truncatingIfNeeded: sheet)))
            try add(command, steps: visible.area / Cost.compositedPixels, at: content.origin)
            drawn.box = drawn.box.union(visible)
        }
        return drawn
    }

    /// Draws content just for a blur. Under a wide one it is drawn smaller, so that its sheet stays near the target's size.
    private mutating func addBlurredCopy(
        _ content: Content, of scene: borrowing Scene, to target: Target, sigma: Point, offset: Point, tint: UInt32?
    ) throws(LimitError) -> Footprint {
        func reduction(_ sigma: Double) -> Double { sigma >= 32 ? sigma.binade / 16 : 1 }
        let scale: Point = Point(reduction(sigma.x), reduction(sigma.y))
        let filter: Filter = Filter(
            horizontal: Gaussian(sigma: sigma.x / scale.x), vertical: Gaussian(sigma: sigma.y / scale.y),
            placement: .scale(scale.x, scale.y), tint: tint)
        let shrinking: Transform = .scale(1 / scale.x, 1 / scale.y)
        let smaller: Target = Target(
            view: shrinking * .translation(offset) * target.view,
            box: Planner.source(of: shrinking.apply(target.window), under: filter))
        guard smaller.view.isFinite, let sheet = try addSheet(content, of: scene, to: smaller) else {
            return Footprint()
        }
        return try addBlurred(sheet: sheet, filter, to: target, at: content.origin)
    }

    /// The pixels of a sheet that reach into a rectangle of it once they are blurred.
    private static func source(of rect: Rect, under filter: Filter) -> PixelBox {
        PixelBox(low: FixedPoint(rect.origin), high: FixedPoint(Point(rect.maxX, rect.maxY)))
            .expanded(x: filter.horizontal.reach, y: filter.vertical.reach).intersection(world)
    }

    /// Gives the sheet's index, unless it would be empty. The border is clear.
    mutating func addSheet(_ content: Content, of scene: borrowing Scene, to target: Target, border: Int32 = 0)
        throws(LimitError)
        -> Int?
    {
        let first: Int = pending.count
        var drawn: Footprint = try add(content.nodes, of: scene, to: target)
        guard !drawn.box.isEmpty else { return nil }
        drawn.box = drawn.box.expanded(x: border, y: border)
        finishSheet(drawn, from: first)
        plan.sheetPixels += drawn.box.area
        try count(drawn.box, steps: Cost.sheet + drawn.box.area / Cost.sheetPixels, at: content.origin)
        return plan.sheets.count - 1
    }

    private mutating func addBlurred(sheet: Int, _ filter: Filter, to target: Target, at origin: SourceMark)
        throws(LimitError) -> Footprint
    {
        let across: Gaussian = filter.horizontal
        let down: Gaussian = filter.vertical
        let source: PixelBox = plan.sheets[sheet].box
        var drawn: Footprint = Footprint(stage: plan.sheets[sheet].stage + 1)
        // From here on a pixel is an averaged one. The result has a clear border, to fade into.
        let enlarging: Transform = filter.placement * .scale(Double(1 << across.shift), Double(1 << down.shift))
        let shrinking: Transform = Transform(
            1 / enlarging.a, 0, 0, 1 / enlarging.d, -enlarging.tx / enlarging.a, -enlarging.ty / enlarging.d)
        let inked: PixelBox = PixelBox(
            left: source.left >> across.shift, top: source.top >> down.shift,
            right: (source.right - 1) >> across.shift + 1, bottom: (source.bottom - 1) >> down.shift + 1
        ).expanded(x: across.radius + 1, y: down.radius + 1)
        let fadedOut: Rect = enlarging.apply(inked.rect.inset(by: 0.5))
        guard let cover = Cover(fadedOut.inset(by: 0.5), in: target) else {
            return drawn
        }
        let read: Rect = shrinking.apply(cover.box.rect).expanded(x: 1, y: 1)
        let box: PixelBox = PixelBox(low: FixedPoint(read.origin), high: FixedPoint(Point(read.maxX, read.maxY)))
            .intersection(inked)
        guard !box.isEmpty else { return drawn }

        let job: BlurJob = BlurJob(
            sheet: sheet, horizontal: across, vertical: down, tint: filter.tint, box: box,
            shrinking: shrinking, dithers: dithers)
        let command: KernelCall = KernelCall(
            box: cover.box, action: .blurred(Int32(truncatingIfNeeded: plan.blurs.count)))
        plan.blurs.append(job)
        plan.sheetPixels += job.pixelCount
        let products: Int =
            (box.width + 16) * (box.height + 24) * job.channels * Int(8 + 2 * across.radius + down.radius)
        try add(
            command,
            steps: products / Cost.blurProducts + cover.area / (dithers ? Cost.ditheredPixels : Cost.enlargedPixels),
            at: origin)
        drawn.box = cover.box
        return drawn
    }
}

extension Target {
    /// A blur's σ in pixels, kept finite.
    fileprivate func pixels(_ sigma: Point) -> Point {
        Rect(size: Size(1e100, 1e100)).clamp(Point(abs(sigma.x * view.a), abs(sigma.y * view.d)))
    }
}
