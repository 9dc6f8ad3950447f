import ShapeGeometry
import ShapeScene

extension SVGBuilder {
    func elements(for node: GroupNode, at index: Int) throws(LimitError) -> [SVGElement] {
        var group: SVGElement = SVGElement(.g, origin: node.origin)
        let before: (blends: Int, labels: Int) = counts
        var style: String?
        switch node.effect {
        case .plain: return try content(of: index)
        case .id(let name):
            group.add([.id: .text(names.id(for: scene.strings[name]))])
            group.children = try content(of: index)
            return [group]
        case .label(let label):
            group.children = try content(of: index)
            group.add([
                .role: .text(counts.labels == before.labels ? "img" : "group"), .label: .text(scene.strings[label]),
            ])
            counts.labels += 1
            return [group]
        case .opacity(let alpha):
            group.add([.opacity: .opacity(alpha)])
            group.children = try content(of: index)
        case .blend(let mode):
            group.children = try content(of: index)
            guard mode != .normal else { break }
            style =
                "mix-blend-mode:" + mode.rawValue.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
            // Browsers know it. Any other viewer gets the nearest mode that it has.
            if mode == .plusLighter { style = "mix-blend-mode:screen;mix-blend-mode:plus-lighter" }
            counts.blends += 1
        case .warp: return []
        case .recolor(let filter):
            guard let region = region(try bounds(of: index, for: node.origin)) else { return [] }
            let matrix: ColorMatrix = scene.colorFilters[filter].matrix(pixelsPerUnit: canvas.pixelsPerUnit)
            group.add([.filter: try self.filter(steps(for: matrix), region: region, origin: node.origin)])
            group.children = try content(of: index)
        case .cutout:
            guard let region = region(try bounds(of: index, for: node.origin)) else { return [] }
            group.add([.mask: try mask(freeing: content(of: index + 1), region: region, origin: node.origin)])
            group.children = try content(of: scene.end(of: index + 1))
            group.flattenUnderMask()
        case .blur(let sigma), .backdrop(let sigma): try filter(&group, at: index, sigma: sigma, shadow: nil)
        case .shadow(let color, let sigma, let offset):
            try filter(&group, at: index, sigma: sigma, shadow: (color, offset))
        case .clip, .mask, .luminanceMask:
            guard let region = region(try bounds(of: index, for: node.origin)) else { return [] }
            if node.effect == .clip, let clip = try clipPath(at: index + 1) {
                group.add([.clipPath: clip])
            } else {
                group.add([
                    .mask: try mask(
                        content(of: index + 1), byAlpha: node.effect != .luminanceMask, region: region,
                        origin: node.origin)
                ])
            }
            group.children = try content(of: scene.end(of: index + 1))
            if group[.mask] != nil { group.flattenUnderMask() }
        case .dissolve(let progress): group.children = try dissolve(at: index, by: Color.clamped(progress), node.origin)
        }
        if let style = style ?? (counts.blends > before.blends ? "isolation:isolate" : nil) {
            group.add([.style: .text(style)])
        }
        return group.attributes.isEmpty || group.children.isEmpty ? group.children : [group]
    }

    private func content(of index: Int) throws(LimitError) -> [SVGElement] {
        var elements: [SVGElement] = []
        try append(index + 1..<scene.end(of: index), to: &elements)
        return elements
    }

    private func bounds(of index: Int, for origin: SourceMark) throws(LimitError) -> Rect {
        for node in scene.nodes[index..<scene.end(of: index)] {
            let points: Int =
                switch node {
                case .shape(let shape): scene.pointCount(of: shape.outline)
                case .image, .group: 0
                }
            try meter.spend(Cost.boundedNode + points / Cost.boundedPointsPerStep, at: origin)
        }
        return scene.bounds(of: index)
    }

    func mask(_ content: [SVGElement], byAlpha: Bool = true, region: Rect, origin: SourceMark) throws(LimitError)
        -> SVGValue
    {
        var mask: SVGElement = rectangle(region, canvas, tag: .mask)
        mask.add([.maskUnits: .userSpace, .maskType: byAlpha ? .text("alpha") : nil])
        mask.children = content
        return .url(try define(mask, for: origin))
    }

    /// White, with the erasers on it in black.
    private func mask(freeing erasers: [SVGElement], region: Rect, origin: SourceMark) throws(LimitError) -> SVGValue {
        var paper: SVGElement = rectangle(self.region(window) ?? region, canvas)
        paper.add([.fill: .color(0xFFFFFF)])
        let black: SVGValue = try filter(steps(for: ColorMatrix(tint: .black)), region: region, origin: origin)
        return try mask(
            [paper, SVGElement(.g, [.filter: black], children: erasers)], byAlpha: false, region: region, origin: origin
        )
    }

    private func steps(for matrix: ColorMatrix) -> [SVGElement] {
        let values: SVGValue = .numbers(matrix.numbers, decimals: 4)
        guard matrix.numbers[19] > 0 else { return [SVGElement(.feColorMatrix, [.values: values])] }
        // Such a matrix would fill the filter's whole region.
        let anyInk: SVGElement = SVGElement(.feFuncA, [.type: .text("linear"), .slope: .text("255")])
        return [
            SVGElement(.feComponentTransfer, [.result: .text("ink")], children: [anyInk]),
            SVGElement(.feColorMatrix, [.in: .text("SourceGraphic"), .values: values]),
            SVGElement(.feComposite, [.in2: .text("ink"), .operator: .text("in")]),
        ]
    }

