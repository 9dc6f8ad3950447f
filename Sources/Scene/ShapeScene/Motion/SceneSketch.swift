import ShapeGeometry

/// Where the things of a scene are and how they look, kept to compare it with the moments around it.
package struct SceneSketch {
    private struct Part {
        var points: Range<Int>
        /// A hash of all that is not a place.
        var look: Int
        var bounds: Rect
    }

    private let canvas: Rect
    private let background: Color
    private var parts: [NodeIdentity: Part] = [:]
    private var points: [Point] = []

    package init(_ scene: Scene) {
        canvas = Rect(size: scene.size)
        background = scene.background
        parts.reserveCapacity(scene.nodes.count)
        var path: Path = Path()
        for (index, identity) in scene.identities().enumerated() {
            let first: Int = points.count
            var look: Hasher = Hasher()
            // A stack of shapes can change its order with nothing else changing.
            look.combine(index)
            var bounds: Rect = canvas
            switch scene.nodes[index] {
            case .shape(let shape):
                path.removeAll()
                scene.append(shape.outline, to: &path)
                add(shape, along: path, of: scene, look: &look)
                bounds = scene.bounds(of: shape)
            case .image(let image):
                addCorners(of: image.crop, under: image.transform)
                look.combine(image.opacity)
                look.combine(scene.bitmaps[image.bitmap].key)
                bounds = scene.bounds(of: index)
            case .group(let group): add(group.effect, of: scene, look: &look)
            }
            parts[identity] = Part(points: first..<points.count, look: look.finalize(), bounds: bounds)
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

    private mutating func addCorners(of rect: Rect, under transform: Transform) {
        for x in [rect.minX, rect.maxX] {
            for y in [rect.minY, rect.maxY] { points.append(transform.apply(Point(x, y))) }
        }
    }

    /// A length counts as a point on an axis.
    private mutating func add(_ shape: ShapeNode, along path: Path, of scene: Scene, look: inout Hasher) {
        for point in path.points { points.append(shape.transform.apply(point)) }
        let scale: Double = shape.transform.largestScale
        if let trim = shape.trim {
            let length: Double = zip(path.points, path.points.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length }
            points.append(Point(trim.from, trim.to) * (length * scale))
        }
        if let stroke = scene.stroke(of: shape) {
            points.append(Point(stroke.pen.width / 2, stroke.dashPhase) * scale)
            look.combine(scene.dashes[stroke.dashes])
        }
        look.combine(shape.opacity)
        switch shape.paint {
        case .color(let color): look.combine(color)
        case .shader(let index): look.combine(scene.shaders[index].sample)
        case .gradient(let index):
            let gradient: Gradient = scene.gradients[index]
            look.combine(gradient.geometry)
            look.combine(scene.stops[gradient.stops])
            addCorners(of: Rect(size: Size(1, 1)), under: shape.transform * gradient.transform)
        }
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
