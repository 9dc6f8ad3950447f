import ShapeGeometry

extension Scene {
    /// How many σ from its source a blur still shows.
    package static let blurReach: Double = 3

    /// A rectangle on the canvas that holds all the ink of a node or a group, blurs and shadows included.
    ///
    /// It is `Rect.null` if there is none, and may be infinite.
    package func bounds(of nodeIndex: Int) -> Rect {
        switch nodes[nodeIndex] {
        case .shape(let shape): return bounds(of: shape)
        case .image(let image): return Scene.bounds(of: image.crop, under: image.transform)
        case .group(let group): return bounds(of: group, at: nodeIndex)
        }
    }

    private func bounds(of group: GroupNode, at index: Int) -> Rect {
        switch group.effect {
        case .plain, .id, .label, .opacity, .blend, .dissolve, .recolor: return contentBounds(of: index)
        case .cutout: return bounds(of: end(of: index + 1))
        case .warp(let projection):
            let flat: Rect = bounds(of: end(of: index + 1))
            guard !flat.isNull else { return .null }
            let seen: Rect = (flat.width + flat.height).isFinite ? projections[projection].apply(flat) : .everywhere
            return seen.isNull || (seen.width + seen.height).isFinite ? seen : .everywhere
        case .clip, .mask, .luminanceMask: return bounds(of: index + 1).intersection(bounds(of: end(of: index + 1)))
        case .blur(let sigma), .backdrop(let sigma):
            return Scene.spread(contentBounds(of: index), sigma: sigma, offset: .zero)
        case .shadow(_, let sigma, let offset):
            let content: Rect = contentBounds(of: index)
            return content.union(Scene.spread(content, sigma: sigma, offset: offset))
        }
    }

    /// The bounds of a group's children, before its effect.
    package func contentBounds(of groupIndex: Int) -> Rect {
        var content: Rect = .null
        var child: Int = groupIndex + 1
        while child < end(of: groupIndex) {
            content = content.union(bounds(of: child))
            child = end(of: child)
        }
        return content
    }

    /// The same as `bounds(of:)`, paid for first.
    package func bounds(of index: Int, _ meter: inout WorkMeter) throws(LimitError) -> Rect {
        var steps: Int = 0
        for node in nodes[index..<end(of: index)] {
            steps += Cost.boundedNode
            if case .shape(let shape) = node { steps += pointCount(of: shape.outline) / Cost.boundedPointsPerStep }
        }
        try meter.spend(steps, at: nodes[index].origin)
        return bounds(of: index)
    }

    package func bounds(of shape: ShapeNode) -> Rect {
        var local: Rect = bounds(of: shape.outline)
        if var pen = stroke(of: shape)?.pen, !local.isNull {
            // The miters of a rectangle stay within its widened sides, and an ellipse has none.
            switch shape.outline {
            case .ellipse, .rectangle: pen.join = .round
            case .path, .glyphs: break
            }
            local = local.expanded(x: pen.reach, y: pen.reach)
        }
        return Scene.bounds(of: local, under: shape.transform)
    }

    private func bounds(of outline: Outline) -> Rect {
        switch outline {
        case .ellipse(let size), .rectangle(let size, _):
            Rect(center: .zero, size: Size(abs(size.width), abs(size.height)))
        case .path(let stored): controlBounds(of: stored)
        case .glyphs(let range):
            glyphs[range].reduce(Rect.null) {
                $0.union(Scene.bounds(of: controlBounds(of: $1.path), under: $1.transform))
            }
        }
    }

    private func controlBounds(of stored: StoredPath) -> Rect {
        stored.points.reduce(Rect.null) { $0.including(paths.points[Int($1)]) }
    }

    /// Everywhere, if the numbers overflow.
    private static func bounds(of rect: Rect, under transform: Transform) -> Rect {
        guard !rect.isNull else { return .null }
        let mapped: Rect = transform.apply(rect)
        return (mapped.width + mapped.height).isFinite ? mapped : .everywhere
    }

    private static func spread(_ rect: Rect, sigma: Point, offset: Point) -> Rect {
        guard !rect.isNull else { return .null }
        return bounds(of: rect.expanded(x: blurReach * sigma.x, y: blurReach * sigma.y), under: .translation(offset))
    }
}
