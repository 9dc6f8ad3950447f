import ShapeBaking
import ShapeGeometry
import ShapeScene

/// The element that has a shape's outline, and no paint yet.
struct PlacedOutline {
    var element: SVGElement
    /// From the outline's coordinates to the element's.
    var toElement: Transform
    /// From the element's coordinates to the canvas.
    var toCanvas: Transform
}

extension SVGBuilder {
    /// Nil if nothing is left of the outline. `isMovable` lets a plain move go into the coordinates.
    func outline(of shape: ShapeNode, isMovable: Bool) throws(LimitError) -> PlacedOutline? {
        let stroke: Stroke? = stroke(of: shape)
        let isDashed: Bool = stroke.map { !$0.dashes.isEmpty } ?? false
        var transform: Transform = shape.transform
        if case .ellipse(let size) = shape.outline, size.width == size.height, shape.trim == nil, isMovable, !isDashed,
            let scale = transform.uniformScale, isMoving || abs(scale - 1) < 1e-12
        {
            let kept: Double = abs(scale - 1) < 1e-12 ? 1 : scale
            transform = Transform(kept, 0, 0, kept, transform.tx, transform.ty)
        }
        let place: Point = Point(transform.tx, transform.ty)
        let isShifted: Bool = isMovable && !isMoving && transform == .translation(place) && !isShared(shape)
        let shift: Point = isShifted ? place : .zero
        transform = transform.translated(by: -shift)
        let local: Precision = canvas.inside(transform)
        // A wide pen magnifies any error in the direction of a short segment.
        let fine: Precision = Precision(
            pixelsPerUnit: local.pixelsPerUnit * ((stroke?.pen.width ?? 0) * local.pixelsPerUnit > 8 ? 10 : 1))
        var made: SVGElement? = primitive(shape, at: shift, isDashed: isDashed, local)
        if made == nil { made = try path(shape, at: shift, fine) }
        guard var element = made else { return nil }
        if transform != .identity { element.add([.transform: canvas.transform(transform, extent: extent(of: shape))]) }
        element.origin = shape.origin
        return PlacedOutline(element: element, toElement: .translation(shift), toCanvas: transform)
    }

    /// What a shape covers, as polygons on the canvas, for where viewers cannot be trusted to work that out.
    func ink(of shape: ShapeNode) throws(LimitError) -> PlacedOutline? {
        guard let region = region(window) else { return nil }
        var path: Path = Path()
        try scene.appendInk(
            of: shape, within: region, tolerance: 0.02 / canvas.pixelsPerUnit, limits: meter.remaining, to: &path)
        let steps: Int = Cost.inkedPoint * scene.pointCount(of: shape.outline) + Cost.polygonPoint * path.points.count
        try meter.spend(Cost.ink + steps, at: shape.origin)
        guard !path.isEmpty else { return nil }
        let element: SVGElement = SVGElement(.path, [.d: .path(path, decimals: canvas.decimals)], origin: shape.origin)
        return PlacedOutline(element: element, toElement: shape.transform, toCanvas: .identity)
    }

    /// Whether viewers draw the shape wrongly or slowly: it is far away, at an extreme scale, or oddly stroked.
    func needsInk(_ shape: ShapeNode, bounds: Rect) -> Bool {
        let scale: Double = shape.transform.largestScale
        let reach: Double = max(bounds.extent, abs(shape.transform.tx), abs(shape.transform.ty))
        guard reach < canvas.farthest + window.extent, scale < 1e4, abs(shape.transform.determinant) > 1e-4 * scale
        else { return true }
        guard let stroke = stroke(of: shape) else { return false }
        if !stroke.dashes.isEmpty {
            let period: Double = scene.dashes[stroke.dashes].reduce(0, +) * scale * canvas.pixelsPerUnit
            if !(period > 0.25 && period < 1e6) { return true }
        }
        if scene.swallowsLoop(shape, width: stroke.pen.width, pixel: 1 / (scale * canvas.pixelsPerUnit)) { return true }
        return stroke.pen.cap != .butt && hasDot(shape, size: 0.03 / (scale * canvas.pixelsPerUnit))
    }

