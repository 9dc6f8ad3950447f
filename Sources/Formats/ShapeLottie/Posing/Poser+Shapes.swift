import ShapeBaking
import ShapeGeometry
import ShapeScene
import ShapeTracks

/// An outline as a player gets it.
private struct Drawn {
    /// From the outline to pixels. It is never slanted, and for a stroke it is even.
    var space: Transform
    /// Nil if the shape's own ellipse or rectangle will do.
    var path: Path?
    var trim: Trim?
    var stroke: Stroke?
}

extension Poser {
    mutating func poses(of node: ShapeNode, as identity: SiblingIdentity?) throws(LimitError) -> [Pose] {
        let points: Int = scene.pointCount(of: node.outline)
        try meter.spend(points, at: node.origin)
        try meter.requireRoom(for: points * Cost.pointBytes, at: node.origin)
        let bounds: Rect = scene.bounds(of: node)
        guard isNear(bounds), scene.stroke(of: node)?.pen.width != 0, (view * node.transform).inverse != nil else {
            return []
        }
        var shape: ShapeNode = scene.disc(coveredBy: node) ?? node
        if let color = scene.plainColor(of: shape) { shape.paint = .color(color) }
        if case .gradient(let index) = shape.paint, let wheel = scene.gradients[index].wheel {
            return try poses(of: shape, through: wheel, scene.gradients[index], bounds: bounds, as: identity)
        }
        var result: [Pose] = []
        for drawn in try outlines(of: shape, bounds: bounds) where drawn.path.map({ $0.verbs.count > 1 }) ?? true {
            result.append(try pose(of: shape, drawn, extent: view.apply(bounds), as: identity))
        }
        return result
    }

    private mutating func outlines(of shape: ShapeNode, bounds: Rect) throws(LimitError) -> [Drawn] {
        let (own, stroke): (Transform, Stroke?) = (view * shape.transform, scene.stroke(of: shape))
        let space: Transform = space(for: shape)
        guard let inward = space.inverse else { return [] }
        if scene.troublesViewers(shape, bounds: bounds, pixelsPerUnit: pixelsPerUnit)
            || (stroke != nil && (space != own || own.uniformScale == nil))
        {
            let ink: Path = try scene.ink(of: shape, pixelsPerUnit: pixelsPerUnit, &meter)
            return [
                shape.hasGradient && space != own
                    ? Drawn(space: space, path: ink.applying(inward * view)) : Drawn(space: view, path: ink)
            ]
        }
        // Players start an ellipse and a rectangle elsewhere than we do.
        let hasStart: Bool = shape.trim != nil || stroke?.dashes.isEmpty == false
        switch shape.outline {
        case .ellipse, .rectangle: if space == own, !hasStart { return [Drawn(space: space, stroke: stroke)] }
        case .path, .glyphs: break
        }
        var path: Path = Path()
        if let trim = shape.trim, let stroke, stroke.dashes.isEmpty {
            scene.append(shape.outline, to: &path)
            if let trimmed = Poser.trimming(path, by: trim, isOpaque: scene.isOpaque(shape)) {
                return trimmed.map { Drawn(space: space, path: $0.path, trim: $0.trim, stroke: stroke) }
            }
            path.removeAll()
        }
        scene.appendPath(of: shape, to: &path)
        return [Drawn(space: space, path: space == own ? path : path.applying(inward * own), stroke: stroke)]
    }

    /// The shape's own transform, unless that is slanted, or makes an oval of its radial gradient.
    private func space(for shape: ShapeNode) -> Transform {
        let own: Transform = view * shape.transform
        guard case .gradient(let index) = shape.paint, case .radial = scene.gradients[index].geometry else {
            return own.isSlanted ? .translation(Point(own.tx, own.ty)) : own
        }
        let gradient: Transform = scene.gradients[index].transform
        guard own.isSlanted || gradient.uniformScale == nil else { return own }
        // The axes of the oval. A turn before them would change nothing in a circle.
        let m: Transform = own * gradient
        let axis: Double = Point(m.a * m.a + m.c * m.c - m.b * m.b - m.d * m.d, 2 * (m.a * m.b + m.c * m.d)).angle / 2
        return .translation(Point(m.tx, m.ty)) * .rotation(axis)
            * .scale(m.largestScale, abs(m.determinant) / m.largestScale)
    }

    /// Each contour with its share of a trim, so that only the ends move. Nil where their overlaps would show.
    private static func trimming(_ path: Path, by trim: Trim, isOpaque: Bool) -> [(path: Path, trim: Trim)]? {
        let measure: PathMeasure = PathMeasure(path)
        guard trim.from < trim.to, measure.length > 0 else { return nil }
        if measure.isLoop {
            let from: Double = trim.from - trim.from.rounded(.down)
            return [(path, Trim(from: from, to: from + min(trim.to - trim.from, 1)))]
        }
        let contours: [Path] = path.subpaths
        guard contours.count == 1 || isOpaque else { return nil }
        var start: Double = 0
        return contours.compactMap { (contour: Path) in
            let length: Double = contour.length
            defer { start += length }
            let own: Trim = Trim(
                from: max((trim.from * measure.length - start) / length, 0),
                to: min((trim.to * measure.length - start) / length, 1))
            return own.from < own.to ? (contour, own) : nil
        }
    }

