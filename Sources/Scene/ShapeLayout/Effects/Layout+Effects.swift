import ShapeGeometry
import ShapeScene
import ShapeSystem

extension Layout {
    mutating func place(
        _ content: Graphic, with effect: Effect, offering offer: Size, origin: SourceMark, _ context: borrowing Context
    ) throws {
        if blocks.listeners > 0, case .id(let name) = effect {
            try noteAnchor(name, on: content, offering: offer, origin: origin, context)
        }
        guard mode != .silhouette, let resolved = try resolve(effect, under: context.transform, origin: origin) else {
            return try place(content, offering: offer, context)
        }
        if mode == .survey {
            matching.enclosing.append(GroupNode(effect: resolved, origin: origin))
            try place(content, offering: offer, context)
            return matching.enclosing.removeLast(1)
        }
        let (group, letters): (Int, Int) = (try beginGroup(resolved, origin: origin), scene.letters.count)
        try place(content, offering: offer, context)
        if notesLetters, resolved == .opacity(0) { scene.letters.removeSubrange(letters...) }
        if case .recolor(let filter) = resolved { return try endRecoloring(group, by: filter) }
        endEffect(group)
    }

    /// A clip or a mask.
    @inline(never) mutating func place(
        _ content: Graphic, through shape: Graphic, as effect: GroupNode.Effect, offering offer: Size,
        origin: SourceMark, _ context: Context
    ) throws {
        guard mode == .drawing else { return try place(content, offering: offer, context) }
        let size: Size = content.sizing.size(for: offer)
        try group(effect, origin: origin) { (layout: inout Layout) in
            try layout.placeStencil(shape, asClip: effect == .clip, in: size, context)
        } and: { (layout: inout Layout) in
            try layout.place(content, offering: offer, context)
        }
    }

    /// The first child of a clip or a mask.
    mutating func placeStencil(_ shape: Graphic, asClip: Bool, in size: Size, _ context: Context) throws {
        let first: Int = scene.nodes.count
        let hidden: Set<String> = matching.hidden
        mode = asClip ? .silhouette : .drawing
        matching.hidden = []
        try withoutAnchors { try $0.place(shape, offering: size, in: size, $0.unpainted(context)) }
        mode = .drawing
        matching.hidden = hidden
        if asClip { try makeOpaqueFills(from: first) }
    }

    /// For an effect that `isOfTwo`. The group is dropped if both children are empty.
    mutating func group(
        _ effect: GroupNode.Effect, origin: SourceMark, _ first: (inout Layout) throws -> Void,
        and second: (inout Layout) throws -> Void
    ) throws {
        let whole: Int = try beginGroup(effect, origin: origin)
        var child: Int = try beginGroup(.plain, origin: origin)
        try first(&self)
        scene.endGroup(child)
        child = try beginGroup(.plain, origin: origin)
        try second(&self)
        scene.endGroup(child)
        scene.endGroup(whole)
        if scene.nodes.count == whole + 3 { scene.nodes.removeLast(3) }
    }

    mutating func beginGroup(_ effect: GroupNode.Effect, origin: SourceMark) throws -> Int {
        try append(.group(GroupNode(effect: effect, origin: origin)), at: origin)
        return scene.nodes.count - 1
    }

    /// Drops a group that is empty, and folds opacity into a lone shape or image, which then needs no layer.
    mutating func endEffect(_ index: Int) {
        if scene.nodes.count == index + 1 { return scene.nodes.removeLast(1) }
        guard scene.nodes.count == index + 2, case .group(let group) = scene.nodes[index] else {
            return scene.endGroup(index)
        }
        switch group.effect {
        case .opacity(let opacity): fold(opacity, into: index)
        case .plain, .id, .label, .blend, .blur, .shadow, .clip, .mask, .luminanceMask, .dissolve, .cutout, .recolor,
            .backdrop, .warp:
            scene.endGroup(index)
        }
    }

    /// Puts the last node in the place of the group around it.
    private mutating func fold(_ opacity: Double, into index: Int) {
        switch scene.nodes.removeLast() {
        case .shape(var shape):
            shape.opacity *= opacity
            scene.nodes[index] = .shape(shape)
        case .image(var image):
            image.opacity *= opacity
            scene.nodes[index] = .image(image)
        case .group: scene.nodes.removeLast()
        }
    }

    mutating func store(_ text: ArenaArray<UInt8>, origin: SourceMark) throws -> Int {
        try charge(bytes: Cost.stringBytes + text.count, at: origin)
        try meter.spend(text.count / Cost.textBytesPerStep, at: origin)
        scene.strings.append(String(decoding: text, as: UTF8.self))
        return scene.strings.count - 1
    }

    /// A blur's σ along the axes of the canvas.
    func sigma(_ radius: Double, under transform: Transform, origin: SourceMark) throws -> Point {
        let sigma: Point =
            Point(Point(transform.a, transform.c).length, Point(transform.b, transform.d).length) * radius
        guard sigma.isFinite else { throw LayoutError.tooLarge(at: origin) }
        return sigma
    }

    /// Nil if the effect does nothing.
    private mutating func resolve(_ effect: Effect, under transform: Transform, origin: SourceMark) throws -> GroupNode
        .Effect?
    {
        switch effect {
        case .opacity(let opacity): return .opacity(opacity)
        case .blend(let mode): return mode == .normal ? nil : .blend(mode)
        case .blur(let radius): return .blur(sigma: try sigma(radius, under: transform, origin: origin))
        case .shadow(let color, let radius, let offset):
            let moved: Point = transform.apply(vector: offset)
            guard moved.isFinite else { throw LayoutError.tooLarge(at: origin) }
            return .shadow(color.value, sigma: try sigma(radius, under: transform, origin: origin), offset: moved)
        case .colorMatrix(let numbers):
            return try recoloring(by: .matrix(ColorMatrix(numbers: Array(numbers))), origin: origin)
        case .threshold(let level):
            return try recoloring(by: .threshold(level: level, sigma: .infinity), origin: origin)
        case .id(let name): return .id(try store(name, origin: origin))
        case .label(let text): return .label(try store(text, origin: origin))
        }
    }

    /// A clip is the area that its shapes cover, whatever their colour.
    mutating func makeOpaqueFills(from first: Int) throws {
        for index in first..<scene.nodes.count {
            var shape: ShapeNode
            switch scene.nodes[index] {
            case .shape(let found): shape = found
            case .image, .group: continue
            }
            if scene.stroke(of: shape) != nil {
                var ink: Path = Path()
                let points: Int = scene.pointCount(of: shape.outline)
                try meter.spend(Cost.strokedClip + Cost.strokedClipPoint * points, at: shape.origin)
                try scene.appendInk(of: shape, within: surroundings, limits: meter.remaining, to: &ink)
                shape = ShapeNode(
                    outline: .path(try store(ink, origin: shape.origin)), paint: shape.paint, origin: shape.origin)
            }
            shape.paint = .color(.black)
            shape.opacity = 1
            scene.nodes[index] = .shape(shape)
        }
    }
}
