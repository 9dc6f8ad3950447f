import ShapeGeometry
import ShapeScene

/// A turn in perspective places its content flat, and then projects the nodes. Outlines stay outlines. Whatever has
/// pixels of its own (a gradient, an image, a blur) stays flat inside a `warp` group.
extension Layout {
    private struct View {
        var projection: Projection
        /// The nodes as they were placed, with indexes from 0.
        let flat: [SceneNode]
        let origin: SourceMark
        /// Only outlines are wanted, for the first child of a `warp`.
        var isStandIn: Bool = false

        func end(of index: Int) -> Int {
            if case .group(let group) = flat[index] { index + 1 + group.descendants } else { index + 1 }
        }
    }

    @inline(never) mutating func place(
        _ content: Graphic, turned turn: Turn, offering offer: Size, size: Size, origin: SourceMark, _ context: Context
    ) throws {
        let pivot: Point = size.point(at: turn.anchor)
        let side: Double = max(size.width, size.height)
        let own: Projection = Projection(
            turning: turn.radians, about: SIMD3(turn.axis.x, turn.axis.y, turn.axis.z),
            nearness: side > 0 ? turn.perspective / side : 0)
        let outward: Transform = context.transform.translated(by: pivot)
        if let affine = own.affine {
            var inner: Context = context
            inner.transform = (outward * affine).translated(by: -pivot)
            return try place(content, offering: offer, inner)
        }
        let (firstNode, firstAnchor, firstLetter): (Int, Int, Int) = (
            scene.nodes.count, blocks.anchors.count, scene.letters.count
        )
        try place(content, offering: offer, context)
        let flat: [SceneNode] = Array(scene.nodes[firstNode...])
        scene.nodes.removeSubrange(firstNode...)
        guard let inward = outward.inverse, own.inverse != nil else {
            return scene.letters.removeSubrange(firstLetter...)
        }
        let projection: Projection = Projection(outward) * own * Projection(inward)
        try project(flat.indices, View(projection: projection, flat: flat, origin: origin))
        projectLetters(from: firstLetter, by: projection)
        try meter.spend((blocks.anchors.count - firstAnchor) * Cost.projectedNode, at: origin)
        for index in firstAnchor..<blocks.anchors.count {
            let box: Rect = (projection * Projection(blocks.anchors[index].transform)).apply(
                Rect(size: blocks.anchors[index].size))
            if !box.isNull {
                (blocks.anchors[index].size, blocks.anchors[index].transform) = (box.size, .translation(box.origin))
            }
        }
    }

    private mutating func project(_ range: Range<Int>, _ view: View) throws {
        var index: Int = range.lowerBound
        while index < range.upperBound {
            try meter.spend(Cost.projectedNode, at: view.origin)
            switch view.flat[index] {
            case .shape(let shape): try project(shape, view)
            case .image(let image):
                let frame: ShapeNode = ShapeNode(
                    outline: .rectangle(image.crop.size, corner: 0),
                    transform: image.transform.translated(by: image.crop.center),
                    paint: .color(.black), opacity: image.opacity, origin: image.origin)
                try warp([.image(image)], view) { (layout: inout Layout, standIn: View) in
                    try layout.project(frame, standIn)
                }
            case .group(let group): try project(group, at: index, view)
            }
            index = view.end(of: index)
        }
    }

    private mutating func project(_ group: GroupNode, at index: Int, _ view: View) throws {
        let content: Range<Int> = index + 1..<view.end(of: index)
        var effect: GroupNode.Effect = group.effect
        switch group.effect {
        case .blur:
            return try warp(Array(view.flat[index..<content.upperBound]), view) { try $0.project(content, $1) }
        case .warp(let inner):
            // One warp for both turns, so that the pixels are resampled once.
            var both: View = view
            both.projection = view.projection * scene.projections[inner]
            return try warp(
                Array(view.flat[view.end(of: index + 1) + 1..<content.upperBound]), both, origin: group.origin
            ) { (layout: inout Layout, _) in
                var standIn: View = view
                standIn.isStandIn = true
                try layout.project(index + 2..<view.end(of: index + 1), standIn)
            }
        case .shadow(let color, let sigma, let offset):
            // The shadow alone is warped, so that what casts it stays sharp.
            effect = .opacity(1)
            guard !view.isStandIn else { break }
            let tint: GroupNode.Effect = try recoloring(by: .matrix(ColorMatrix(tint: color)), origin: group.origin)
            let cast: [SceneNode] = [
                .group(GroupNode(effect: tint, descendants: content.count + 1, origin: group.origin)),
                .group(GroupNode(effect: .blur(sigma: sigma), descendants: content.count, origin: group.origin)),
            ]
            let moved: View = View(
                projection: view.projection * Projection(.translation(offset)), flat: [], origin: view.origin)
            try warp(cast + view.flat[content], moved) { _, _ in }
        case .plain, .id, .label, .opacity, .blend, .clip, .mask, .luminanceMask, .dissolve, .cutout, .recolor,
            .backdrop:
            break
        }
        let own: Int = try beginGroup(effect, origin: group.origin)
        try project(content, view)
        scene.endGroup(own)
    }

