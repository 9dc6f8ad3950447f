@usableFromInline
package struct Size: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var width: Double
    @usableFromInline package var height: Double

    @inlinable package init(_ width: Double, _ height: Double) {
        self.width = width
        self.height = height
    }

    @inlinable package static var zero: Size { Size(0, 0) }

    @inlinable package var center: Point { Point(width / 2, height / 2) }

    /// The place that a unit point names in a box of this size: (0, 0) is its top left, (1, 1) its bottom right.
    @inlinable package func point(at unit: Point) -> Point { Point(width * unit.x, height * unit.y) }
}

/// An upright rectangle.
@usableFromInline
package struct Rect: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var minX: Double
    @usableFromInline package var minY: Double
    @usableFromInline package var maxX: Double
    @usableFromInline package var maxY: Double

    @inlinable package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    @inlinable package init(origin: Point = .zero, size: Size) {
        self.init(minX: origin.x, minY: origin.y, maxX: origin.x + size.width, maxY: origin.y + size.height)
    }

    @inlinable package init(center: Point, size: Size) {
        self.init(origin: center - size.center, size: size)
    }

    /// Holds no point, and leaves the other side of a union unchanged.
    @inlinable package static var null: Rect {
        Rect(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
    }

    @inlinable package var width: Double { maxX - minX }
    @inlinable package var height: Double { maxY - minY }
    @inlinable package var origin: Point { Point(minX, minY) }
    @inlinable package var size: Size { Size(width, height) }
    @inlinable package var center: Point { Point((minX + maxX) / 2, (minY + maxY) / 2) }
    @inlinable package var isNull: Bool { !(minX <= maxX && minY <= maxY) }
    @inlinable package var hasArea: Bool { minX < maxX && minY < maxY }

    @inlinable package func contains(_ point: Point) -> Bool {
        point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY
    }

    @inlinable package func union(_ other: Rect) -> Rect {
        Rect(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    @inlinable package func including(_ point: Point) -> Rect {
        union(Rect(minX: point.x, minY: point.y, maxX: point.x, maxY: point.y))
    }

    @inlinable package func intersection(_ other: Rect) -> Rect {
        let shared: Rect = Rect(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
        return shared.isNull ? .null : shared
    }

    @inlinable package func expanded(x: Double, y: Double) -> Rect {
        Rect(minX: minX - x, minY: minY - y, maxX: maxX + x, maxY: maxY + y)
    }

    /// Moves each side inward, but never past the centre.
    @inlinable package func inset(by distance: Double) -> Rect {
        expanded(x: -min(distance, width / 2), y: -min(distance, height / 2))
    }
}

extension Rect {
    @inlinable package static var everywhere: Rect {
        Rect(minX: -.infinity, minY: -.infinity, maxX: .infinity, maxY: .infinity)
    }

    @inlinable package func contains(_ other: Rect) -> Bool {
        other.minX >= minX && other.maxX <= maxX && other.minY >= minY && other.maxY <= maxY
    }

    /// The nearest point inside, whatever `point` is: NaN goes to a side.
    @inlinable @inline(__always) package func clamp(_ point: Point) -> Point {
        let x: Double = point.x > minX ? point.x : minX
        let y: Double = point.y > minY ? point.y : minY
        return Point(x < maxX ? x : maxX, y < maxY ? y : maxY)
    }
}
