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
        case .group(let group):
            if group.effect == .clip || group.effect == .mask {
                return bounds(of: nodeIndex + 1).intersection(bounds(of: end(of: nodeIndex + 1)))
            }
            let content: Rect = contentBounds(of: nodeIndex)
            guard !content.isNull else { return .null }
            switch group.effect {
            case .blur(let sigma): return Scene.spread(content, sigma: sigma, offset: .zero)
            case .shadow(_, let sigma, let offset):
                return content.union(Scene.spread(content, sigma: sigma, offset: offset))
            default: return content
            }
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

    package func bounds(of shape: ShapeNode) -> Rect {
        var local: Rect = bounds(of: shape.outline)
        if case .stroke(let index) = shape.style, !local.isNull {
            var pen: Pen = strokes[Int(index)].pen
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
        bounds(of: rect.expanded(x: blurReach * sigma.x, y: blurReach * sigma.y), under: .translation(offset))
    }
}