    func stroke(of shape: ShapeNode) -> Stroke? { scene.stroke(of: shape) }

    /// How far from its own origin a shape reaches.
    func extent(of shape: ShapeNode) -> Double {
        var unplaced: ShapeNode = shape
        unplaced.transform = .identity
        return scene.bounds(of: unplaced).extent
    }

    /// Whether a subpath is too short to have a direction once it is rounded. Viewers disagree about its caps.
    private func hasDot(_ shape: ShapeNode, size: Double) -> Bool {
        var path: Path = Path()
        scene.appendPath(of: shape, to: &path)
        var bounds: Rect = .null
        var next: Int = 0
        for verb in path.verbs + [.move] {
            if verb == .move {
                if !bounds.isNull, max(bounds.width, bounds.height) < size { return true }
                bounds = .null
            }
            for point in path.points[next...].prefix(verb.pointCount) { bounds = bounds.including(point) }
            next = min(next + verb.pointCount, path.points.count)
        }
        return false
    }

    /// Nil where the element would not do: SVG hides one with no width, and starts a round rectangle elsewhere.
    func primitive(_ shape: ShapeNode, at center: Point, isDashed: Bool, _ local: Precision) -> SVGElement? {
        func shows(_ size: Size) -> Bool {
            shape.trim == nil && min(size.width, size.height) * local.pixelsPerUnit > 0.05
        }
        switch shape.outline {
        case .ellipse(let size) where shows(size):
            let isRound: Bool = size.width == size.height
            return SVGElement(
                isRound ? .circle : .ellipse,
                [
                    .cx: local.offset(center.x), .cy: local.offset(center.y),
                    (isRound ? .r : .rx): local.number(size.width / 2),
                    .ry: isRound ? nil : local.number(size.height / 2),
                ])
        case .rectangle(let size, let corner) where shows(size) && !(isDashed && corner > 0):
            var element: SVGElement = rectangle(Rect(center: center, size: size), local)
            element.add([.rx: local.offset(max(0, min(corner, size.width / 2, size.height / 2)))])
            return element
        case .ellipse, .rectangle, .path, .glyphs: return nil
        }
    }

    private func isShared(_ shape: ShapeNode) -> Bool {
        guard case .path(let stored) = shape.outline, shape.trim == nil else { return false }
        return pathUses[stored, default: 0] > 2
    }

    private func path(_ shape: ShapeNode, at shift: Point, _ local: Precision) throws(LimitError) -> SVGElement? {
        if case .path(let stored) = shape.outline, isShared(shape) {
            return SVGElement(.use, [.href: .link(try define(stored, local, for: shape.origin))])
        }
        try meter.requireRoom(for: scene.pointCount(of: shape.outline) * Cost.pointBytes, at: shape.origin)
        var path: Path = Path()
        scene.appendPath(of: shape, to: &path)
        guard path.verbs.count > 1 else { return nil }
        if shift != .zero { path.apply(.translation(shift)) }
        if path.verbs == [.move, .line] {
            return SVGElement(
                .line,
                [
                    .x1: local.offset(path.points[0].x), .y1: local.offset(path.points[0].y),
                    .x2: local.offset(path.points[1].x), .y2: local.offset(path.points[1].y),
                ])
        }
        let isClosed: Bool = path.verbs.last == .close
        guard path.verbs.dropFirst().dropLast(isClosed ? 1 : 0).allSatisfy({ $0 == .line }) else {
            return SVGElement(.path, [.d: .path(path, decimals: local.decimals)])
        }
        return SVGElement(isClosed ? .polygon : .polyline, [.points: .points(path.points, decimals: local.decimals)])
    }

    func define(_ stored: StoredPath, _ local: Precision, for origin: SourceMark) throws(LimitError) -> Int {
        if let id = storedPaths[stored]?[local.decimals] { return id }
        var path: Path = Path()
        scene.append(stored, to: &path)
        let id: Int = try define(SVGElement(.path, [.d: .path(path, decimals: local.decimals)]), for: origin)
        storedPaths[stored, default: [:]][local.decimals] = id
        return id
    }
}
