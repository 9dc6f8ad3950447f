import ShapeGeometry
import ShapeScene

/// Where a pen is wider than a curved loop, viewers turn the stroke's inner side inside out, and leave a hole.
extension SVGBuilder {
    /// The fill that equals the stroke of a circle, if that leaves no middle.
    func disc(coveredBy shape: ShapeNode) -> ShapeNode? {
        guard case .ellipse(let size) = shape.outline, size.width == size.height, size.width > 0, shape.trim == nil,
            let stroke = stroke(of: shape), stroke.dashes.isEmpty, stroke.pen.width > size.width
        else { return nil }
        var disc: ShapeNode = shape
        disc.outline = .ellipse(Size(size.width + stroke.pen.width, size.width + stroke.pen.width))
        disc.style = .fill(.nonZero)
        return disc
    }

    /// Whether the outline has a curved loop that is narrower than `width`.
    func swallowsLoop(_ shape: ShapeNode, width: Double) -> Bool {
        switch shape.outline {
        case .ellipse(let size): return min(size.width, size.height) < width
        case .rectangle(let size, let corner): return corner > 0 && min(size.width, size.height) < width
        case .glyphs: return false
        case .path: break
        }
        var path: Path = Path()
        scene.append(shape.outline, to: &path)
        var bounds: Rect = .null
        var start: Point = .zero
        var isCurved: Bool = false
        var isFound: Bool = false
        path.forEachSegment { (segment: Segment) in
            var isClosed: Bool = true
            switch segment {
            case .move(let point):
                bounds = Rect.null.including(point)
                start = point
                isCurved = false
            case .line(_, let end):
                bounds = bounds.including(end)
                isClosed = end == start
            case .curve(let curve):
                bounds = bounds.including(curve.point(at: 0.5)).including(curve.end)
                isCurved = true
                isClosed = (curve.end - start).length < width * 1e-6
            case .close: break
            }
            if isClosed && isCurved && min(bounds.width, bounds.height) < width { isFound = true }
        }
        return isFound
    }
}
