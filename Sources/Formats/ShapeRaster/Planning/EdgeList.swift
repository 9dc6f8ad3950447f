internal import CRasterKernels
import ShapeGeometry

/// Polygons in fixed point, cut into short chains so that a band can skip those that miss it.
struct EdgeList: ~Copyable {
    /// What is known of the edges of one fill.
    struct Summary {
        var firstChain: Int
        var low: FixedPoint = FixedPoint(x: .max, y: .max)
        var high: FixedPoint = FixedPoint(x: .min, y: .min)
        var edgeCount: Int = 0
        /// The sum of all edges' widths and heights, in 256ths of a pixel.
        var length: Int = 0
        var isTangled: Bool = false
        /// Whether signed area could be wrong.
        var mayOverlap: Bool = false
    }

    private(set) var points: Buffer<FixedPoint> = Buffer()
    private(set) var chains: Buffer<EdgeChain> = Buffer()

    var byteCount: Int { points.byteCount + chains.byteCount }

    mutating func removeAll() {
        points.removeAll()
        chains.removeAll()
    }

    /// Takes back the last fill's edges.
    mutating func remove(_ summary: Summary) {
        guard summary.firstChain < chains.count else { return }
        points.count = Int(chains[summary.firstChain].firstPoint)
        chains.count = summary.firstChain
    }

    /// The mapped polygons should lie in `window`. They are held to it regardless, as the kernels check nothing.
    mutating func add(
        _ polygons: Range<Int>, of source: borrowing PolygonList, transform: Transform, window: Rect,
        to summary: inout Summary
    ) {
        var low: FixedPoint = summary.low
        var high: FixedPoint = summary.high
        var length: Int = summary.length
        for polygon in polygons {
            let range: Range<Int> = source.range(of: polygon)
            let corners: UnsafeMutablePointer<Point> = source.points.start + range.lowerBound
            let first: Int = points.count
            let fixed: UnsafeMutablePointer<FixedPoint> = points.extend(by: range.count + 1 + chainLength)
            points.count -= chainLength  // Room for the kernels to read a whole last chain.
            var last: FixedPoint = FixedPoint(window.clamp(transform.apply(corners[range.count - 1])))
            fixed[0] = last
            var start: Int = 0
            while start < range.count {
                let end: Int = min(start &+ chainLength, range.count)
                var top: Int32 = last.y
                var bottom: Int32 = last.y
                for index in start..<end {
                    let point: FixedPoint = FixedPoint(window.clamp(transform.apply(corners[index])))
                    fixed[index &+ 1] = point
                    top = min(top, point.y)
                    bottom = max(bottom, point.y)
                    low.x = min(low.x, point.x)
                    high.x = max(high.x, point.x)
                    length &+= Int((point.x &- last.x).magnitude &+ (point.y &- last.y).magnitude)
                    last = point
                }
                low.y = min(low.y, top)
                high.y = max(high.y, bottom)
                chains.append(
                    EdgeChain(
                        firstPoint: Int32(truncatingIfNeeded: first &+ start),
                        edgeCount: Int32(truncatingIfNeeded: end &- start),
                        top: top >> 8, bottom: (bottom &+ 255) >> 8))
                start = end
            }
            summary.edgeCount += range.count
        }
        summary.low = low
        summary.high = high
        summary.length = length
    }

    /// At least the area in pixels that a fill covers, and far less than its box for a thin slanted one.
    func coveredArea(of summary: Summary) -> Double {
        let apex: FixedPoint = points[Int(chains[summary.firstChain].firstPoint)]
        var doubled: Double = 0
        for chain in summary.firstChain..<chains.count {
            let first: Int = Int(chains[chain].firstPoint)
            for index in first..<first + Int(chains[chain].edgeCount) {
                let a: FixedPoint = points[index]
                let b: FixedPoint = points[index + 1]
                doubled += Double(abs(Int(a.x - apex.x) * Int(b.y - apex.y) - Int(a.y - apex.y) * Int(b.x - apex.x)))
            }
        }
        return doubled / (2 * 256 * 256)
    }
}
