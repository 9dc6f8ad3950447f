extension Path {
    /// With each subpath running against the one around it, so that the non-zero rule finds the even-odd rule's holes.
    /// A path that is too intricate to sort out in time linear in its size stays as it is.
    package func woundByNesting() -> Path {
        let contours: [Contour] = Contour.all(in: self)
        let isClockwise: Bool = (contours.max { abs($0.area) < abs($1.area) }?.area ?? 0) > 0
        var budget: Int = 100_000 + 200 * points.count
        var isChanged: Bool = false
        var result: Path = Path()
        for contour in contours {
            var isHole: Bool = false
            budget -= contours.count
            for other in contours where abs(other.area) > abs(contour.area) && budget > 0 {
                let point: Point = contour.pieces[0].curve.point(at: 0.437)
                guard other.bounds.contains(point), other.bounds.contains(contour.bounds.center) else { continue }
                budget -= Contour.stepsPerCurve * other.pieces.count
                if other.surrounds(point) { isHole.toggle() }
            }
            guard budget > 0 else { return self }
            let turns: Bool = (contour.area > 0) != (isClockwise != isHole)
            isChanged = isChanged || turns
            (turns ? contour.reversed : contour).append(to: &result)
        }
        return isChanged ? result : self
    }
}

extension Contour {
    fileprivate static let stepsPerCurve: Int = 16

    fileprivate func surrounds(_ point: Point) -> Bool {
        var isInside: Bool = false
        var from: Point = pieces[pieces.count - 1].curve.end
        for piece in pieces {
            let steps: Int = piece.isStraight ? 1 : Contour.stepsPerCurve
            for step in 0...steps {
                let to: Point = piece.curve.point(at: Double(step) / Double(steps))
                if (from.y <= point.y) != (to.y <= point.y), Point.crossing(from, to, y: point.y).x > point.x {
                    isInside.toggle()
                }
                from = to
            }
        }
        return isInside
    }

    fileprivate func append(to path: inout Path) {
        path.move(to: pieces[0].curve.start)
        for piece in pieces {
            if piece.isStraight {
                path.line(to: piece.curve.end)
            } else {
                path.cubic(to: piece.curve.end, control1: piece.curve.control1, control2: piece.curve.control2)
            }
        }
        if isClosed { path.close() }
    }
}
