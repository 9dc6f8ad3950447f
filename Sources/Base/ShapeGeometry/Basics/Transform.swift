/// An affine map, in SVG's order: (x, y) goes to (a x + c y + tx, b x + d y + ty).
@usableFromInline
package struct Transform: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var a: Double
    @usableFromInline package var b: Double
    @usableFromInline package var c: Double
    @usableFromInline package var d: Double
    @usableFromInline package var tx: Double
    @usableFromInline package var ty: Double

    @inlinable package init(_ a: Double, _ b: Double, _ c: Double, _ d: Double, _ tx: Double, _ ty: Double) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    @inlinable package static var identity: Transform { Transform(1, 0, 0, 1, 0, 0) }

    @inlinable package static func translation(_ offset: Point) -> Transform {
        Transform(1, 0, 0, 1, offset.x, offset.y)
    }

    @inlinable package static func scale(_ x: Double, _ y: Double) -> Transform { Transform(x, 0, 0, y, 0, 0) }

    @inlinable package var determinant: Double { a * d - b * c }

    @inlinable package var isFinite: Bool { (a * 0 + b * 0 + c * 0 + d * 0 + tx * 0 + ty * 0) == 0 }

    /// Nil when the map collapses the plane onto a line or a point.
    @inlinable @inline(__always) package var inverse: Transform? {
        let k: Double = 1 / determinant
        let result: Transform = Transform(d * k, -b * k, -c * k, a * k, (c * ty - d * tx) * k, (b * tx - a * ty) * k)
        return k != 0 && result.isFinite ? result : nil
    }

    /// The factor by which lengths grow, if it is the same in every direction.
    @inlinable package var uniformScale: Double? {
        let first: Double = a * a + b * b
        let error: Double = abs(first - c * c - d * d) + abs(a * c + b * d)
        return error <= first * 1e-12 ? first.squareRoot() : nil
    }

    /// The most that any length grows.
    @inlinable package var largestScale: Double {
        (Point(a + d, b - c).length + Point(a - d, b + c).length) / 2
    }

    @inlinable package func apply(_ point: Point) -> Point {
        Point(a * point.x + c * point.y + tx, b * point.x + d * point.y + ty)
    }

    @inlinable package func apply(vector: Point) -> Point {
        Point(a * vector.x + c * vector.y, b * vector.x + d * vector.y)
    }

    /// The upright bounds of the mapped rectangle.
    @inlinable @inline(__always) package func apply(_ rect: Rect) -> Rect {
        guard !rect.isNull else { return .null }
        return Rect.null
            .including(apply(Point(rect.minX, rect.minY))).including(apply(Point(rect.maxX, rect.minY)))
            .including(apply(Point(rect.minX, rect.maxY))).including(apply(Point(rect.maxX, rect.maxY)))
    }

    /// This map, after moving the origin to `offset`.
    @inlinable package func translated(by offset: Point) -> Transform {
        let origin: Point = apply(offset)
        return Transform(a, b, c, d, origin.x, origin.y)
    }

    /// The map that applies `inner`, then `outer`.
    @inlinable package static func * (outer: Transform, inner: Transform) -> Transform {
        let x: Point = outer.apply(vector: Point(inner.a, inner.b))
        let y: Point = outer.apply(vector: Point(inner.c, inner.d))
        let origin: Point = outer.apply(Point(inner.tx, inner.ty))
        return Transform(x.x, x.y, y.x, y.y, origin.x, origin.y)
    }
}
