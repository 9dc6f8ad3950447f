import ShapeGeometry
import ShapeScene

/// What lies beneath the node that is being added.
private struct Beneath {
    /// Finished nodes of the new scene. Their bounds are taken when first needed.
    var nodes: [(index: Int, bounds: Rect?)] = []
    /// Inside a `warp`: how it is seen, and how many of the nodes lie outside it.
    var warp: (projection: Projection, outside: Int)?
}

extension Layout {
    /// Gives each `backdrop` group its copies.
    mutating func fillBackdrops() throws {
        let placed: Scene = scene
        scene.nodes = []
        var beneath: Beneath = Beneath()
        try refill(0..<placed.nodes.count, of: placed, &beneath)
    }

    private mutating func refill(_ range: Range<Int>, of placed: Scene, _ beneath: inout Beneath, stencil: Int? = nil)
        throws
    {
        for index in placed.siblings(in: range) {
            let own: Int = scene.nodes.count
            guard case .group(let group) = placed.nodes[index] else {
                scene.nodes.append(placed.nodes[index])
                beneath.nodes.append((own, nil))
                continue
            }
            if case .backdrop(let sigma) = group.effect {
                if let stencil { try appendBackdrop(&beneath, around: stencil, sigma: sigma, origin: group.origin) }
                continue
            }
            scene.nodes.append(placed.nodes[index])
            let (count, outerWarp): (Int, (Projection, Int)?) = (beneath.nodes.count, beneath.warp)
            var isShadow: Bool = false
            if group.effect.isOfTwo {
                let second: Int = placed.end(of: index + 1)
                try refill(index + 1..<second, of: placed, &beneath)
                beneath.nodes.removeLast()
                if case .warp(let view) = group.effect {
                    beneath.warp =
                        outerWarp.map { ($0 * scene.projections[view], $1) } ?? (scene.projections[view], count)
                    isShadow = second == index + 2
                }
                try refill(second..<placed.end(of: index), of: placed, &beneath, stencil: own + 1)
            } else {
                try refill(placed.content(of: index), of: placed, &beneath, stencil: stencil)
            }
            beneath.nodes.removeSubrange(count...)
            beneath.warp = outerWarp
            scene.endGroup(own)
            // Glass hides its own shadow, also where a turn has made that a node apart.
            if !isShadow { beneath.nodes.append((own, nil)) }
        }
    }

    private mutating func appendBackdrop(
        _ beneath: inout Beneath, around stencil: Int, sigma: Point, origin: SourceMark
    ) throws {
        let pane: Rect = try scene.bounds(of: stencil, &meter).intersection(surroundings)
        let window: Rect = pane.expanded(x: Scene.blurReach * sigma.x + 1, y: Scene.blurReach * sigma.y + 1)
        guard window.hasArea, (window.width + window.height).isFinite else { return }
        let canvas: Rect = Rect(size: scene.size)
        let all: Range<Int> = beneath.nodes.indices
        // Nothing past the canvas may show in the glass. So that is cut off, and the blur is made solid again where it thins.
        let isAtEdge: Bool = scene.background.alpha == 1 && beneath.warp == nil && window.intersection(canvas) != window
        var groups: [Int] = []
        if isAtEdge {
            let solid: ColorMatrix = ColorMatrix(numbers: ColorMatrix.identity.numbers.prefix(18) + [8, 0])
            groups.append(try beginGroup(recoloring(by: .matrix(solid), origin: origin), origin: origin))
        }
        groups.append(try beginGroup(.backdrop(sigma: sigma), origin: origin))
        let chain: PaneChain = PaneChain(widest: max(sigma.x, sigma.y))
        if scene.background.alpha > 0, !isAtEdge {
            try append(.shape(scene.backgroundShape(covering: window, origin: origin.site)), at: origin)
        }
        if isAtEdge {
            let paper: SceneNode = .shape(scene.backgroundShape(covering: canvas, origin: origin.site))
            try group(.clip, origin: origin) { (layout: inout Layout) in
                try layout.append(paper, at: origin)
            } and: { (layout: inout Layout) in
                try layout.append(paper, at: origin)
                try layout.copy(all, of: &beneath, touching: window, chain, origin: origin)
            }
        } else if let (projection, outside) = beneath.warp, let inverse = projection.inverse {
            // The pane is about to be turned, so what lies outside its warp is first turned back.
            try charge(bytes: Cost.matrixBytes, at: origin)
            scene.projections.append(inverse)
            try group(.warp(scene.projections.count - 1), origin: origin) { _ in
            } and: { (layout: inout Layout) in
                try layout.copy(0..<outside, of: &beneath, touching: projection.apply(window), chain, origin: origin)
            }
            try copy(outside..<all.upperBound, of: &beneath, touching: window, chain, origin: origin)
        } else {
            try copy(all, of: &beneath, touching: window, chain, origin: origin)
        }
        for group in groups.reversed() { scene.endGroup(group) }
    }

    private mutating func copy(
        _ places: Range<Int>, of beneath: inout Beneath, touching window: Rect, _ chain: PaneChain, origin: SourceMark
    )
        throws
    {
        try meter.spend(places.count * Cost.copiedNode, at: origin)
        for place in places {
            let bounds: Rect = try beneath.nodes[place].bounds ?? scene.bounds(of: beneath.nodes[place].index, &meter)
            beneath.nodes[place].bounds = bounds
            if bounds.intersection(window).hasArea {
                try copyNode(at: beneath.nodes[place].index, chain, origin: origin)
            }
        }
    }

    /// A copy has no id, no label and no callers, so nothing finds it but the painter.
    private mutating func copyNode(at index: Int, _ outer: PaneChain, origin: SourceMark) throws {
        try meter.spend(Cost.copiedNode, at: origin)
        guard case .group(let group) = scene.nodes[index] else {
            return try append(scene.nodes[index].made(at: scene.nodes[index].origin.site), at: origin)
        }
        var chain: PaneChain = outer
        if case .backdrop(let sigma) = group.effect, !chain.adds(blur: max(sigma.x, sigma.y)) { return }
        let own: Int = try beginGroup(group.effect.isolates ? group.effect : .plain, origin: group.origin.site)
        var child: Int = index + 1
        while child < scene.end(of: index) {
            try copyNode(at: child, chain, origin: origin)
            child = scene.end(of: child)
        }
        scene.endGroup(own)
    }
}

/// The panes through which a copy is seen. If each kept the blurs of all beneath it, the copies would double with every pane.
private struct PaneChain {
    var widest: Double
    var count: Int = 1

    /// False if that blur would hardly show through these panes.
    mutating func adds(blur sigma: Double) -> Bool {
        defer { (widest, count) = (max(widest, sigma), count + 1) }
        return count < 2 || sigma > 2 * widest
    }
}
