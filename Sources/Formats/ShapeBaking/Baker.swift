import ShapeCodecs
import ShapeGeometry
import ShapeRaster
import ShapeScene

/// What a vector format can show by its own means. No format has a warp, a shader or an eraser.
package protocol VectorAbilities {
    func canShow(_ effect: GroupNode.Effect, in scene: Scene) -> Bool
    func canShow(_ gradient: Gradient, in scene: Scene) -> Bool
    func canShow(_ image: ImageNode) -> Bool
}

/// An effect that became a picture.
package struct BakedEffect: Hashable, Sendable {
    /// As a message names it.
    package let name: String
    package let origin: SourceMark
}

/// Makes a scene fit for a vector format: what the format cannot show becomes a picture of that alone.
package struct Baker {
    package private(set) var scene: Scene
    package private(set) var baked: [BakedEffect] = []
    private let source: Scene
    private let abilities: any VectorAbilities
    private let rasterizer: Rasterizer
    /// Of the whole canvas.
    private let pixels: (width: Int, height: Int)
    private var meter: WorkMeter

    package init(
        _ whole: Scene, for abilities: any VectorAbilities, width: Int, height: Int, rasterizer: Rasterizer,
        limits: WorkLimits
    )
        throws(LimitError)
    {
        meter = WorkMeter(limits)
        scene = whole
        try scene.turnErasersIntoCutouts(&meter)
        source = scene
        self.abilities = abilities
        self.rasterizer = rasterizer
        pixels = (width, height)
        scene.nodes = []
        scene.shaders = []
        scene.nodes.reserveCapacity(source.nodes.count)
        try add(0..<source.nodes.count, window: Rect(size: source.size), layer: 0)
    }

    /// `layer` is the first node of what a blend mode in the range mixes with.
    private mutating func add(_ range: Range<Int>, window: Rect, layer: Int) throws(LimitError) {
        for index in source.siblings(in: range) {
            switch source.nodes[index] {
            case .shape(let shape):
                guard let name = unshownPaint(of: shape) else { break }
                try bake([.shape(shape)], within: source.bounds(of: shape).intersection(window), name, at: shape.origin)
                continue
            case .image(let image):
                let name: String = source.bitmaps[image.bitmap].digest == nil ? "slanted image" : "field of pixels"
                // Viewers smooth an image as they please, so squares are drawn beforehand.
                guard source.bitmaps[image.bitmap].isSmooth, abilities.canShow(image) else {
                    try bake(
                        [.image(image)], within: source.bounds(of: index).intersection(window), name, at: image.origin)
                    continue
                }
                if source.bitmaps[image.bitmap].digest != nil { note(name, at: image.origin) }
            case .group(let group):
                try add(group, at: index, window: window, layer: layer)
                continue
            }
            scene.nodes.append(source.nodes[index])
        }
    }

    private func unshownPaint(of shape: ShapeNode) -> String? {
        switch shape.paint {
        case .color: nil
        case .gradient(let index): abilities.canShow(source.gradients[index], in: source) ? nil : "gradient"
        case .shader: "field of pixels"
        }
    }

    /// The second side at opacity p lets 1 − pα of the first through. So the first is masked by 1 − p + pα, which is exact
    /// wherever the second is clear or opaque.
    private mutating func addDissolve(at index: Int, progress: Double, window: Rect) throws(LimitError) {
        let (origin, second): (SourceMark, Int) = (source.nodes[index].origin, source.end(of: index + 1))
        func addSide(_ side: Int, as effect: GroupNode.Effect, over sheet: ShapeNode? = nil) throws(LimitError) {
            let group: Int = scene.beginGroup(effect, origin: origin)
            if let sheet { scene.nodes.append(.shape(sheet)) }
            try meter.spend(source.end(of: side) - side, at: origin)
            try add(source.content(of: side), window: window, layer: side + 1)
            scene.endGroup(group)
        }
        if progress < 1 {
            let mask: Int = scene.beginGroup(.mask, origin: origin)
            let sheet: ShapeNode = ShapeNode(
                outline: .rectangle(window.size, corner: 0), transform: .translation(window.center),
                paint: .color(.black), opacity: 1 - progress, origin: origin)
            try addSide(second, as: .plain, over: sheet)
            try addSide(index + 1, as: .plain)
            scene.endGroup(mask)
        }
        if progress > 0 { try addSide(second, as: .opacity(progress)) }
    }

    private mutating func add(_ group: GroupNode, at index: Int, window: Rect, layer: Int) throws(LimitError) {
        var (effect, inner): (GroupNode.Effect, Rect) = (group.effect, window)
        if !abilities.canShow(effect, in: source) {
            let region: Rect = try source.bounds(of: index, &meter).intersection(window)
            switch effect {
            case .shadow(let color, let sigma, let offset):
                try bakeShadow(at: index, color: color, sigma: sigma, offset: offset, within: region)
                effect = .opacity(1)
            case .dissolve(let progress):
                return try addDissolve(at: index, progress: Color.clamped(progress), window: window)
            case .blend: return try bakeBlend(at: index, over: layer, within: region)
            case .plain, .id, .label, .opacity, .blur, .clip, .mask, .luminanceMask, .cutout, .recolor,
                .backdrop, .warp:
                return try bake(
                    Array(source.nodes[index..<source.end(of: index)]), within: region, effect.name, at: group.origin)
            }
        }
        switch effect {
        case .blur(let sigma), .backdrop(let sigma): inner = reach(window, sigma: sigma, offset: .zero)
        case .shadow(_, let sigma, let offset): inner = reach(window, sigma: sigma, offset: offset)
        case .plain, .id, .label, .opacity, .blend, .clip, .mask, .luminanceMask, .dissolve, .cutout, .recolor, .warp:
            break
        }
        let own: Int = scene.beginGroup(effect, origin: group.origin)
        if effect.isOfTwo {
            let second: Int = source.end(of: index + 1)
            try add(index + 1..<second, window: inner, layer: index + 2)
            if effect == .clip || effect == .mask {
                inner = inner.intersection(try source.bounds(of: index + 1, &meter))
            }
            try add(second..<source.end(of: index), window: inner, layer: second + 1)
        } else {
            try add(source.content(of: index), window: inner, layer: effect.isolates ? index + 1 : layer)
        }
        scene.endGroup(own)
    }

    /// What can show in a window once it is blurred and moved, but no farther than one canvas away.
    private func reach(_ window: Rect, sigma: Point, offset: Point) -> Rect {
        window.expanded(x: Scene.blurReach * sigma.x + abs(offset.x), y: Scene.blurReach * sigma.y + abs(offset.y))
            .intersection(Rect(size: source.size).expanded(x: source.size.width, y: source.size.height))
    }

    /// The shadow alone, so that what casts it stays in vectors.
    private mutating func bakeShadow(at index: Int, color: Color, sigma: Point, offset: Point, within region: Rect)
        throws(LimitError)
    {
        let origin: SourceMark = source.nodes[index].origin
        let blurred: [SceneNode] = .group(.blur(sigma: sigma), origin, Array(source.nodes[source.content(of: index)]))
        var part: Scene = source
        part.colorFilters.append(.matrix(ColorMatrix(tint: color)))
        part.nodes = .group(.recolor(part.colorFilters.count - 1), origin, blurred)
        part.background = .clear
        try bake(part, within: region, movedBy: offset, "shadow", at: origin)
    }

    /// The picture has to hold what the group mixes with, and covers that.
    private mutating func bakeBlend(at index: Int, over layer: Int, within region: Rect) throws(LimitError) {
        var part: Scene = source
        let end: Int = source.end(of: index)
        try meter.spend(end - layer, at: source.nodes[index].origin)
        part.nodes = (layer..<end).map { (other: Int) in
            guard case .group(var group) = source.nodes[other] else { return source.nodes[other] }
            group.descendants = min(group.descendants, end - other - 1)
            return .group(group)
        }
        if layer > 0 { part.background = .clear }
        try bake(part, within: region, movedBy: .zero, "blend mode", at: source.nodes[index].origin)
    }

    private mutating func bake(_ nodes: [SceneNode], within region: Rect, _ name: String, at origin: SourceMark)
        throws(LimitError)
    {
        var part: Scene = source
        part.nodes = nodes
        part.background = .clear
        try bake(part, within: region, movedBy: .zero, name, at: origin)
    }

    private mutating func bake(
        _ part: Scene, within region: Rect, movedBy offset: Point, _ name: String, at origin: SourceMark
    )
        throws(LimitError)
    {
        let view: Transform = .scale(
            Double(pixels.width) / source.size.width, Double(pixels.height) / source.size.height)
        guard region.hasArea, let inverse = view.inverse else { return }
        // On whole pixels of the canvas, so that a viewer of the same size shows it unchanged.
        let area: Rect = view.apply(region)
        let corner: Point = Point(area.minX.rounded(.down), area.minY.rounded(.down))
        let (width, height): (Int, Int) = (
            Int(area.maxX.rounded(.up) - corner.x), Int(area.maxY.rounded(.up) - corner.y)
        )
        guard width > 0, height > 0 else { return }
        try meter.requireRoom(for: width * height * Cost.pictureBytesPerPixel, at: origin)
        try meter.spend(width * height / Cost.packedPixelsPerStep, at: origin)
        var picture: Picture = Picture()
        try rasterizer.draw(
            part, width: width, height: height, view: .translation(-corner) * view * .translation(offset),
            limits: meter.remaining,
            into: &picture)
        try meter.spend(rasterizer.stepsSpent, at: origin)
        let bitmap: Bitmap = Bitmap(embedding: picture)
        try meter.charge(bytes: bitmap.heldBytes, at: origin)
        scene.bitmaps.append(bitmap)
        scene.nodes.append(
            .image(
                ImageNode(
                    bitmap: scene.bitmaps.count - 1, crop: Rect(size: Size(Double(width), Double(height))),
                    transform: inverse.translated(by: corner), origin: origin)))
        note(name, at: origin)
    }

    private mutating func note(_ name: String, at origin: SourceMark) {
        let effect: BakedEffect = BakedEffect(name: name, origin: origin.site)
        if baked.count < 100, !baked.contains(effect) { baked.append(effect) }
    }
}

extension GroupNode.Effect {
    fileprivate var name: String {
        switch self {
        case .blur: "blur"
        case .backdrop: "glass"
        case .recolor: "colour filter"
        case .warp: "gradient, image or effect in perspective"
        case .mask, .luminanceMask, .cutout: "mask"
        case .plain, .id, .label, .opacity, .blend, .shadow, .clip, .dissolve: "effect"
        }
    }
}
