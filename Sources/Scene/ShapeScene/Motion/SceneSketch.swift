import ShapeGeometry

/// Where the things of a scene are and how they look, kept to compare it with the moments around it. It takes a bounded
/// amount of memory, and no more time than the scene took to lay out.
package struct SceneSketch {
    private struct Part {
        var points: Range<Int>
        /// A hash of all that is not a place.
        var look: Int
        var bounds: Rect
    }

    private static let mostParts: Int = 20_000
    /// Of each outline.
    private static let mostPoints: Int = 16

    private let canvas: Rect
    private let background: Color
    /// A hash of all the nodes and points, for what the parts leave out.
    private let whole: Int
    private var parts: [NodeIdentity: Part] = [:]
    private var points: [Point] = []

    package init(_ scene: Scene) {
        canvas = Rect(size: scene.size)
        background = scene.background
        var hasher: Hasher = Hasher()
        hasher.combine(scene.nodes)
        scene.paths.points.withUnsafeBytes { hasher.combine(bytes: $0) }
        hasher.combine(scene.glyphs)
        whole = hasher.finalize()
        let identities: [NodeIdentity] = scene.identities()
        for index in stride(from: 0, to: identities.count, by: identities.count / SceneSketch.mostParts + 1) {
            let first: Int = points.count
            var look: Hasher = Hasher()
            var bounds: Rect = canvas
            switch scene.nodes[index] {
            case .shape(let shape): bounds = add(shape, of: scene, look: &look)
            case .image(let image):
                points += SceneSketch.corners(of: image.crop).map { image.transform.apply($0) }
                look.combine(image.opacity)
                look.combine(scene.bitmaps[image.bitmap].key)
                bounds = scene.bounds(of: index)
            case .group(let group): add(group.effect, of: scene, look: &look)
            }
            parts[identities[index]] = Part(points: first..<points.count, look: look.finalize(), bounds: bounds)
        }
    }

    /// For sketches in the order of their times: how far the fastest thing on the canvas goes in all that time, and
    /// whether anything changes in another way, as by fading, appearing or jumping. Nil if they are all the same.
    package static func motion(through moments: [(time: Double, sketch: SceneSketch)]) -> (
        travel: Double, changes: Bool
    )? {
        guard let first = moments.first, let last = moments.last else { return nil }
        var speeds: [NodeIdentity: (most: Double, second: Double)] = [:]
        var changes: Bool = false
        for (earlier, later) in zip(moments, moments.dropFirst()) where later.time > earlier.time {
            let (from, to): (SceneSketch, SceneSketch) = (earlier.sketch, later.sketch)
            changes = changes || from.background != to.background || from.parts.count != to.parts.count
            for (identity, start) in from.parts {
                guard let end = to.parts[identity] else {
                    changes = true
                    continue
                }
                changes = changes || start.look != end.look
                let distance: Double = from.distance(from: start, to: end, of: to)
                guard distance > 0 else { continue }
                let isSeen: Bool = !start.bounds.union(end.bounds).intersection(from.canvas).isNull
                let speed: Double = isSeen ? distance / (later.time - earlier.time) : 0
                let known: (most: Double, second: Double) = speeds[identity] ?? (0, 0)
                speeds[identity] = (max(known.most, speed), max(known.second, min(known.most, speed)))
            }
        }
        changes = changes || (speeds.isEmpty && moments.contains { $0.sketch.whole != first.sketch.whole })
        guard changes || !speeds.isEmpty else { return nil }
        // A thing that jumps, as when it wraps round the canvas, seems fast in just one of the intervals.
        let speed: Double = speeds.values.reduce(0) { max($0, min($1.most, 2 * $1.second)) }
        return (speed * (last.time - first.time), changes || speeds.values.contains { $0.most > 2 * $0.second })
    }

    /// Outlines whose points do not pair up are compared by their bounds.
    private func distance(from start: Part, to end: Part, of other: SceneSketch) -> Double {
        guard start.points.count == end.points.count else {
            let (a, b): (Rect, Rect) = (start.bounds, end.bounds)
            return max(
                abs(a.minX - b.minX), abs(a.maxX - b.maxX), abs(a.minY - b.minY), abs(a.maxY - b.maxY),
                .leastNormalMagnitude)
        }
        return zip(start.points, end.points).reduce(0) { max($0, (points[$1.0] - other.points[$1.1]).length) }
    }

    private static func corners(of rect: Rect) -> [Point] {
        [
            rect.origin, Point(rect.maxX, rect.minY), Point(rect.maxX, rect.maxY), Point(rect.minX, rect.maxY),
            rect.origin,
        ]
    }

    /// Evenly spread, from the first to the last.
    private static func some(of range: Range<Int>) -> [Int] {
        range.count <= mostPoints
            ? Array(range) : (0..<mostPoints).map { range.lowerBound + $0 * (range.count - 1) / (mostPoints - 1) }
    }

    /// Gives its rough bounds. A length counts as a point on an axis.
    private mutating func add(_ shape: ShapeNode, of scene: Scene, look: inout Hasher) -> Rect {
        let outline: [Point] =
            switch shape.outline {
            case .ellipse(let size), .rectangle(let size, _): SceneSketch.corners(of: Rect(center: .zero, size: size))
            case .path(let stored):
                SceneSketch.some(of: Int(stored.points.lowerBound)..<Int(stored.points.upperBound)).map {
                    scene.paths.points[$0]
                }
            case .glyphs(let range):
                SceneSketch.some(of: range).flatMap {
                    [scene.glyphs[$0].offset, scene.glyphs[$0].transform.apply(Point(1_000, -1_000))]
                }
            }
        let placed: [Point] = outline.map { shape.transform.apply($0) }
        points += placed
        let scale: Double = shape.transform.largestScale
        if let trim = shape.trim {
            points.append(
                Point(trim.from, trim.to) * zip(placed, placed.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length })
        }
        let stroke: Stroke? = scene.stroke(of: shape)
        if let stroke {
            points.append(Point(stroke.pen.width / 2, stroke.dashPhase) * scale)
            look.combine(scene.dashes[stroke.dashes].prefix(SceneSketch.mostPoints))
        }
        look.combine(shape.opacity)
        switch shape.paint {
        case .color(let color): look.combine(color)
        case .shader: break
        case .gradient(let index):
            let gradient: Gradient = scene.gradients[index]
            look.combine(gradient.geometry)
            look.combine(gradient.transform)
            look.combine(scene.stops[gradient.stops])
        }
        let reach: Double = (stroke?.pen.width ?? 0) * scale
        return placed.reduce(Rect.null) { $0.including($1) }.expanded(x: reach, y: reach)
    }

    private mutating func add(_ effect: GroupNode.Effect, of scene: Scene, look: inout Hasher) {
        switch effect {
        case .recolor(let index): look.combine(scene.colorFilters[index])
        case .warp(let index): look.combine(scene.projections[index])
        case .plain, .id, .label: break
        case .opacity, .blend, .blur, .shadow, .clip, .mask, .luminanceMask, .dissolve, .cutout, .backdrop:
            look.combine(effect)
        }
    }
}
