import ShapeGeometry
import ShapeScene

extension Scene {
    /// No vector format can erase, so each eraser becomes a `cutout` around all that it reaches.
    mutating func turnErasersIntoCutouts(_ meter: inout WorkMeter) throws(LimitError) {
        guard erases else { return }
        var start: [SceneNode] = []
        if background.alpha > 0, try reachesOut(0..<nodes.count, &meter) {
            start = [.shape(backgroundShape(covering: Rect(size: size).expanded(x: 1, y: 1), origin: SourceMark()))]
            background = .clear
        }
        nodes = try layer(0..<nodes.count, over: start, &meter)
    }

    /// What a run of nodes does to the layer that it is drawn on, in order.
    private enum Stroke {
        case draws([SceneNode])
        case erases([SceneNode], SourceMark)
    }

    private func reachesOut(_ range: Range<Int>, _ meter: inout WorkMeter) throws(LimitError) -> Bool {
        try strokes(of: range, &meter).contains { if case .erases = $0 { true } else { false } }
    }

    private func layer(_ range: Range<Int>, over start: [SceneNode] = [], _ meter: inout WorkMeter) throws(LimitError)
        -> [SceneNode]
    {
        var drawn: [SceneNode] = start
        var rest: ArraySlice<Stroke> = try strokes(of: range, &meter)[...]
        var depth: Int = 0
        while let stroke = rest.popFirst() {
            switch stroke {
            case .draws(let nodes): drawn += nodes
            case .erases(var erasers, let origin):
                while case .erases(let more, _) = rest.first {
                    erasers += more
                    rest.removeFirst()
                }
                depth += 1
                try meter.spend(drawn.count + depth * Cost.nestedCutout, at: origin)
                if !drawn.isEmpty {
                    drawn = .group(.cutout, origin, .group(.plain, origin, erasers) + .group(.plain, origin, drawn))
                }
            }
        }
        return drawn
    }

    private func strokes(of range: Range<Int>, _ meter: inout WorkMeter) throws(LimitError) -> [Stroke] {
        var result: [Stroke] = []
        for index in siblings(in: range) {
            try meter.spend(end(of: index) - index, at: nodes[index].origin)
            guard case .group(let group) = nodes[index] else {
                result.append(.draws([nodes[index]]))
                continue
            }
            if group.effect == .blend(.destinationOut) {
                result.append(.erases(try layer(content(of: index), &meter), group.origin))
            } else if group.effect.isOfTwo {
                var halves: [SceneNode] = []
                for half in siblings(in: content(of: index)) {
                    halves += .group(.plain, nodes[half].origin, try layer(content(of: half), &meter))
                }
                result.append(.draws(.group(group.effect, group.origin, halves)))
            } else if group.effect.isolates {
                result.append(.draws(.group(group.effect, group.origin, try layer(content(of: index), &meter))))
            } else {
                result += regrouped(try strokes(of: content(of: index), &meter), as: group)
            }
        }
        return result
    }

    /// An eraser reaches out of a group that only names things, and so cuts that group in two.
    private func regrouped(_ strokes: [Stroke], as group: GroupNode) -> [Stroke] {
        var (result, run): ([Stroke], [SceneNode]) = ([], [])
        for stroke in strokes {
            guard case .draws(let nodes) = stroke else {
                result += run.isEmpty ? [stroke] : [.draws(.group(group.effect, group.origin, run)), stroke]
                run = []
                continue
            }
            run += nodes
        }
        return run.isEmpty ? result : result + [.draws(.group(group.effect, group.origin, run))]
    }
}

extension [SceneNode] {
    static func group(_ effect: GroupNode.Effect, _ origin: SourceMark, _ content: [SceneNode]) -> [SceneNode] {
        [.group(GroupNode(effect: effect, descendants: content.count, origin: origin))] + content
    }
}
