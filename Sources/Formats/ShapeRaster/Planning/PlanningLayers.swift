internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension Planner {
    /// Nil for a group with no effect, whose children are drawn as if it were not there.
    @inline(never) mutating func add(_ group: GroupNode, at index: Int, of scene: borrowing Scene, to target: Target)
        throws(LimitError) -> Footprint?
    {
        let content: Content = Content(nodes: index + 1..<index + 1 + group.descendants, origin: group.origin)
        switch group.effect {
        case .plain, .id, .label: return nil
        case .opacity(let opacity):
            return try addLayer(content, of: scene, to: target, opacity: Color.level(Color.clamped(opacity)))
        case .blend(let mode): return try addLayer(content, of: scene, to: target, mixing: mode.mixing)
        case .recolor(let filter):
            let matrix: ColorMatrix = scene.colorFilters[filter].matrix(pixelsPerUnit: target.view.largestScale)
            return try addLayer(content, of: scene, to: target, matrix: matrix)
        case .cutout: return try addCutout(content.halves(in: scene), of: scene, to: target)
        case .warp(let projection):
            return try addWarp(content.halves(in: scene).1, scene.projections[projection], of: scene, to: target)
        case .blur(let sigma), .backdrop(let sigma): return try addBlur(content, of: scene, to: target, sigma: sigma)
        case .shadow(let color, let sigma, let offset):
            return try addShadow(content, of: scene, to: target, color: color.pixel, sigma: sigma, offset: offset)
        case .clip, .mask, .luminanceMask:
            return try addMasked(
                content.halves(in: scene), byLuminance: group.effect == .luminanceMask, of: scene, to: target)
        case .dissolve(let progress):
            let parts: UInt32 = Color.level(Color.clamped(progress))
            let (first, second): (Content, Content) = content.halves(in: scene)
            guard parts > 0, parts < 255 else {
                return try addLayer(parts == 0 ? first : second, of: scene, to: target)
            }
            return try addDissolve(first, second, progress: parts, of: scene, to: target)
        }
    }

    mutating func addLayer(
        _ content: Content, of scene: borrowing Scene, to target: Target, opacity: UInt32 = 255,
        mixing: Mixing = .normal, matrix: ColorMatrix? = nil
    ) throws(LimitError) -> Footprint {
        guard opacity > 0 else { return Footprint() }
        let layer: Layer = reserveLayer()
        var drawn: Footprint = try add(content.nodes, of: scene, to: target)
        guard !drawn.box.isEmpty else { return abandon(layer) }
        drawn.layerPixels += try open(layer, box: drawn.box, at: content.origin)
        if let matrix {
            let command: KernelCall = KernelCall(
                box: drawn.box, action: .recolor(Int32(truncatingIfNeeded: plan.matrices.count)))
            for number in matrix.numbers { plan.matrices.append(Float(number)) }
            try add(command, steps: drawn.box.area / Cost.recoloredPixels, at: content.origin)
        }
        if mixing == .destinationOut { erases = true }
        let steps: Int = drawn.box.area / (mixing == .normal ? Cost.compositedPixels : Cost.mixedPixels)
        try add(KernelCall(box: drawn.box, action: .close(opacity: opacity, mixing)), steps: steps, at: content.origin)
        return drawn
    }

    private mutating func addMasked(
        _ halves: (mask: Content, content: Content), byLuminance: Bool, of scene: borrowing Scene, to target: Target
    )
        throws(LimitError) -> Footprint
    {
        let origin: SourceMark = halves.mask.origin
        let maskLayer: Layer = reserveLayer()
        var drawn: Footprint = try add(halves.mask.nodes, of: scene, to: target)
        guard !drawn.box.isEmpty else { return abandon(maskLayer) }
        let layer: Layer = reserveLayer()
        var content: Footprint = try add(halves.content.nodes, of: scene, to: Target(view: target.view, box: drawn.box))
        guard !content.box.isEmpty else { return abandon(maskLayer) }
        content.layerPixels += try open(layer, box: content.box, at: origin)
        drawn.include(content)
        drawn.layerPixels += try open(maskLayer, box: drawn.box, at: origin)
        try add(
            KernelCall(box: content.box, action: .closeMasked(byLuminance: byLuminance)),
            steps: content.box.area / Cost.compositedPixels,
            at: origin
        )
        try add(KernelCall(box: drawn.box, action: .discard), steps: 0, at: origin)
        return drawn
    }

    private mutating func addCutout(
        _ halves: (eraser: Content, content: Content), of scene: borrowing Scene, to target: Target
    )
        throws(LimitError) -> Footprint
    {
        let layer: Layer = reserveLayer()
        var drawn: Footprint = try add(halves.content.nodes, of: scene, to: target)
        guard !drawn.box.isEmpty else { return abandon(layer) }
        drawn.include(
            try addLayer(
                halves.eraser, of: scene, to: Target(view: target.view, box: drawn.box), mixing: .destinationOut))
        drawn.layerPixels += try open(layer, box: drawn.box, at: halves.content.origin)
        let command: KernelCall = KernelCall(box: drawn.box, action: .close(opacity: 255, .normal))
        try add(command, steps: drawn.box.area / Cost.compositedPixels, at: halves.content.origin)
        return drawn
    }

    private mutating func addDissolve(
        _ first: Content, _ second: Content, progress: UInt32, of scene: borrowing Scene, to target: Target
    ) throws(LimitError) -> Footprint {
        let firstLayer: Layer = reserveLayer()
        var drawn: Footprint = try add(first.nodes, of: scene, to: target)
        let secondLayer: Layer = reserveLayer()
        drawn.include(try add(second.nodes, of: scene, to: target))
        guard !drawn.box.isEmpty else { return abandon(firstLayer) }
        drawn.layerPixels += try open(firstLayer, box: drawn.box, at: first.origin)
        drawn.layerPixels += try open(secondLayer, box: drawn.box, at: first.origin)
        let command: KernelCall = KernelCall(box: drawn.box, action: .closeDissolved(progress: progress))
        try add(command, steps: drawn.box.area / Cost.compositedPixels, at: first.origin)
        return drawn
    }

    /// The command that opens a layer. Its box is known only after its content.
    private struct Layer {
        var command: Int
        var pending: Int
    }

    private mutating func reserveLayer() -> Layer {
        let layer: Layer = Layer(command: plan.commands.count, pending: pending.count)
        pending.append(Int32(truncatingIfNeeded: layer.command))
        plan.commands.append(KernelCall(box: .empty, action: .open))
        return layer
    }

    /// Gives the pixels that the layer takes in one band.
    private mutating func open(_ layer: Layer, box: PixelBox, at origin: SourceMark) throws(LimitError) -> Int {
        plan.commands[layer.command].box = box
        try count(box, steps: box.area / Cost.clearedPixels, at: origin)
        return box.width * min(box.height, 1 << plan.bandShift)
    }

    private mutating func abandon(_ layer: Layer) -> Footprint {
        pending.count = layer.pending
        if layer.command == plan.commands.count - 1 { plan.commands.count -= 1 }
        return Footprint()
    }
}

/// The nodes inside a group.
struct Content {
    var nodes: Range<Int>
    /// The group's own.
    var origin: SourceMark

    /// The first child, and the rest.
    func halves(in scene: borrowing Scene) -> (Content, Content) {
        let middle: Int = nodes.isEmpty ? nodes.upperBound : scene.end(of: nodes.lowerBound)
        return (
            Content(nodes: nodes.lowerBound..<middle, origin: origin),
            Content(nodes: middle..<nodes.upperBound, origin: origin)
        )
    }
}

extension BlendMode {
    fileprivate var mixing: Mixing {
        switch self {
        case .normal: .normal
        case .multiply: .multiply
        case .screen: .screen
        case .overlay: .overlay
        case .darken: .darken
        case .lighten: .lighten
        case .colorDodge: .colorDodge
        case .colorBurn: .colorBurn
        case .hardLight: .hardLight
        case .softLight: .softLight
        case .difference: .difference
        case .exclusion: .exclusion
        case .hue: .hue
        case .saturation: .saturation
        case .color: .color
        case .luminosity: .luminosity
        case .plusLighter: .plusLighter
        case .destinationOut: .destinationOut
        }
    }
}
