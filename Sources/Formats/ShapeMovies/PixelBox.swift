import Libc

/// A rectangle of whole pixels.
struct PixelBox {
    var columns: Range<Int>
    var rows: Range<Int>

    /// Stands in for no change, since neither GIF nor APNG has an empty frame.
    static let corner: PixelBox = PixelBox(columns: 0..<1, rows: 0..<1)

    /// The bounds of the pixels that differ between two frames, and for which a test holds. Nil if there are none.
    @inline(__always) static func around<Pixel: FixedWidthInteger>(
        _ old: UnsafeBufferPointer<Pixel>, _ new: UnsafeBufferPointer<Pixel>, width: Int,
        where holds: (_ new: Pixel) -> Bool = { _ in true }
    ) -> PixelBox? {
        guard let oldStart = old.baseAddress, let newStart = new.baseAddress else { return nil }
        var box: PixelBox?
        for y in 0..<new.count / width {
            let (before, after): (UnsafePointer<Pixel>, UnsafePointer<Pixel>) = (
                oldStart + y * width, newStart + y * width
            )
            guard memcmp(before, after, width * MemoryLayout<Pixel>.size) != 0 else { continue }
            func counts(_ x: Int) -> Bool { holds(after[x]) && before[x] != after[x] }
            guard let left = (0..<width).first(where: counts), let right = (0..<width).last(where: counts) else {
                continue
            }
            box = PixelBox(columns: left..<right + 1, rows: y..<y + 1).union(box)
        }
        return box
    }

    @inline(__always) static func around(
        _ old: [UInt8], _ new: [UInt8], width: Int, where holds: (_ new: UInt8) -> Bool = { _ in true }
    ) -> PixelBox? {
        old.withUnsafeBufferPointer { (old: UnsafeBufferPointer<UInt8>) in
            new.withUnsafeBufferPointer { around(old, $0, width: width, where: holds) }
        }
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
