/// A place or a displacement. y grows downward.
@usableFromInline
package struct Point: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var x: Double
    @usableFromInline package var y: Double

    @inlinable package init(_ x: Double, _ y: Double) {
        self.x = x
        self.y = y
    }

    @inlinable package static var zero: Point { Point(0, 0) }

    @inlinable package var length: Double { (x * x + y * y).squareRoot() }
    @inlinable package var isFinite: Bool { x.isFinite && y.isFinite }

    @inlinable package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
    @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

    @inlinable package func lerp(to other: Point, _ progress: Double) -> Point { self + (other - self) * progress }

    @inlinable package static func == (a: Point, b: Point) -> Bool { a.x == b.x && a.y == b.y }
    @inlinable package static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
    @inlinable package static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
    @inlinable package static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }
    @inlinable package static func / (a: Point, divisor: Double) -> Point { Point(a.x / divisor, a.y / divisor) }
    @inlinable package static prefix func - (a: Point) -> Point { Point(-a.x, -a.y) }
}

extension Point {
    /// The length, also where its square would overflow or vanish.
    @inline(__always) var magnitude: Double {
        let square: Double = x * x + y * y
        if square > 1e-280 && square < 1e280 { return square.squareRoot() }
        let larger: Double = max(abs(x), abs(y))
        return larger > 0 && larger.isFinite ? (self / larger).length * larger : larger
    }

    /// The unit vector that points the same way.
    @inline(__always) package var direction: Point? {
        let magnitude: Double = magnitude
        return magnitude > 0 && magnitude.isFinite ? self / magnitude : nil
    }
}
