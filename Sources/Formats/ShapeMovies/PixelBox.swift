/// A rectangle of whole pixels.
struct PixelBox {
    var columns: Range<Int>
    var rows: Range<Int>

    /// Stands in for no change, since neither GIF nor APNG has an empty frame.
    static let corner: PixelBox = PixelBox(columns: 0..<1, rows: 0..<1)

    /// The bounds of the pixels, counted row by row, for which a test holds. Nil if there are none.
    @inline(__always) static func around(width: Int, height: Int, where holds: (Int) -> Bool) -> PixelBox? {
        var box: PixelBox?
        for y in 0..<height {
            let start: Int = y * width
            var left: Int = 0
            var right: Int = width
            while left < width, !holds(start &+ left) { left &+= 1 }
            guard left < width else { continue }
            while !holds(start &+ right &- 1) { right &-= 1 }
            box = PixelBox(columns: left..<right, rows: y..<y + 1).union(box)
        }
        return box
    }

    func widened(toGrid grid: Int, width: Int, height: Int) -> PixelBox {
        func span(_ range: Range<Int>, limit: Int) -> Range<Int> {
            range.lowerBound / grid * grid..<min((range.upperBound + grid - 1) / grid * grid, limit)
        }
        return PixelBox(columns: span(columns, limit: width), rows: span(rows, limit: height))
    }

    func union(_ other: PixelBox?) -> PixelBox {
        func span(_ a: Range<Int>, _ b: Range<Int>) -> Range<Int> {
            min(a.lowerBound, b.lowerBound)..<max(a.upperBound, b.upperBound)
        }
        return other.map { PixelBox(columns: span(columns, $0.columns), rows: span(rows, $0.rows)) } ?? self
    }
}
