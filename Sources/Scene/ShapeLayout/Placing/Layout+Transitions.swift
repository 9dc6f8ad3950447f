import ShapeGeometry
import ShapeScene
import ShapeSystem

/// A `.matched` graphic, with all that it inherits where it stands.
struct Match {
    let key: String
    let content: Graphic
    let size: Size
    let origin: SourceMark
    let context: Layout.Context
    let paints: [PaintUse]
    let trims: [Trim]
    let effects: [GroupNode]
}

struct Matching {
    /// Keys that the running transition draws by itself, above everything else.
    var hidden: Set<String> = []
    var found: [Match] = []
    /// The effects between the transition and the graphic being surveyed.
    var enclosing: [GroupNode] = []
}

extension Layout {
    @inline(never) mutating func placeMatched(
        _ content: Graphic, key: ArenaArray<UInt8>, offering offer: Size, origin: SourceMark, _ context: Context
    ) throws {
        try meter.spend(Cost.match + key.count / Cost.keyBytesPerStep, at: origin)
        let name: String = String(decoding: key, as: UTF8.self)
        if mode == .survey {
            let inherited: Int =
                paints.count - context.firstPaint + trims.count - context.firstTrim + matching.enclosing.count
            try charge(bytes: Cost.matchBytes + key.count + Cost.inheritedBytes * inherited, at: origin)
            matching.found.append(
                Match(
                    key: name, content: content, size: content.sizing.size(for: offer), origin: origin,
                    context: context,
                    paints: Array(paints[context.firstPaint...]), trims: Array(trims[context.firstTrim...]),
                    effects: matching.enclosing))
        }
        if mode != .drawing || !matching.hidden.contains(name) { try place(content, offering: offer, context) }
    }

    @inline(never) mutating func placeTransition(
        _ from: Graphic, _ to: Graphic, _ progress: Double, offering offer: Size, size: Size, origin: SourceMark,
        _ context: Context
    ) throws {
        let nearer: Graphic = progress < 0.5 ? from : to
        guard mode == .drawing else { return try place(nearer, offering: offer, in: size, context) }
        let starts: [Match] = try survey(from, offering: offer, in: size, context)
        let ends: [Match] = try survey(to, offering: offer, in: size, context)
        if progress == 0 || progress == 1 { return try place(nearer, offering: offer, in: size, context) }

        let startsByKey: [String: Match] = Dictionary(uniqueKeysWithValues: starts.map { ($0.key, $0) })
        let pairs: [(start: Match, end: Match)] = ends.compactMap { (end: Match) in
            startsByKey[end.key].map { ($0, end) }
        }
        let outer: Set<String> = matching.hidden
        matching.hidden = Set(pairs.map(\.end.key))
        defer { matching.hidden = outer }
        let fade: GroupNode.Effect = .dissolve(progress: Color.clamped(progress))
        try group(fade, origin: origin) { (layout: inout Layout) in
            try layout.place(from, offering: offer, in: size, context)
        } and: { (layout: inout Layout) in
            try layout.place(to, offering: offer, in: size, context)
        }
        for (start, end) in pairs {
            let box: Size = start.size.lerp(to: end.size, progress)
            let center: Transform = start.centerTransform.blended(with: end.centerTransform, progress)
            try group(fade, origin: end.origin) { (layout: inout Layout) in
                try layout.draw(start, in: box, around: center)
            } and: { (layout: inout Layout) in
                try layout.draw(end, in: box, around: center)
            }
        }
    }

    private mutating func survey(_ side: Graphic, offering offer: Size, in size: Size, _ context: Context) throws
        -> [Match]
    {
        mode = .survey
        defer {
            mode = .drawing
            matching.found = []
        }
        try place(side, offering: offer, in: size, context)
        var seen: [String: SourceMark] = [:]
        for match in matching.found {
            guard let first = seen.updateValue(match.origin, forKey: match.key) else { continue }
            throw LayoutError(
                "the id \(match.key) is matched twice on one side of a transition", at: match.origin,
                hint: "give each graphic its own id, or its own namespace with 'in:'",
                other: ("it is first matched here", first))
        }
        return matching.found
    }

    /// Content that takes what it is offered is laid out again in the box. Content with its own size is scaled to it.
    private mutating func draw(_ match: Match, in box: Size, around center: Transform) throws {
        let size: Size = match.content.sizing.size(for: box)
        let stretch: Transform = .scale(
            size.width > 0 ? box.width / size.width : 1, size.height > 0 ? box.height / size.height : 1)
        var context: Context = match.context
        context.transform = (center * stretch).translated(by: -size.center)
        context.firstPaint = paints.count
        context.firstTrim = trims.count
        // A stroke from outside turns and scales with the box, as it would have where it stood.
        let motion: Transform = match.centerTransform.inverse.map { center * $0 } ?? .identity
        paints += match.paints.map { PaintUse(brush: $0.brush, style: $0.style, space: motion * $0.space) }
        trims += match.trims
        let groups: [Int] = try match.effects.map { try beginGroup($0.effect, origin: $0.origin) }
        try place(match.content, offering: box, context)
        for group in groups.reversed() { endEffect(group) }
        paints.removeSubrange(context.firstPaint...)
        trims.removeSubrange(context.firstTrim...)
    }
}

extension Match {
    fileprivate var centerTransform: Transform { context.transform.translated(by: size.center) }
}

extension Transform {
    /// Turns the short way round while it scales and moves, so that the shape does not shrink on its way.
    fileprivate func blended(with other: Transform, _ progress: Double) -> Transform {
        let from: Double = Point(a, b).angle
        let to: Double = Point(other.a, other.b).angle
        let first: Transform = .rotation(-from) * self
        let second: Transform = .rotation(-to) * other
        let x: Point = Point(first.a, first.b).lerp(to: Point(second.a, second.b), progress)
        let y: Point = Point(first.c, first.d).lerp(to: Point(second.c, second.d), progress)
        let angle: Double = from + (to - from).remainder(dividingBy: 2 * .pi) * progress
        return .translation(Point(tx, ty).lerp(to: Point(other.tx, other.ty), progress)) * .rotation(angle)
            * Transform(x.x, x.y, y.x, y.y, 0, 0)
    }
}
