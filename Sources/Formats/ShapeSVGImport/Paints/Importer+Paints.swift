import ShapeGeometry
import ShapeScene

extension Importer {
    /// An outline with just its fill or its stroke. Nil if that is none.
    func paint(
        _ property: Property, as manner: ArtPaint.Style?, on outline: SharedPath, _ element: Element, _ style: Style
    ) throws(SVGProblem) -> Artwork? {
        guard let manner else { return nil }
        let opacity: Double = style.share(property == .fill ? .fillOpacity : .strokeOpacity)
        func shape(_ source: ArtPaint.Source, opacity: Double) -> Artwork {
            Artwork(.shape(ArtShape(outline, paints: [ArtPaint(source, manner, opacity: opacity)])))
        }
        var value: String? = style[property]
        if value == "context-fill" {
            value = style.context.fill
        } else if value == "context-stroke" {
            value = style.context.stroke ?? "none"
        }
        if value != style[property], value?.link != nil {
            warn(element, "takes a gradient or a pattern from its context only roughly")
        }
        guard var text = value else { return shape(.outside, opacity: opacity) }
        if let (link, fallback) = text.link {
            let area: Artwork = shape(.color(.black), opacity: 1)
            let server: Element? = target(link, among: ["linearGradient", "radialGradient", "pattern"], from: element)
            if let server, server.name == "pattern",
                let tiles = try pattern(server, covering: area, viewport: style.viewport)
            {
                let faded: Artwork = Artwork(.sealed(opacity < 1 ? tiles.with(.opacity(opacity)) : tiles))
                // A stroke from outside needs a shape to follow.
                return Artwork(.layers([faded.masked(by: area, .clip), shape(.color(.clear), opacity: 1)])).standing(
                    for: area)
            }
            if let server, server.name != "pattern",
                let source = try gradient(server, covering: area, viewport: style.viewport)
            {
                return shape(source, opacity: opacity)
            }
            text = fallback
        }
        if let color = style.color(text) { return shape(.color(color), opacity: opacity) }
        return text.lowercased() == "currentcolor" ? shape(.outside, opacity: opacity) : nil
    }

    /// Enough copies of its tile, each as vectors.
    private func pattern(_ element: Element, covering area: Artwork, viewport: Size) throws(SVGProblem) -> Artwork? {
        try entering(element) { () throws(SVGProblem) in
            let chain: [Element] = try chain(from: element, among: ["pattern"])
            let style: Style = try ownStyle(of: element, viewport: viewport)
            let tile: Rect = region(chain, units: "patternUnits", fallback: ("0", "0"), of: area.bounds, style)
            let placing: Transform = chain["patternTransform"].flatMap(Transform.init(svg:)) ?? .identity
            guard tile.hasArea, let holder = chain.first(where: { !$0.children.isEmpty }),
                let seen = placing.inverse?.apply(area.reach),
                let content = try group(of: holder, ownStyle(of: holder, viewport: viewport))
            else { return nil }
            let box: Rect = Rect(size: tile.size)
            let fit: Transform =
                chain.lazy.compactMap(\.viewBox).first.map {
                    Transform(fitting: $0, into: box, chain["preserveAspectRatio"])
                }
                ?? (chain["patternContentUnits"] == "objectBoundingBox"
                    ? .scale(area.bounds.width, area.bounds.height) : .identity)
            let first: Point = Point(
                ((seen.minX - tile.minX) / tile.width + 1e-6).rounded(.down),
                ((seen.minY - tile.minY) / tile.height + 1e-6).rounded(.down))
            let counts: Point =
                Point(
                    ((seen.maxX - tile.minX) / tile.width - 1e-6).rounded(.up),
                    ((seen.maxY - tile.minY) / tile.height - 1e-6).rounded(.up)) - first
            guard counts.x >= 1, counts.y >= 1 else { return nil }
            guard counts.x * counts.y <= Double(Limits.mostTiles) else {
                warn(element, "needs more than 10,000 tiles, and is not drawn")
                return nil
            }
            let (columns, rows): (Int, Int) = (Int(counts.x), Int(counts.y))
            try account.count(columns * rows, on: element)
            let one: Artwork = content.transformed(by: fit).clipped(to: box)
            let tiles: [Artwork] = (0..<columns * rows).map { (index: Int) in
                one.transformed(
                    by: .translation(
                        tile.origin
                            + tile.size.point(at: first + Point(Double(index % columns), Double(index / columns)))))
            }
            return Artwork(.layers(tiles)).transformed(by: placing)
        }
    }

    /// The `x`, `y`, `width` and `height` of a pattern, a mask or a filter, which are shares of `bounds` unless told otherwise.
    func region(
        _ chain: [Element], units: String, fallback: (origin: String, size: String), of bounds: Rect, _ outer: Style
    ) -> Rect {
        let isRelative: Bool = chain[units] != "userSpaceOnUse"
        let style: Style = isRelative ? outer.inUnitSquare : outer
        let size: Point = style.point(chain["width"] ?? fallback.size, chain["height"] ?? fallback.size)
        let rect: Rect = Rect(
            origin: style.point(chain["x"] ?? fallback.origin, chain["y"] ?? fallback.origin),
            size: Size(size.x, size.y))
        guard rect.hasArea, !isRelative || bounds.hasArea else { return .null }
        return isRelative ? Transform(onto: bounds).apply(rect) : rect
    }
}

extension [Element] {
    /// The attribute of the first that has it.
    subscript(attribute: String) -> String? { lazy.compactMap { $0[attribute] }.first }
}