    private mutating func project(_ shape: ShapeNode, _ view: View) throws {
        if mode == .silhouette, wantsEdges { return try appendEdge(of: shape, view) }
        var seen: ShapeNode = ShapeNode(
            outline: .path(try store(projectedInk(of: shape, view), origin: shape.origin)), paint: .color(.black),
            style: .fill(shape.fillRule), opacity: shape.opacity, origin: shape.origin)
        switch shape.paint {
        case .color: seen.paint = shape.paint
        case .shader:
            return try warp([.shape(shape)], view) { (layout: inout Layout, _) in
                try layout.append(.shape(seen), at: shape.origin)
            }
        case .gradient(let index):
            guard !view.isStandIn, mode == .drawing else { break }
            return try appendGradient(index, of: shape, through: seen, view)
        }
        try append(.shape(seen), at: shape.origin)
    }

    /// For a boolean, a morph or a guide, which want the line itself. Its paint stays as it was.
    private mutating func appendEdge(of shape: ShapeNode, _ view: View) throws {
        guard let inward = shape.transform.inverse else { return }
        let line: Path = try path(of: shape.outline, trim: shape.trim, cost: Cost.copiedPoint, origin: shape.origin)
        var edge: ShapeNode = shape
        edge.trim = nil
        edge.outline = .path(
            try store(projected(line.applying(shape.transform), view).applying(inward), origin: shape.origin))
        try append(.shape(edge), at: shape.origin)
    }

    /// The gradient fills more than the shape, and is cut by its sharp outline.
    private mutating func appendGradient(_ index: Int, of shape: ShapeNode, through seen: ShapeNode, _ view: View)
        throws
    {
        let ink: Rect = scene.bounds(of: shape)
        let margin: Double = 4 + max(ink.width, ink.height) / 16
        guard margin.isFinite else { throw LayoutError.tooLarge(at: shape.origin) }
        var gradient: Gradient = scene.gradients[index]
        gradient.transform = .translation(-ink.center) * shape.transform * gradient.transform
        try charge(bytes: Cost.gradientBytes, at: shape.origin)
        scene.gradients.append(gradient)
        let sheet: ShapeNode = ShapeNode(
            outline: .rectangle(ink.expanded(x: margin, y: margin).size, corner: 0),
            transform: .translation(ink.center),
            paint: .gradient(scene.gradients.count - 1), opacity: shape.opacity, origin: shape.origin)
        var stencil: ShapeNode = seen
        stencil.opacity = 1
        try group(.clip, origin: shape.origin) { (layout: inout Layout) in
            try layout.append(.shape(stencil), at: shape.origin)
        } and: { (layout: inout Layout) in
            try layout.warp([.shape(sheet)], view) { (layout: inout Layout, _) in
                try layout.append(.shape(seen), at: shape.origin)
            }
        }
    }

    private mutating func warp(
        _ flat: [SceneNode], _ view: View, origin: SourceMark? = nil, standIns: (inout Layout, View) throws -> Void
    ) throws {
        guard !view.isStandIn else { return try standIns(&self, view) }
        var standIn: View = view
        standIn.isStandIn = true
        try charge(bytes: Cost.matrixBytes, at: view.origin)
        try meter.spend(flat.count * Cost.copiedNode, at: view.origin)
        scene.projections.append(view.projection)
        try group(.warp(scene.projections.count - 1), origin: origin ?? flat[0].origin) { (layout: inout Layout) in
            try standIns(&layout, standIn)
        } and: { (layout: inout Layout) in
            for node in flat { try layout.append(node.made(at: node.origin.site), at: view.origin) }
        }
    }

    /// A stroke becomes a fill first, since its width changes with the distance.
    private mutating func projectedInk(of shape: ShapeNode, _ view: View) throws -> Path {
        guard scene.stroke(of: shape) != nil else {
            let cost: Int = shape.trim == nil ? Cost.copiedPoint : Cost.measuredPoint
            return try projected(
                path(of: shape.outline, trim: shape.trim, cost: cost, origin: shape.origin).applying(shape.transform),
                view)
        }
        try meter.spend(
            Cost.strokedClip + Cost.strokedClipPoint * scene.pointCount(of: shape.outline), at: shape.origin)
        let whole: Rect = scene.bounds(of: shape).expanded(x: 1, y: 1)
        guard (whole.width + whole.height).isFinite else { throw LayoutError.tooLarge(at: shape.origin) }
        // Another turn may yet bring it from far away, but a line need not be followed without end.
        let reach: Rect = Rect(size: scene.size).expanded(x: 50 * scene.size.width, y: 50 * scene.size.height)
        let window: Rect = view.projection.corners(of: whole, landingIn: reach).reduce(Rect.null) {
            $0.including($1)
        }
        var ink: Path = Path()
        if window.hasArea {
            try scene.appendInk(of: shape, within: window, tolerance: turnTolerance, limits: meter.remaining, to: &ink)
        }
        return try projected(ink, view)
    }

    private mutating func projected(_ path: Path, _ view: View) throws -> Path {
        try meter.spend(path.points.count * Cost.projectedPoint, at: view.origin)
        let room: Int = meter.bytesLeft / Cost.workingPointBytes
        guard let seen = path.projected(by: view.projection, tolerance: turnTolerance, mostPoints: room) else {
            throw LimitError(.memory, at: view.origin)
        }
        try meter.spend(seen.points.count * Cost.projectedPoint, at: view.origin)
        return seen
    }

    /// A tenth of a pixel if the picture is 4,000 wide.
    private var turnTolerance: Double { max(scene.size.width, scene.size.height) / 40_000 }
}
