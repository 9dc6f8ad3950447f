extension Path {
    /// The shape part of the way from one path to another. Its verbs are the same at every progress but 0 and 1.
    package static func morph(from: Path, to: Path, progress: Double) -> Path {
        if progress == 0 { return from }
        if progress == 1 { return to }
        var result: Path = Path()
        for pair in ContourPairing(from: from, to: to).pairs {
            ContourMorph(pair.from, pair.to).add(at: progress, to: &result)
        }
        return result.points.allSatisfy(\.isFinite) ? result : progress < 0.5 ? from : to
    }
}

/// Two contours, lined up so that their points have the least way to go.
private struct ContourMorph {
    private static let sampleCount: Int = 64

    private var first: Contour
    private var second: Contour
    /// The second contour's parameter where the first starts.
    private var shift: Double = 0
    private var isSwapped: Bool

    init(_ from: Contour, _ to: Contour) {
        // Only a closed contour can start anywhere, so if there is one, it goes second.
        isSwapped = from.isClosed && !to.isClosed
        (first, second) = isSwapped ? (to, from) : (from, to)
        // With as many pieces on each side, corner goes to corner.
        let count: Int = second.pieces.count
        let goesByPiece: Bool = first.pieces.count == count
        if !goesByPiece {
            first.spaceByLength()
            second.spaceByLength()
        }
        let samples: [Point] = Self.centredSamples(of: first)
        guard second.isClosed else {
            let backward: Contour = second.reversed
            if Self.likeness(samples, backward, shift: 0) > Self.likeness(samples, second, shift: 0) {
                second = backward
            }
            return
        }
        func best(_ shifts: [Double]) -> Double {
            var winner: (shift: Double, likeness: Double) = (0, -.greatestFiniteMagnitude / 2)
            for shift in shifts {
                let likeness: Double = Self.likeness(samples, second, shift: shift)
                if likeness > winner.likeness + abs(winner.likeness) * 1e-9 { winner = (shift, likeness) }
            }
            return winner.shift - winner.shift.rounded(.down)
        }
        let tries: Int = goesByPiece ? min(count, 32) : 32
        var found: Double = best((0..<tries).map { Double($0) / Double(tries) })
        if !goesByPiece || count > tries {
            for halving in 6...14 {
                found = best([found, found - 1 / Double(1 << halving), found + 1 / Double(1 << halving)])
            }
        }
        let knot: Double =
            second.knots[second.index(at: found)...].prefix(2).min { abs($0 - found) < abs($1 - found) } ?? 0
        shift = goesByPiece || abs(knot - found) < 1e-3 ? knot : found
    }

    private static func centredSamples(of contour: Contour) -> [Point] {
        let points: [Point] = (0..<sampleCount).map { contour.point(at: (Double($0) + 0.5) / Double(sampleCount)) }
        let centre: Point = points.reduce(.zero, +) / Double(sampleCount)
        return points.map { $0 - centre }
    }

    /// It grows as the squared distances between matching points shrink.
    private static func likeness(_ samples: [Point], _ contour: Contour, shift: Double) -> Double {
        samples.indices.reduce(0) { (sum: Double, index: Int) in
            let parameter: Double = (Double(index) + 0.5) / Double(sampleCount) + shift
            return sum + samples[index].dot(contour.point(at: parameter - parameter.rounded(.down)))
        }
    }

    /// Cuts both at the corners of either, so that every corner stays sharp.
    func add(at progress: Double, to path: inout Path) {
        let progress: Double = isSwapped ? 1 - progress : progress
        let cuts: [Double] = first.knots + second.knots.map { $0 < shift ? $0 - shift + 1 : $0 - shift }
        var from: Double = 0
        for to in cuts.sorted() where to > from + 1e-10 {
            let offset: Double = (from + to) / 2 + shift < 1 ? shift : shift - 1
            let a: Contour.Piece = first.piece(from: from, to: to)
            let b: Contour.Piece = second.piece(from: from + offset, to: to + offset)
            let end: Point = a.curve.end.lerp(to: b.curve.end, progress)
            if from == 0 { path.move(to: a.curve.start.lerp(to: b.curve.start, progress)) }
            if !a.isStraight || !b.isStraight {
                path.cubic(
                    to: end, control1: a.curve.control1.lerp(to: b.curve.control1, progress),
                    control2: a.curve.control2.lerp(to: b.curve.control2, progress))
            } else if !first.isClosed || to < 1 - 1e-10 {
                path.line(to: end)
            }
            from = to
        }
        if first.isClosed { path.close() }
    }
}
