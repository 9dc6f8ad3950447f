/// Decides which subpath becomes which: outlines with outlines and holes with holes, each with the most alike.
struct ContourPairing {
    /// With more subpaths than this, comparing all with all costs too much, and they pair up in order.
    private static let mostCompared: Int = 100

    private struct Side {
        /// Outlines run clockwise, and holes the other way.
        var contours: [Contour]
        var isHole: [Bool]
        var bounds: Rect
        /// Whether the largest outline was turned round for that.
        var isReversed: Bool

        init(_ path: Path) {
            let found: [Contour] = Contour.all(in: path)
            isReversed = (found.max { abs($0.area) < abs($1.area) }?.area ?? 0) < 0
            let all: [Contour] = isReversed ? found.map(\.reversed) : found
            isHole = all.map { (inner: Contour) in
                guard inner.area < 0 else { return false }
                return all.count > mostCompared || all.contains { $0.area > 0 && $0.bounds.contains(inner.bounds) }
            }
            contours = zip(all, isHole).map { $0.area < 0 && !$1 ? $0.reversed : $0 }
            bounds = all.reduce(Rect.null) { $0.union($1.bounds) }
        }

        /// A contour's bounds as fractions of the whole.
        func box(_ index: Int) -> SIMD4<Double> {
            let own: Rect = contours[index].bounds
            let size: SIMD2<Double> = SIMD2(max(bounds.width, 1e-300), max(bounds.height, 1e-300))
            return SIMD4(own.minX - bounds.minX, own.minY - bounds.minY, own.maxX - bounds.minX, own.maxY - bounds.minY)
                / SIMD4(lowHalf: size, highHalf: size)
        }

        /// A contour with no partner shrinks to its like place on the other side.
        func vanished(_ index: Int, in other: Side) -> Contour {
            let box: SIMD4<Double> = box(index)
            let target: Rect = other.bounds.isNull ? bounds : other.bounds
            return contours[index].collapsed(
                to: target.origin + target.size.point(at: Point(box.x + box.z, box.y + box.w) / 2))
        }
    }

    /// They run the way that the first path did.
    let pairs: [(from: Contour, to: Contour)]

    init(from: Path, to: Path) {
        let first: Side = Side(from)
        let second: Side = Side(to)
        var partners: [Int?] = Array(repeating: nil, count: first.contours.count)
        var isTaken: [Bool] = Array(repeating: false, count: second.contours.count)
        for (a, b) in Self.candidates(first, second) where partners[a] == nil && !isTaken[b] {
            partners[a] = b
            isTaken[b] = true
        }
        var pairs: [(from: Contour, to: Contour)] = partners.enumerated().map { (index: Int, partner: Int?) in
            (first.contours[index], partner.map { second.contours[$0] } ?? first.vanished(index, in: second))
        }
        pairs += isTaken.indices.filter { !isTaken[$0] }.map { (second.vanished($0, in: first), second.contours[$0]) }
        self.pairs = first.isReversed ? pairs.map { ($0.from.reversed, $0.to.reversed) } : pairs
    }

    /// The best first.
    private static func candidates(_ first: Side, _ second: Side) -> [(Int, Int)] {
        [false, true].flatMap { (holes: Bool) -> [(Int, Int)] in
            let these: [Int] = first.isHole.indices.filter { first.isHole[$0] == holes }
            let those: [Int] = second.isHole.indices.filter { second.isHole[$0] == holes }
            guard max(these.count, those.count) <= mostCompared else { return Array(zip(these, those)) }
            let costs: [(Double, Int, Int)] = these.flatMap { (a: Int) in
                those.map { (b: Int) in
                    let gap: SIMD4<Double> = first.box(a) - second.box(b)
                    return (gap.x * gap.x + gap.y * gap.y + gap.z * gap.z + gap.w * gap.w, a, b)
                }
            }
            return costs.sorted(by: <).map { ($0.1, $0.2) }
        }
    }
}
