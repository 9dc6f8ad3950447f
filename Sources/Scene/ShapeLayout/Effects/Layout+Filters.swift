import ShapeGeometry
import ShapeScene

extension Layout {
    mutating func recoloring(by filter: ColorFilter, origin: SourceMark) throws -> GroupNode.Effect {
        try meter.spend(Cost.colorFilter, at: origin)
        try charge(bytes: Cost.matrixBytes, at: origin)
        scene.colorFilters.append(filter)
        return .recolor(scene.colorFilters.count - 1)
    }

    /// Ends the group of a colour filter, or changes the paints inside instead, which needs no layer.
    @inline(never) mutating func endRecoloring(_ group: Int, by filter: Int) throws {
        let content: Range<Int> = group + 1..<scene.nodes.count
        try meter.spend(content.count * Cost.recoloredNode, at: scene.nodes[group].origin)
        switch scene.colorFilters[filter] {
        case .threshold(let level, _):
            scene.colorFilters[filter] = .threshold(level: level, sigma: widestBlur(in: content) ?? .infinity)
        case .matrix(let matrix):
            guard let recolored = nodes(in: content, recoloredBy: matrix) else { break }
            return scene.nodes.replaceSubrange(group..., with: recolored)
        }
        endEffect(group)
    }

    private func widestBlur(in content: Range<Int>) -> Double? {
        scene.nodes[content].lazy.compactMap { (node: SceneNode) -> Double? in
            if case .group(let group) = node, case .blur(let sigma) = group.effect {
                max(sigma.x, sigma.y)
            } else {
                nil
            }
        }.max()
    }

    /// Nil unless that gives the same picture. Colours that are mixed first and clamped later give another.
    private func nodes(in content: Range<Int>, recoloredBy matrix: ColorMatrix) -> [SceneNode]? {
        guard matrix.leavesAlphaAlone else { return nil }
        var result: [SceneNode] = []
        let mayClamp: Bool = scene.nodes[content].count { if case .group = $0 { false } else { true } } == 1
        for node in scene.nodes[content] {
            switch node {
            case .image: return nil
            case .shape(var shape):
                guard case .color(let color) = shape.paint,
                    mayClamp || matrix.channels(for: color).allSatisfy({ abs($0 - 0.5) < 0.501 })
                else { return nil }
                shape.paint = .color(matrix.apply(color))
                result.append(.shape(shape))
            case .group(let group):
                switch group.effect {
                case .plain, .id, .label, .opacity, .blur, .dissolve: result.append(node)
                case .blend, .shadow, .clip, .mask, .luminanceMask, .cutout, .recolor, .backdrop, .warp: return nil
                }
            }
        }
        return result
    }
}
