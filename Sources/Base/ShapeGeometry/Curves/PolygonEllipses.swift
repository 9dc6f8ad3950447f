extension PolygonList {
    /// Adds an ellipse around the origin without the detour through curves, or with `width` the stroke of a circle.
    ///
    /// False, and nothing is added, for the stroke of any other ellipse, or for one so large that it pays to leave out
    /// its hidden parts.
    package mutating func addEllipse(radii: Point, strokeWidth width: Double?, _ flattening: inout Flattening) -> Bool {
        let margin: Double = (width ?? 0) / 2
        let outer: Point = radii + Point(margin, margin)
        let quarter: Double = Double.pi / 2 * (max(outer.x, outer.y) / (8 * flattening.tolerance)).squareRoot()
        guard quarter < 64, min(radii.x, radii.y) > 0, width == nil || radii.x == radii.y && margin > 0 else {
            return false
        }
        let count: Int = 4 * max(Int(quarter) + 1, 2)
        let angle: Double = 2 * Double.pi / Double(count)
        let step: Point = Point.polar(1, angle)
        // The corners lie just outside the ellipse, so that the area comes out right.
        let bulge: Double = (angle / step.y).squareRoot()
        addCorners(count, step: step, radii: outer * bulge)
        if width != nil && radii.x > margin {
            addCorners(count, step: step, radii: Point(bulge, -bulge) * (radii.x - margin))
        }
        flattening.allowance -= 8 + count / 2
        return true
    }

    private mutating func addCorners(_ count: Int, step: Point, radii: Point) {
        var spoke: Point = Point(1, 0)
        for _ in 0..<count {
            points.append(Point(spoke.x * radii.x, spoke.y * radii.y))
            spoke = Point(spoke.x * step.x - spoke.y * step.y, spoke.x * step.y + spoke.y * step.x)
        }
        close()
    }
}
