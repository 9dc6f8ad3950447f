import ShapeGeometry
import ShapeSystem

/// An outline that fits itself to a box. Angles are in radians.
package enum Figure: BitwiseCopyable {
    case circle
    case ellipse
    case rectangle(corner: Double, style: CornerStyle)
    /// Four radii, clockwise from the top left.
    case unevenRectangle(corners: ArenaArray<Double>, style: CornerStyle, inset: Double = 0)
    case capsule
    case polygon(sides: Int)
    case star(corners: Int, smoothness: Double, recenter: Bool)
    case wedge(from: Double, to: Double, inner: Double)
    case arc(from: Double, to: Double)
    case points(ArenaArray<Point>, isClosed: Bool, isSmooth: Bool, isMonotone: Bool = false)
    case path(ArenaArray<Path.Verb>, ArenaArray<Point>, isLine: Bool = false)
    /// Drawn by the script, once its box is known.
    case custom(BlockHandle)

    /// Whether its coordinates start at the centre of its box, and not at the top left.
    var isCentered: Bool {
        switch self {
        case .points, .path, .custom: false
        default: true
        }
    }

    /// A line has no inside, so it is stroked when it has no paint.
    var isLine: Bool {
        switch self {
        case .arc: true
        case .points(_, let isClosed, _, _): !isClosed
        case .path(_, _, let isLine): isLine
        default: false
        }
    }

    var pointCount: Int {
        switch self {
        case .polygon(let sides): sides
        case .star(let corners, _, _): 2 * corners
        case .points(let points, _, let isSmooth, _): points.count * (isSmooth ? 3 : 1)
        case .path(_, let points, _): points.count
        default: 16
        }
    }

    /// The same kind of figure, with its edges moved inward. Nil if the result is of no simple kind.
    func inset(by distance: Double, in size: Size) -> (figure: Figure, size: Size)? {
        var step: Double = distance
        var figure: Figure = self
        switch self {
        case .circle, .ellipse, .capsule, .arc: break
        case .rectangle(let corner, let style):
            figure = .rectangle(corner: corner > 0 ? max(0, min(corner, size.radius) - distance) : 0, style: style)
        case .unevenRectangle(let corners, let style, let inset):
            figure = .unevenRectangle(corners: corners, style: style, inset: inset + distance)
        case .polygon(let sides): step /= PortableMath.cos(.pi / Double(sides))
        default: return nil
        }
        return (figure, Size(max(0, size.width - 2 * step), max(0, size.height - 2 * step)))
    }

    /// The widest stroke that fits inside, for figures that `inset` can shrink.
    func inradius(in size: Size) -> Double {
        if case .polygon(let sides) = self { size.radius * PortableMath.cos(.pi / Double(sides)) } else { size.radius }
    }

    /// Appends any figure but a custom one.
    func append(in size: Size, to path: inout Path) {
        let box: Rect = Rect(center: .zero, size: size)
        switch self {
        case .circle: path.addEllipse(in: Rect(center: .zero, size: Size(2 * size.radius, 2 * size.radius)))
        case .ellipse: path.addEllipse(in: box)
        case .rectangle(let corner, let style): path.addRectangle(box, corner: corner, style: style)
        case .unevenRectangle(let corners, let style, let inset):
            let radii: [Double] = corners.map { $0 > 0 ? max(0, min($0, size.radius + inset) - inset) : 0 }
            path.addRectangle(box, corners: SIMD4(radii), style: style)
        case .capsule: path.addRectangle(box, corner: size.radius)
        case .polygon(let sides): path.addPolygon(sides: sides, center: .zero, radius: size.radius)
        case .star(let corners, let smoothness, let recenter):
            path.addStar(corners: corners, smoothness: smoothness, in: box, recenter: recenter)
        case .wedge(let from, let to, let inner):
            path.addWedge(center: .zero, radius: size.radius, inner: inner, from: from, to: to)
        case .arc(let from, let to):
            if from != to { path.addArc(center: .zero, radius: size.radius, from: from, to: to) }
            if abs(to - from) >= 2 * .pi - 1e-12 { path.close() }
        case .points(let points, let isClosed, let isSmooth, let isMonotone):
            if isMonotone {
                path.addMonotoneSpline(Array(points), closed: isClosed)
            } else if isSmooth {
                path.addSpline(Array(points), closed: isClosed)
            } else {
                path.addLines(points, closed: isClosed)
            }
        case .path(let verbs, let points, _):
            path.verbs += verbs
            path.points += points
        case .custom: break
        }
    }

    /// Whether both give the same path in the same box. It may say no when in doubt.
    func isSame(as other: Figure) -> Bool {
        switch (self, other) {
        case (.polygon(let a), .polygon(let b)): a == b
        case (.star(let a, let b, let c), .star(let x, let y, let z)): (a, b, c) == (x, y, z)
        case (.wedge(let a, let b, let c), .wedge(let x, let y, let z)): (a, b, c) == (x, y, z)
        case (.arc(let a, let b), .arc(let x, let y)): (a, b) == (x, y)
        case (.rectangle(let a, let b), .rectangle(let x, let y)): (a, b) == (x, y)
        case (.points(let a, let b, let c, let d), .points(let x, let y, let z, let w)):
            (b, c, d) == (y, z, w) && a.elementsEqual(x)
        case (.path(let a, let b, _), .path(let x, let y, _)): b.elementsEqual(y) && a.elementsEqual(x)
        default: false
        }
    }
}

extension Size {
    /// Of the largest circle that fits.
    var radius: Double { min(width, height) / 2 }
}