    /// Nil unless the group holds just one shape. Some viewers join several into one path, where they can cancel.
    private func clipPath(at index: Int) throws(LimitError) -> SVGValue? {
        guard scene.end(of: index) == index + 2, case .shape(let shape) = scene.nodes[index + 1],
            case .fill(let rule) = shape.style, !needsInk(shape, bounds: scene.bounds(of: shape))
        else { return nil }
        guard shape.outline.glyphs == nil else { return nil }
        guard var element = try outline(of: shape, isMovable: true)?.element else { return nil }
        element.add([.clipRule: rule == .evenOdd ? .text("evenodd") : nil])
        return .url(try define(SVGElement(.clipPath, children: [element]), for: shape.origin))
    }

    private func filter(_ steps: [SVGElement], region: Rect, origin: SourceMark) throws(LimitError) -> SVGValue {
        var filter: SVGElement = rectangle(region, canvas, tag: .filter)
        filter.add([.filterUnits: .userSpace, .filterColorSpace: .text("sRGB")])
        filter.children = steps
        return .url(try define(filter, for: origin))
    }

    private func filter(_ group: inout SVGElement, at index: Int, sigma: Point, shadow: (color: Color, offset: Point)?)
        throws(LimitError)
    {
        let outer: Rect = window
        defer { window = outer }
        let sigma: Point = Point(min(sigma.x, canvas.farthest), min(sigma.y, canvas.farthest))
        let sources: Rect = Transform.translation(-(shadow?.offset ?? .zero))
            .apply(outer.expanded(x: Scene.blurReach * sigma.x, y: Scene.blurReach * sigma.y))
        window = outer.union(sources).intersection(
            Rect(size: scene.size).expanded(x: canvas.farthest, y: canvas.farthest))
        // The region also bounds each step on the way, such as a shadow that is blurred but not yet moved.
        let bounds: Rect = try bounds(of: index, for: group.origin)
        let spread: Rect = scene.contentBounds(of: index).expanded(
            x: Scene.blurReach * sigma.x, y: Scene.blurReach * sigma.y)
        guard !bounds.isNull, let region = region(bounds.union(spread)) else { return }
        group.children = try content(of: index)

        let deviation: SVGValue = .numbers(
            sigma.x == sigma.y ? [sigma.x] : [sigma.x, sigma.y], decimals: canvas.decimals)
        let blurs: Bool = max(sigma.x, sigma.y) * canvas.pixelsPerUnit > 0.02
        var steps: [SVGElement] = blurs ? [SVGElement(.feGaussianBlur, [.stdDeviation: deviation])] : []
        if let (color, offset) = shadow {
            let merged: [SVGElement] = [
                SVGElement(.feMergeNode), SVGElement(.feMergeNode, [.in: .text("SourceGraphic")]),
            ]
            steps += [
                SVGElement(
                    .feOffset, [.dx: canvas.offset(offset.x), .dy: canvas.offset(offset.y), .result: .text("cast")]),
                SVGElement(.feFlood, [.floodColor: .color(of: color), .floodOpacity: .opacity(color.alpha)]),
                SVGElement(.feComposite, [.in2: .text("cast"), .operator: .text("in")]),
                SVGElement(.feMerge, children: merged),
            ]
            steps[0].add([.in: .text("SourceAlpha")])
        }
        if !steps.isEmpty { group.add([.filter: try filter(steps, region: region, origin: group.origin)]) }
    }

    /// The second child at opacity p lets 1 − pα of the first through, so a mask of (1 − p) / (1 − pα) leaves 1 − p.
    private func dissolve(at index: Int, by progress: Double, _ origin: SourceMark) throws(LimitError) -> [SVGElement] {
        let first: Int = index + 1
        let second: Int = scene.end(of: first)
        guard progress > 0, progress < 1 else { return try content(of: progress > 0 ? second : first) }
        var under: SVGElement = SVGElement(.g, children: try content(of: first), origin: origin)
        var over: SVGElement = SVGElement(.g, children: try content(of: second), origin: origin)
        let bounds: Rect = try bounds(of: first, for: origin)
        if let region = region(bounds), bounds.intersection(try self.bounds(of: second, for: origin)).hasArea,
            !over.children.isEmpty
        {
            let id: Int = newID()
            over.add([.id: .id(id)])
            over = SVGElement(.g, children: [over], origin: origin)
            let table: [Double] = (0...32).map { (1 - progress) / (1 - progress * Double($0) / 32) }
            let curve: SVGElement = SVGElement(
                .feFuncA, [.type: .text("table"), .tableValues: .numbers(table, decimals: 3)])
            let share: SVGValue = try filter(
                [SVGElement(.feComponentTransfer, children: [curve])], region: region, origin: origin)
            // WebKit crops a filter to what the element paints, so a clear rectangle spans the region.
            var span: SVGElement = rectangle(region, canvas)
            span.add([.fillOpacity: .text("0")])
            let cover: SVGElement = SVGElement(
                .g, [.filter: share], children: [span, SVGElement(.use, [.href: .link(id)])])
            under.add([.mask: try mask([cover], region: region, origin: origin)])
            under.flattenUnderMask()
        } else {
            under.add([.opacity: .opacity(1 - progress)])
        }
        over.add([.opacity: .opacity(progress)])
        return [under, over].filter { !$0.children.isEmpty }
    }
}
