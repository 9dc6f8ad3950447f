import ShapeGeometry
import ShapeScene

/// Glass is a blurred copy of what lies behind it, in a clip. So it sees through any group around it, costs its own bounds,
/// and every back end can draw it.
extension Layout {
    /// Through so many panes, the blur of one further down no longer shows.
    private static let mostPanes: Int = 2

    @inline(never) mutating func placeGlass(
        _ shape: Graphic, radius: Double, in size: Size, origin: SourceMark, _ context: Context
    ) throws {
        guard mode == .drawing else { return }
        let sigma: Point = try sigma(radius, under: context.transform, origin: origin)
        hasGlass = true
        try group(.clip, origin: origin) { (layout: inout Layout) in
            try layout.placeStencil(shape, asClip: true, in: size, context)
        } and: { (layout: inout Layout) in
            _ = try layout.beginGroup(.backdrop(sigma: sigma), origin: origin)
        }
    }

    /// Gives each `backdrop` group its copies.
    mutating func fillBackdrops() throws {
        let placed: Scene = scene
        scene.nodes = []
        var behind: [(index: Int, bounds: Rect?)] = []
        try refill(0..<placed.nodes.count, of: placed, behind: &behind)
    }

    /// `behind` lists the finished nodes of the new scene that lie beneath. Their bounds are taken when first needed.
    private mutating func refill(
        _ range: Range<Int>, of placed: Scene, behind: inout [(index: Int, bounds: Rect?)], stencil: Int? = nil
    ) throws {
        for index in placed.siblings(in: range) {
            let own: Int = scene.nodes.count
            scene.nodes.append(placed.nodes[index])
            if case .group(let group) = placed.nodes[index] {
                let outer: Int = behind.count
                if case .backdrop(let sigma) = group.effect {
                    if let stencil { try copyBackdrop(&behind, around: stencil, sigma: sigma, origin: group.origin) }
                } else if group.effect.isOfTwo {
                    let second: Int = placed.end(of: index + 1)
                    try refill(index + 1..<second, of: placed, behind: &behind)
                    behind.removeLast()
                    try refill(second..<placed.end(of: index), of: placed, behind: &behind, stencil: own + 1)
                } else {
                    try refill(placed.content(of: index), of: placed, behind: &behind, stencil: stencil)
                }
                behind.removeSubrange(outer...)
                scene.endGroup(own)
            }
            behind.append((own, nil))
        }
    }

    private mutating func copyBackdrop(
        _ behind: inout [(index: Int, bounds: Rect?)], around stencil: Int, sigma: Point, origin: SourceMark
    ) throws {
        let pane: Rect = try scene.bounds(of: stencil, &meter).intersection(surroundings)
        let window: Rect = pane.expanded(x: Scene.blurReach * sigma.x + 1, y: Scene.blurReach * sigma.y + 1)
        guard window.hasArea, (window.width + window.height).isFinite else { return }
        if scene.background.alpha > 0 {
            try append(.shape(scene.backgroundShape(covering: window, origin: origin.site)), at: origin)
        }
        try meter.spend(behind.count * Cost.copiedNode, at: origin)
        for place in behind.indices {
            let bounds: Rect = try behind[place].bounds ?? scene.bounds(of: behind[place].index, &meter)
            behind[place].bounds = bounds
            if bounds.intersection(window).hasArea { try copyNode(at: behind[place].index, panes: 1, origin: origin) }
        }
    }

    /// A copy has no id, no label and no callers, so nothing finds it but the painter.
    private mutating func copyNode(at index: Int, panes: Int, origin: SourceMark) throws {
        try meter.spend(Cost.copiedNode, at: origin)
        guard case .group(let group) = scene.nodes[index] else {
            return try append(scene.nodes[index].made(at: scene.nodes[index].origin.site), at: origin)
        }
        let own: Int = try beginGroup(group.effect.isolates ? group.effect : .plain, origin: group.origin.site)
        let panes: Int = if case .backdrop = group.effect { panes + 1 } else { panes }
        var child: Int = index + 1
        while panes <= Layout.mostPanes, child < scene.end(of: index) {
            try copyNode(at: child, panes: panes, origin: origin)
            child = scene.end(of: child)
        }
        scene.endGroup(own)
    }

    /// A blur or a shadow can bring in what lies some way off the canvas.
    var surroundings: Rect { Rect(size: scene.size).expanded(x: scene.size.width, y: scene.size.height) }
}
