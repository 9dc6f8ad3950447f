/// A map of the plane as an eye sees it. A point goes to (x, y) / weight, and lies behind the eye if its weight is below 0.
package struct Projection: Hashable, Sendable {
    /// Anything with less weight is cut off. It would be over a thousand times its size.
    package static let nearestWeight: Double = 1.0 / 1024

    /// Each row holds the factors of x and y, and a constant.
    package var x: SIMD3<Double>
    package var y: SIMD3<Double>
    package var weight: SIMD3<Double>

    package init(x: SIMD3<Double>, y: SIMD3<Double>, weight: SIMD3<Double>) {
        self.x = x
        self.y = y
        self.weight = weight
    }

    package init(_ map: Transform) {
        self.init(x: SIMD3(map.a, map.c, map.tx), y: SIMD3(map.b, map.d, map.ty), weight: SIMD3(0, 0, 1))
    }

    /// A turn about a unit axis through the origin, as in CSS: z points at the eye, which is 1 / `nearness` away.
    package init(turning radians: Double, about axis: SIMD3<Double>, nearness: Double) {
        let (sin, cos): (Double, Double) = PortableMath.sincos(turning: radians)
        let across: SIMD3<Double> = axis * (axis.x * (1 - cos)) + SIMD3(cos, axis.z * sin, -axis.y * sin)
        let down: SIMD3<Double> = axis * (axis.y * (1 - cos)) + SIMD3(-axis.z * sin, cos, axis.x * sin)
        self.init(
            x: SIMD3(across.x, down.x, 0), y: SIMD3(across.y, down.y, 0),
            weight: SIMD3(-across.z * nearness, -down.z * nearness, 1))
    }

    /// Nil if it has perspective.
    package var affine: Transform? { weight == SIMD3(0, 0, 1) ? Transform(x.x, y.x, x.y, y.y, x.z, y.z) : nil }

    /// Nil if the plane is seen edge on, or the numbers overflow.
    package var inverse: Projection? {
        func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
            SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
        }
        let first: SIMD3<Double> = cross(y, weight)
        let factor: Double = 1 / (x.x * first.x + x.y * first.y + x.z * first.z)
        let (a, b, c): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = (
            first * factor, cross(weight, x) * factor, cross(x, y) * factor
        )
        guard factor != 0, ((a + b + c) * 0) == .zero else { return nil }
        return Projection(x: SIMD3(a.x, b.x, c.x), y: SIMD3(a.y, b.y, c.y), weight: SIMD3(a.z, b.z, c.z))
    }

    package func weight(at point: Point) -> Double { weight.value(at: point) }

    package func apply(_ point: Point) -> Point { Point(x.value(at: point), y.value(at: point)) / weight(at: point) }

    /// Where a small step from a point goes.
    package func apply(vector: Point, at point: Point) -> Point {
        func change(_ row: SIMD3<Double>) -> Double { row.x * vector.x + row.y * vector.y }
        return (Point(change(x), change(y)) - apply(point) * change(weight)) / weight(at: point)
    }

    /// The bounds of what is seen of a finite rectangle.
    package func apply(_ rect: Rect) -> Rect { corners(of: rect).reduce(Rect.null) { $0.including(apply($1)) } }

    /// The corners, before they are mapped, of the part of a finite rectangle that is in front of the eye and lands in the window.
    package func corners(of rect: Rect, landingIn window: Rect? = nil) -> [Point] {
        guard !rect.isNull else { return [] }
        var sides: [SIMD3<Double>] = [weight - SIMD3(0, 0, Projection.nearestWeight)]
        if let window {
            sides += [
                x - weight * window.minX, weight * window.maxX - x, y - weight * window.minY, weight * window.maxY - y,
            ]
        }
        let whole: [Point] = [
            rect.origin, Point(rect.maxX, rect.minY), Point(rect.maxX, rect.maxY), Point(rect.minX, rect.maxY),
        ]
        return sides.reduce(whole) { (polygon: [Point], side: SIMD3<Double>) in
            zip(polygon.suffix(1) + polygon, polygon).flatMap { (from: Point, to: Point) -> [Point] in
                let (start, end): (Double, Double) = (side.value(at: from), side.value(at: to))
                let crossing: [Point] = (start >= 0) == (end >= 0) ? [] : [from.lerp(to: to, start / (start - end))]
                return end >= 0 ? crossing + [to] : crossing
            }
        }
    }

    /// The map that applies `inner`, then `outer`.
    package static func * (outer: Projection, inner: Projection) -> Projection {
        func row(_ factors: SIMD3<Double>) -> SIMD3<Double> {
            let planar: SIMD3<Double> = inner.x * factors.x + inner.y * factors.y
            return planar + inner.weight * factors.z
        }
        return Projection(x: row(outer.x), y: row(outer.y), weight: row(outer.weight))
    }
}

extension SIMD3<Double> {
    fileprivate func value(at point: Point) -> Double { x * point.x + y * point.y + z }
}
