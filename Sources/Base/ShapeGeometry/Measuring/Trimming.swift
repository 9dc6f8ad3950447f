extension Path {
    /// The part between two fractions of the length. Curves stay curves, and a subpath that is kept whole stays closed.
    package func trimmed(_ trim: Trim) -> Path {
        var result: Path = Path()
        PathMeasure(self).append(trim, to: &result)
        return result
    }
}

extension PathMeasure {
    /// Adds a span of the measured path to another path.
    package func append(_ trim: Trim, to path: inout Path) {
        guard trim.from < trim.to, !pieces.isEmpty else { return }
        let span: Double = trim.to - trim.from
        if isLoop ? span >= 1 : trim.from <= 0 && trim.to >= 1 { return append(from: 0, to: .infinity, to: &path) }
        guard length.isFinite else { return }
        let turns: Double = isLoop ? trim.from.rounded(.down) : 0
        let from: Double = max(trim.from - turns, 0)
        let to: Double = trim.to - turns
        let wraps: Bool = isLoop && to > 1
        let hasHead: Bool = from < min(to, 1) && !(wraps && length > 0 && snapped(from * length) == length)
        if hasHead { append(from: from * length, to: to < 1 ? to * length : .infinity, to: &path) }
        if wraps && length > 0 { append(from: 0, to: (to - 1) * length, continues: hasHead, to: &path) }
    }

    /// A cut that misses a corner only by rounding would leave a sliver beyond it, which a stroke gives a whole join.
    private func snapped(_ distance: Double) -> Double {
        let piece: Piece = pieces[firstPiece(endingAfter: distance)]
        let slack: Double = length * 1e-12
        if abs(distance - piece.from) < slack { return piece.from }
        return abs(distance - piece.to) < slack ? piece.to : distance
    }

    private func append(from: Double, to: Double, continues: Bool = false, to path: inout Path) {
        let ends: (from: Double, to: Double) = (snapped(from), snapped(to))
        let (from, to): (Double, Double) = ends.from < ends.to || continues ? ends : (from, to)
        var isOpen: Bool = continues
        var hasSubpathStart: Bool = false
        for piece in pieces[(from > 0 ? firstPiece(endingAfter: from) : 0)...] {
            let isWhole: Bool = piece.from >= from && piece.to <= to
            guard piece.from < to || isWhole && !piece.startsSubpath || to == .infinity else { break }
            let start: Double = piece.from >= from ? 0 : piece.parameter(at: from)
            let end: Double = piece.parameter(at: to)
            if !isOpen || piece.startsSubpath && !continues {
                path.move(to: start == 0 ? piece.curve.start : piece.point(at: start))
                hasSubpathStart = piece.startsSubpath && start == 0
                isOpen = true
            }
            if piece.closesSubpath && hasSubpathStart && end == 1 {
                path.close()
            } else if piece.isLine {
                path.line(to: piece.point(at: end))
            } else {
                let part: Cubic = isWhole ? piece.curve : piece.curve.part(from: start, to: end)
                path.cubic(to: part.end, control1: part.control1, control2: part.control2)
            }
        }
    }
}
