import ShapeGeometry
import ShapeScene

extension Importer {
    func shape(_ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        let outline: SharedPath = try outline(of: element, style)
        guard outline.path.verbs.count > 1 else { return nil }
        guard style.isVisible else { return isInClip ? nil : Artwork(.shape(ArtShape(outline, paints: []))) }
        return try painted(outline, element, style)
    }

    /// With its fill, its stroke and its markers, in the order that it asks for.
    func painted(_ outline: SharedPath, _ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        guard !isInClip else {
            return Artwork(
                .shape(
                    ArtShape(
                        outline,
                        paints: [ArtPaint(.color(.black), .fill(style[.clipRule] == "evenodd" ? .evenOdd : .nonZero))]))
            )
        }
        let asked: [Substring] = style[.paintOrder]?.split(whereSeparator: \.isWhitespace) ?? []
        let order: [Substring] = ["fill", "stroke", "markers"].enumerated().sorted {
            (asked.firstIndex(of: $0.element) ?? 9, $0.offset) < (asked.firstIndex(of: $1.element) ?? 9, $1.offset)
        }.map(\.element)
        var layers: [Artwork] = []
        for layer in order {
            let next: Artwork? =
                switch layer {
                case "fill":
                    try paint(
                        .fill, as: .fill(style[.fillRule] == "evenodd" ? .evenOdd : .nonZero), on: outline, element,
                        style)
                case "stroke":
                    try paint(.stroke, as: stroke(along: outline, element, style), on: outline, element, style)
                default: try markers(on: outline.path, element, style)
                }
            guard let next else { continue }
            if case .shape(let first) = layers.last?.kind, case .shape(let second) = next.kind,
                first.outline === second.outline
            {
                layers[layers.count - 1] = Artwork(.shape(ArtShape(outline, paints: first.paints + second.paints)))
            } else {
                layers.append(next)
            }
        }
        // One with no paint still counts in its group's bounds.
        return layers.count > 1
            ? Artwork(.layers(layers)) : layers.first ?? Artwork(.shape(ArtShape(outline, paints: [])))
    }

    private func stroke(along outline: SharedPath, _ element: Element, _ style: Style) throws(SVGProblem) -> ArtPaint
        .Style?
    {
        guard style[.stroke] ?? "none" != "none", case let width = style.length(style[.strokeWidth]) ?? 1, width > 0
        else { return nil }
        let pen: Pen = Pen(
            width: width, cap: style[.lineCap].flatMap(LineCap.init) ?? .butt,
            join: style[.lineJoin].flatMap(LineJoin.init) ?? .miter,
            miterLimit: style.length(style[.miterLimit]).flatMap { $0 >= 1 ? $0 : nil } ?? 4)
        let dashes: [Double] =
            style[.dashes].flatMap(Length.list)?.map { $0.resolved(of: style.diagonal, fontSize: style.fontSize) } ?? []
        guard dashes.allSatisfy({ $0 >= 0 }), dashes.contains(where: { $0 > 0 }) else {
            return .stroke(pen, dashes: [], dashPhase: 0)
        }
        try account.charge(bytes: 16 * dashes.count, on: element)
        var scale: Double = 1
        if let stated = style.length(element["pathLength"]), stated > 1e-38 {
            try account.spend(32 * outline.path.points.count, on: element)
            scale = outline.path.length / stated
        }
        return .stroke(
            pen, dashes: (dashes.count % 2 == 0 ? dashes : dashes + dashes).map { $0 * scale },
            dashPhase: (style.length(style[.dashOffset]) ?? 0) * scale)
    }

    private func outline(of element: Element, _ style: Style) throws(SVGProblem) -> SharedPath {
        if let known = paths[element.index] { return known }
        var path: Path = Path()
        switch element.name {
        case "path":
            let read: (path: Path, error: PathDataError?) = Path.reading(
                svgData: element["d"] == "none" ? "" : element["d"] ?? "")
            if let error = read.error {
                warn(element, "is drawn only up to character \(error.offset + 1) of its data: \(error.message)")
            }
            path = read.path
        case "polyline", "polygon":
            var scanner: ValueScanner = ValueScanner(element["points"] ?? "")
            let numbers: [Double] = Array(AnyIterator { scanner.number() })
            if !scanner.isAtEnd { warn(element, "is drawn only up to number \(numbers.count) of its points") }
            let points: [Point] = (0..<numbers.count / 2).map { Point(numbers[2 * $0], numbers[2 * $0 + 1]) }
            if points.count > 1 { path.addLines(points, closed: element.name == "polygon") }
        // These may be in percentages of the viewport where they are used.
        default: return SharedPath(Importer.basicShape(element, style))
        }
        try account.charge(bytes: 17 * path.points.count, on: element)
        let shared: SharedPath = SharedPath(path)
        paths[element.index] = shared
        return shared
    }

    private static func basicShape(_ element: Element, _ style: Style) -> Path {
        var path: Path = Path()
        let rx: Double? = style.x(element["rx"]).flatMap { $0 >= 0 ? $0 : nil }
        let ry: Double? = style.y(element["ry"]).flatMap { $0 >= 0 ? $0 : nil }
        var radii: Point = Point(rx ?? ry ?? 0, ry ?? rx ?? 0)
        switch element.name {
        case "line":
            path.move(to: style.point(element["x1"], element["y1"]))
            path.line(to: style.point(element["x2"], element["y2"]))
        case "rect":
            let size: Point = style.point(element["width"], element["height"])
            guard size.x > 0, size.y > 0 else { break }
            let box: Rect = Rect(origin: style.point(element["x"], element["y"]), size: Size(size.x, size.y))
            path.addRectangle(box, radii: Point(min(radii.x, size.x / 2), min(radii.y, size.y / 2)))
        default:
            if element.name == "circle" { radii = Point(1, 1) * (style.length(element["r"]) ?? 0) }
            guard radii.x > 0, radii.y > 0 else { break }
            path.addEllipse(
                in: Rect(center: style.point(element["cx"], element["cy"]), size: Size(2 * radii.x, 2 * radii.y)))
        }
        return path
    }
}

extension Path {
    /// With elliptical corners. It starts on its top edge, as SVG's dashes do.
    fileprivate mutating func addRectangle(_ box: Rect, radii: Point) {
        guard radii.x > 0, radii.y > 0 else { return addRectangle(box) }
        let corners: [(corner: Point, arriving: Point, leaving: Point)] = [
            (Point(box.maxX, box.minY), Point(radii.x, 0), Point(0, radii.y)),
            (Point(box.maxX, box.maxY), Point(0, radii.y), Point(-radii.x, 0)),
            (Point(box.minX, box.maxY), Point(-radii.x, 0), Point(0, -radii.y)),
            (box.origin, Point(0, -radii.y), Point(radii.x, 0)),
        ]
        // How far a quarter ellipse's control points lie from its corner.
        let pull: Double = 1 - 4 * (2.0.squareRoot() - 1) / 3
        move(to: box.origin + Point(radii.x, 0))
        for (corner, arriving, leaving) in corners {
            line(to: corner - arriving)
            cubic(to: corner + leaving, control1: corner - arriving * pull, control2: corner + leaving * pull)
        }
        close()
    }
}
