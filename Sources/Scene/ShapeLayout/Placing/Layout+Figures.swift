import ShapeGeometry
import ShapeScene
import ShapeSystem

/// An outline in its place, ready for its paints.
struct PlacedShape {
    var outline: Outline
    var transform: Transform
    /// Where gradients lie, in the outline's coordinates.
    var box: Rect
    var origin: SourceMark
    var isLine: Bool = false
    /// Set if the outline is still this figure, which a stroke inside it can shrink exactly.
    var figure: (figure: Figure, size: Size)?
}

extension Layout {
    private static var openTurn: Double { 2 * .pi - 1e-9 }

    mutating func draw(_ figure: Figure, in size: Size, origin: SourceMark, _ context: borrowing Context) throws {
        var fitted: (figure: Figure, size: Size) = (figure, size)
        var inset: Double = context.inset == 0 ? 0 : context.inset / context.scale
        if inset != 0, let smaller = figure.inset(by: inset, in: size) {
            guard smaller.size.radius > 0 else { return }
            fitted = smaller
            inset = 0
        }
        // For a boolean a whole turn stays open, so that it is cut as a line, like any other arc.
        if marksBare, case .arc(let from, let to) = fitted.figure, abs(to - from) > Layout.openTurn {
            fitted.figure = .arc(from: from, to: from + (to > from ? Layout.openTurn : -Layout.openTurn))
        }
        guard (fitted.size.width + fitted.size.height).isFinite else { throw LayoutError.tooLarge(at: origin) }
        let isCentered: Bool = figure.isCentered
        var shape: PlacedShape = PlacedShape(
            outline: try outline(of: fitted.figure, in: fitted.size, origin: origin),
            transform: isCentered ? context.transform.translated(by: size.center) : context.transform,
            box: isCentered ? Rect(center: .zero, size: size) : Rect(size: size), origin: origin, isLine: figure.isLine,
            figure: fitted)
        if inset != 0 { try shrink(&shape, by: inset, rule: fillRule(in: context)) }
        try paint(shape, context)
    }

    @inline(never) mutating func draw(
        _ bitmap: Bitmap, fit: ImageFit, crop: Rect?, in size: Size, origin: SourceMark, _ context: Context
    ) throws {
        let view: Rect = crop ?? Rect(size: Size(Double(bitmap.width), Double(bitmap.height)))
        let scale: Point = fit.scale(from: view.size, into: size)
        let shown: Size = Size(min(view.width, size.width / scale.x), min(view.height, size.height / scale.y))
        let centered: Transform = context.transform.translated(by: size.center) * .scale(scale.x, scale.y)
        try draw(bitmap, size: shown, around: view.center, centered: centered, origin: origin)
    }

    /// `centered` leads to the canvas from the bitmap's pixels, counted from `center`.
    mutating func draw(
        _ bitmap: Bitmap, size shown: Size, around center: Point, centered: Transform, origin: SourceMark
    ) throws {
        let transform: Transform = centered.translated(by: -center)
        guard transform.inverse != nil else { return }
        guard mode == .drawing else {
            return try append(
                .shape(
                    ShapeNode(
                        outline: .rectangle(shown, corner: 0), transform: centered, paint: .color(.black),
                        origin: origin)), at: origin)
        }
        let index: Int = scene.bitmaps.firstIndex { $0 === bitmap } ?? scene.bitmaps.count
        if index == scene.bitmaps.count {
            try meter.charge(bytes: bitmap.heldBytes, at: origin)
            scene.bitmaps.append(bitmap)
        }
        try append(
            .image(
                ImageNode(
                    bitmap: index, crop: Rect(center: center, size: shown), transform: transform, origin: origin)),
            at: origin)
    }

    mutating func outline(of figure: Figure, in size: Size, origin: SourceMark) throws -> Outline {
        switch figure {
        case .circle: .ellipse(Size(2 * size.radius, 2 * size.radius))
        case .ellipse: .ellipse(size)
        case .capsule: .rectangle(size, corner: size.radius)
        case .rectangle(let corner, let style) where style == .circular || corner == 0:
            .rectangle(size, corner: min(corner, size.radius))
        default: .path(try path(of: figure, in: size, origin: origin))
        }
    }

    /// A run of equal figures shares one path, so that the rasterizer strokes it once.
    private mutating func path(of figure: Figure, in size: Size, origin: SourceMark) throws -> StoredPath {
        try meter.spend(figure.pointCount / Cost.pointsPerStep, at: origin)
        if let last = lastFigure, last.size == size, last.figure.isSame(as: figure) { return last.path }
        try meter.requireRoom(for: figure.pointCount * Cost.figurePointBytes, at: origin)
        var path: Path = Path()
        swap(&path, &scratch)
        defer { swap(&path, &scratch) }
        path.removeAll()
        if case .custom(let body) = figure {
            blocksRun += 1
            meter.bytes += try runner?.drawPath(body, in: size, bytesLeft: meter.bytesLeft, into: &path) ?? 0
        } else {
            figure.append(in: size, to: &path)
        }
        let stored: StoredPath = try store(path, origin: origin)
        lastFigure = (figure, size, stored)
        return stored
    }

    mutating func store(_ path: borrowing Path, origin: SourceMark) throws -> StoredPath {
        guard path.points.allSatisfy(\.isFinite) else { throw LayoutError.tooLarge(at: origin) }
        try meter.spend(path.points.count / Cost.pointsPerStep, at: origin)
        try charge(bytes: path.points.count * MemoryLayout<Point>.stride + path.verbs.count, at: origin)
        guard max(scene.paths.points.count + path.points.count, scene.paths.verbs.count + path.verbs.count) < Int32.max
        else {
            throw LimitError(.memory, at: origin)
        }
        return scene.store(path)
    }

    /// The outline as a path, with `cost` steps counted for each point.
    mutating func path(of outline: Outline, trim: Trim? = nil, cost: Int, origin: SourceMark) throws -> Path {
        let count: Int = scene.pointCount(of: outline)
        try meter.spend(Cost.outlineAsPath + count * cost, at: origin)
        try meter.requireRoom(for: count * Cost.workingPointBytes, at: origin)
        var path: Path = Path()
        scene.appendPath(of: ShapeNode(outline: outline, paint: .color(.black), trim: trim), to: &path)
        return path
    }

    mutating func shrink(_ shape: inout PlacedShape, by distance: Double, rule: FillRule) throws {
        guard distance.isFinite else { return }
        let path: Path = try path(of: shape.outline, cost: Cost.insetPoint, origin: shape.origin)
        shape.outline = .path(try store(path.inset(by: distance, rule: rule), origin: shape.origin))
        shape.figure = nil
    }
}
