internal import CRasterKernels
import ShapeGeometry

/// Polygons in fixed point, cut into short chains so that a band can skip those that miss it.
struct EdgeList: ~Copyable {
    /// What is known of the edges of one fill.
    struct Summary {
        var firstChain: Int
        var extent: EdgeExtent = EdgeExtent(
            low: FixedPoint(x: .max, y: .max), high: FixedPoint(x: .min, y: .min), length: 0)
        var edgeCount: Int = 0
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
        kernels: borrowing RasterKernels, to summary: inout Summary
    ) {
        var placement: Placement = Placement(
            a: transform.a, b: transform.b, c: transform.c, d: transform.d, tx: transform.tx, ty: transform.ty,
            left: window.minX, top: window.minY, right: window.maxX, bottom: window.maxY)
        for polygon in polygons {
            let range: Range<Int> = source.range(of: polygon)
            let corners: UnsafeRawPointer = UnsafeRawPointer(source.points.start + range.lowerBound)
            let first: Int32 = Int32(truncatingIfNeeded: points.count)
            let fixed: UnsafeMutablePointer<FixedPoint> = points.extend(by: range.count + 1 + chainLength)
            points.count -= chainLength  // Room for the kernels to write and read a whole last chain.
            kernels.listChains(
                corners.assumingMemoryBound(to: Double.self), range.count, &placement, fixed, first,
                chains.extend(by: (range.count + chainLength - 1) / chainLength), &summary.extent)
            summary.edgeCount += range.count
        }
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
