import ShapeGeometry
import ShapeScene

/// Where a pen is wider than a curved loop, viewers turn the stroke's inner side inside out, and leave a hole.
extension Scene {
    /// The fill that equals the stroke of a circle, if that leaves no middle.
    package func disc(coveredBy shape: ShapeNode) -> ShapeNode? {
        guard case .ellipse(let size) = shape.outline, size.width == size.height, size.width > 0, shape.trim == nil,
            let stroke = stroke(of: shape), stroke.dashes.isEmpty, stroke.pen.width > size.width
        else { return nil }
        var disc: ShapeNode = shape
        disc.outline = .ellipse(Size(size.width + stroke.pen.width, size.width + stroke.pen.width))
        disc.style = .fill(.nonZero)
        return disc
    }

    /// Whether the outline has a curved loop that is narrower than `width`, or a tight open curve that is smaller.
    /// `pixel` is the size of one in the outline's coordinates.
    package func swallowsLoop(_ shape: ShapeNode, width pen: Double, pixel: Double) -> Bool {
        var width: Double = pen - 0.2 * pixel
        switch shape.outline {
        case .ellipse(let size): return min(size.width, size.height) < width
        case .rectangle(let size, let corner): return corner > 0 && min(size.width, size.height) < width
        // The halo of small text would grow many times over, for specks that its fill mostly hides.
        case .glyphs: width = pen - 4 * pixel
        case .path: break
        }
        guard width > 0 else { return false }
        var path: Path = Path()
        append(shape.outline, to: &path)
        var subpath: Subpath = Subpath(start: .zero)
        var isFound: Bool = false
        path.forEachSegment { (segment: Segment) in
            switch segment {
            case .move(let point):
                isFound = isFound || subpath.isSwallowed(by: width)
                subpath = Subpath(start: point)
            case .line(_, let end), .close(_, let end): subpath.addLine(to: end)
            case .curve(let curve): subpath.add(curve)
            }
        }
        return isFound || subpath.isSwallowed(by: width)
    }
}

/// The rough size of a subpath, and how tightly it curves.
private struct Subpath {
    private let start: Point
    private var end: Point
    private var bounds: Rect
    private var isCurved: Bool = false
    /// Of the smallest circle that one of its curves follows.
    private var diameter: Double = .infinity

    init(start: Point) {
        self.start = start
        end = start
        bounds = Rect.null.including(start)
    }

    mutating func addLine(to point: Point) {
        end = point
        bounds = bounds.including(point)
    }

    mutating func add(_ curve: Cubic) {
        let middle: Point = curve.point(at: 0.5)
        let (first, second): (Point, Point) = (middle - end, curve.end - middle)
        let own: Double = first.length * second.length * (first + second).length / abs(first.cross(second))
        if own < diameter { diameter = own }
        isCurved = true
        addLine(to: middle)
        addLine(to: curve.end)
    }

    func isSwallowed(by width: Double) -> Bool {
        if (end - start).length < width * 1e-6 { return isCurved && min(bounds.width, bounds.height) < width }
        return diameter < width && max(bounds.width, bounds.height) < width
    }
}