    private mutating func pose(of shape: ShapeNode, _ drawn: Drawn, extent: Rect, as identity: SiblingIdentity?)
        throws(LimitError) -> Pose
    {
        let (scene, scale): (Scene, Double) = (scene, drawn.space.largestScale)
        let tolerance: Double = Poser.tolerance / scale
        let pivot: Point = Point(drawn.space.tx, drawn.space.ty)
        let reach: Double = min(
            max((extent.center - pivot).length + Point(extent.width, extent.height).length / 2, 1), 1e5)
        let gradient: PosedGradient? = try gradient(of: shape, in: drawn.space)
        return try pose(at: shape.origin, as: identity) { (pose: inout Pose) in
            var form: ShapeForm = ShapeForm(style: .fill(shape.fillRule))
            pose.addChannels(drawn.space, tolerance: Poser.tolerance, linearTolerance: Poser.tolerance * scale / reach)
            switch (drawn.path, shape.outline) {
            case (nil, .ellipse(let size)): pose.addChannel([size.width, size.height], tolerance: tolerance)
            case (nil, .rectangle(let size, let corner)):
                form.outline = .rectangle
                pose.addChannel([size.width, size.height], tolerance: tolerance)
                pose.addChannel(corner, tolerance: tolerance)
            default:
                form.outline = .contours(areClosed: pose.addContours(of: drawn.path ?? Path(), tolerance: tolerance))
            }
            if let trim = drawn.trim {
                form.isTrimmed = true
                for share in [trim.to - trim.from, trim.from] {
                    pose.addChannel(share, tolerance: tolerance / max(drawn.path?.length ?? 1, tolerance))
                }
            }
            if let gradient {
                form.paint = .gradient(isRadial: gradient.isRadial, stops: gradient.count)
                for point in [gradient.start, gradient.end] { pose.addChannel([point], tolerance: tolerance) }
                pose.addChannel(gradient.numbers, tolerance: Poser.shareTolerance)
                pose.addChannel(Color.clamped(shape.opacity), tolerance: Poser.shareTolerance)
            } else {
                pose.addChannels(scene.firstColor(of: shape), opacity: shape.opacity)
            }
            if let stroke = drawn.stroke {
                form.style = .stroke(
                    cap: stroke.pen.cap, join: stroke.pen.join, miterLimit: min(stroke.pen.miterLimit, 1e4),
                    dashes: stroke.dashes.count)
                pose.addChannel(stroke.pen.width, tolerance: tolerance / 2)
                // Some players skip a dash of no length. Errors add up along the outline.
                let lengths: [Double] = scene.dashes[stroke.dashes].map { max($0, tolerance / 4) }
                for length in lengths { pose.addChannel(length, tolerance: tolerance / 100) }
                if case let period = lengths.reduce(0, +), period > 0 {
                    pose.addChannel(
                        stroke.dashPhase - (stroke.dashPhase / period).rounded(.down) * period, tolerance: tolerance)
                }
            }
            return .shape(form)
        }
    }
}

extension Pose {
    /// Gives whether each is closed.
    fileprivate mutating func addContours(of path: Path, tolerance: Double) -> [Bool] {
        var areClosed: [Bool] = []
        for contour in path.subpaths where contour.verbs.count > 1 {
            // For each vertex: its place, and its tangents in and out.
            var points: [Point] = []
            contour.forEachSegment { (segment: Segment) in
                switch segment {
                case .move(let point), .line(_, let point): points += [point, .zero, .zero]
                case .curve(let curve):
                    points[points.count - 1] = curve.control1 - curve.start
                    points += [curve.end, curve.control2 - curve.end, .zero]
                case .close(let last, let first):
                    guard points.count > 3, (last - first).length < tolerance / 100 else { break }
                    points[1] = points[points.count - 2]
                    points.removeLast(3)
                }
            }
            addChannel(points, tolerance: tolerance)
            areClosed.append(contour.verbs.last == .close)
        }
        return areClosed
    }
}

extension ShapeNode {
    fileprivate var hasGradient: Bool { if case .gradient = paint { true } else { false } }
}

extension Scene {
    fileprivate func firstColor(of shape: ShapeNode) -> Color {
        switch shape.paint {
        case .color(let color): color
        case .gradient(let index): stops[gradients[index].stops].first?.color ?? .clear
        case .shader: .clear
        }
    }

    fileprivate func isOpaque(_ shape: ShapeNode) -> Bool {
        guard case .gradient(let index) = shape.paint else { return firstColor(of: shape).alpha * shape.opacity >= 1 }
        return shape.opacity >= 1 && stops[gradients[index].stops].allSatisfy { $0.color.alpha == 1 }
    }
}
