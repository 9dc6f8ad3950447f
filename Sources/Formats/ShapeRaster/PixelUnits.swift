internal import CRasterKernels
import ShapeGeometry

extension PixelBox {
    /// Leaves the other side of a union unchanged.
    static var empty: PixelBox { PixelBox(left: 1 << 28, top: 1 << 28, right: -1 << 28, bottom: -1 << 28) }

    /// The pixels that a rectangle touches.
    @inline(__always) init(low: FixedPoint, high: FixedPoint) {
        self.init(left: low.x >> 8, top: low.y >> 8, right: (high.x &+ 255) >> 8, bottom: (high.y &+ 255) >> 8)
    }

    var isEmpty: Bool { left >= right || top >= bottom }
    var width: Int { Int(right - left) }
    var height: Int { Int(bottom - top) }
    var area: Int { isEmpty ? 0 : width * height }
    var rect: Rect { Rect(minX: Double(left), minY: Double(top), maxX: Double(right), maxY: Double(bottom)) }

    func union(_ other: PixelBox) -> PixelBox {
        PixelBox(
            left: min(left, other.left), top: min(top, other.top),
            right: max(right, other.right), bottom: max(bottom, other.bottom))
    }

    func intersection(_ other: PixelBox) -> PixelBox {
        let shared: PixelBox = PixelBox(
            left: max(left, other.left), top: max(top, other.top),
            right: min(right, other.right), bottom: min(bottom, other.bottom))
        return shared.isEmpty ? .empty : shared
    }

    func expanded(x: Int32, y: Int32) -> PixelBox {
        PixelBox(left: left - x, top: top - y, right: right + x, bottom: bottom + y)
    }
}

extension FixedPoint {
    /// The nearest one to a point that lies within 2^23 pixels of the origin.
    @inline(__always) init(_ point: Point) {
        // Adding this leaves the number of 256ths in the low bits.
        let rounder: Double = 0x1.8p44
        self.init(
            x: Int32(truncatingIfNeeded: (point.x + rounder).bitPattern),
            y: Int32(truncatingIfNeeded: (point.y + rounder).bitPattern))
    }
}

extension Shader {
    /// Sets the map from pixels. It counts from the box's corner, where single precision is enough.
    mutating func place(_ transform: Transform, at box: PixelBox) {
        originX = box.left
        originY = box.top
        let start: Point = transform.apply(Point(Double(box.left) + 0.5, Double(box.top) + 0.5))
        map = PixelMap(
            ux: Float(transform.a), uy: Float(transform.c), u0: Float(start.x),
            vx: Float(transform.b), vy: Float(transform.d), v0: Float(start.y))
    }
}
