import ShapeGeometry
import ShapeScene
import ShapeSystem

/// What layout keeps for the blocks that make graphics once their box is known.
struct BlockResults {
    struct Key: Hashable {
        let block: BlockHandle
        let size: Size
        let part: Int
    }

    /// A graphic that is placed twice, as in a transition, must be the same both times.
    var made: [Key: Graphic] = [:]
    /// The nesting of the graphics that blocks have made, and that are being placed.
    var depth: Int = 0
    /// How many overlays and backgrounds wait for the boxes of ids.
    var listeners: Int = 0
    var anchors: [(name: String, size: Size, transform: Transform)] = []
}

extension Layout {
    @inline(never) mutating func placeReader(
        _ block: BlockHandle, in size: Size, origin: SourceMark, _ context: Context
    ) throws {
        let graphic: Graphic = try remembered(
            BlockResults.Key(block: block, size: size, part: -1), for: .box(size, ids: []), origin: origin)
        try placeMade(graphic, origin: origin) { try $0.place(graphic, offering: size, in: size, context) }
    }

    /// What the block makes of a part is offered the part's box, and centred on it.
    @inline(never) mutating func placeParts(
        of use: ArtworkUse, by block: BlockHandle, in size: Size, origin: SourceMark, _ context: Context
    ) throws {
        try framingPaints(in: Rect(size: size), origin: origin, context) { (layout: inout Layout) in
            for index in 0..<use.partCount {
                let key: BlockResults.Key = BlockResults.Key(block: block, size: size, part: index)
                let graphic: Graphic = try layout.remembered(
                    key, for: .part(index, of: use, in: size, count: use.partCount), origin: origin)
                let box: Rect = use.box(ofPart: index, in: size)
                try layout.placeMade(graphic, origin: origin) {
                    try $0.place(graphic, offering: box.size, centeredAt: box.center, heading: nil, context)
                }
            }
        }
    }

    /// The content is placed first even under a background, since the block must know where its ids have landed.
    @inline(never) mutating func place(
        _ content: Graphic, annotatedBy block: BlockHandle, alignment: Point, isBehind: Bool, offering offer: Size,
        origin: SourceMark, _ context: Context
    ) throws {
        guard mode != .survey, let inward = context.transform.inverse else {
            return try place(content, offering: offer, context)
        }
        let (firstNode, firstAnchor): (Int, Int) = (scene.nodes.count, blocks.anchors.count)
        blocks.listeners += 1
        try place(content, offering: offer, context)
        blocks.listeners -= 1
        let ids: [(name: String, box: Rect)] = try boxes(ofAnchorsFrom: firstAnchor, inward, origin: origin)
        if blocks.listeners == 0 { blocks.anchors.removeAll(keepingCapacity: true) }
        let size: Size = content.sizing.size(for: offer)
        let graphic: Graphic = try run(block, for: .box(size, ids: ids), origin: origin)
        let firstOwn: Int = scene.nodes.count
        try placeMade(graphic, origin: origin) {
            try $0.place(graphic, offering: size, in: size, alignment: alignment, $0.unpainted(context))
        }
        guard isBehind else { return }
        try meter.spend((scene.nodes.count - firstNode) / Cost.pointsPerStep, at: origin)
        scene.nodes.replaceSubrange(
            firstNode..., with: Array(scene.nodes[firstOwn...] + scene.nodes[firstNode..<firstOwn]))
    }

    /// An id after `.position`, `.offset` or a transform means the box where the graphic has gone.
    @inline(never) mutating func noteAnchor(
        _ name: ArenaArray<UInt8>, on named: Graphic, offering offer: Size, origin: SourceMark, _ context: Context
    ) throws {
        guard mode != .survey else { return }
        var (graphic, offer, transform): (Graphic, Size, Transform) = (named, offer, context.transform)
        search: while case .modified(let content, let modifier) = graphic.kind {
            try meter.spend(Cost.graphic, at: origin)
            let size: Size = graphic.sizing.size(for: offer)
            switch modifier {
            case .offset(let offset): transform = transform.translated(by: offset)
            case .position(let point, let anchor):
                offer = size
                transform = transform.translated(by: point - content.sizing.size(for: size).point(at: anchor))
            case .transform(let step, let anchor):
                transform = (transform.translated(by: size.point(at: anchor)) * step.value).translated(
                    by: -size.point(at: anchor))
            case .frame, .padding, .along, .onPath, .tight, .viewBox, .turn: break search
            case .fill, .stroke, .trim, .inset, .arrow, .effect, .background, .overlay, .annotated, .clip, .mask,
                .glass,
                .matched:
                break
            }
            graphic = content
        }
        try charge(bytes: Cost.noteBytes + name.count, at: origin)
        blocks.anchors.append((String(decoding: name, as: UTF8.self), graphic.sizing.size(for: offer), transform))
    }

    /// For a graphic that only guides, such as a clip.
    mutating func withoutAnchors(_ body: (inout Layout) throws -> Void) throws {
        let count: Int = blocks.anchors.count
        try body(&self)
        blocks.anchors.removeSubrange(min(count, blocks.anchors.count)...)
    }

    /// An id that is used several times has the box around them all.
    private mutating func boxes(ofAnchorsFrom first: Int, _ inward: Transform, origin: SourceMark) throws -> [(
        name: String, box: Rect
    )] {
        var boxes: [(name: String, box: Rect)] = []
        var places: [String: Int] = [:]
        for anchor in blocks.anchors[first...] {
            try meter.spend(Cost.anchor + anchor.name.utf8.count / Cost.keyBytesPerStep, at: origin)
            let box: Rect = (inward * anchor.transform).apply(Rect(size: anchor.size))
            guard (box.width + box.height).isFinite else { throw LayoutError.tooLarge(at: origin) }
            if let place = places[anchor.name] {
                boxes[place].box = boxes[place].box.union(box)
            } else {
                places[anchor.name] = boxes.count
                boxes.append((anchor.name, box))
            }
        }
        return boxes
    }

    mutating func remembered(_ key: BlockResults.Key, for input: BlockInput, origin: SourceMark) throws
        -> Graphic
    {
        if let known = blocks.made[key] { return known }
        let graphic: Graphic = try run(key.block, for: input, origin: origin)
        try charge(bytes: Cost.noteBytes, at: origin)
        blocks.made[key] = graphic
        return graphic
    }

    private mutating func run(_ block: BlockHandle, for input: BlockInput, origin: SourceMark) throws -> Graphic {
        try meter.spend(Cost.block, at: origin)
        blocksRun += 1
        guard let (graphic, bytes) = try runner?.makeGraphic(block, for: input, bytesLeft: meter.bytesLeft) else {
            throw LimitError(.interrupted, at: origin)
        }
        meter.bytes += bytes
        return graphic
    }

    /// A graphic's depth is checked when it is made, but a block may make one that holds the block again.
    mutating func placeMade(_ graphic: Graphic, origin: SourceMark, _ body: (inout Layout) throws -> Void)
        throws
    {
        let depth: Int = graphic.record.value.parts.depth
        guard blocks.depth + depth < Graphic.deepestNesting else {
            throw LayoutError.tooDeep(
                at: origin, hint: "look for a block that makes itself again")
        }
        blocks.depth += depth
        try body(&self)
        blocks.depth -= depth
    }
}
