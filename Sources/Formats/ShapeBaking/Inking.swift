import ShapeGeometry
import ShapeScene

extension Scene {
    /// Whether viewers, which work in single precision and stroke in their own ways, would draw a shape wrongly.
    package func troublesViewers(_ shape: ShapeNode, bounds: Rect, pixelsPerUnit: Double) -> Bool {
        let scale: Double = shape.transform.largestScale
        let reach: Double = max(
            -bounds.minX, -bounds.minY, bounds.maxX, bounds.maxY, abs(shape.transform.tx), abs(shape.transform.ty))
        guard reach < max(size.width, size.height) + 30_000 / pixelsPerUnit, scale < 1e4,
            abs(shape.transform.determinant) > 1e-4 * scale
        else {
            return true
        }
        guard let stroke = stroke(of: shape) else { return false }
        let period: Double = dashes[stroke.dashes].reduce(0, +) * scale * pixelsPerUnit
        guard stroke.dashes.isEmpty || (period > 0.25 && period < 1e6) else { return true }
        return swallowsLoop(shape, width: stroke.pen.width, pixel: 1 / (scale * pixelsPerUnit))
    }

    /// What a shape covers, as polygons on the canvas and a little around it.
    package func ink(of shape: ShapeNode, pixelsPerUnit: Double, _ meter: inout WorkMeter) throws(LimitError) -> Path {
        var path: Path = Path()
        try appendInk(
            of: shape, within: Rect(size: size).expanded(x: size.width / 2, y: size.height / 2),
            tolerance: 0.03 / pixelsPerUnit,
            limits: meter.remaining, to: &path)
        try meter.spend(Cost.ink + pointCount(of: shape.outline) + Cost.inkPoint * path.points.count, at: shape.origin)
        return path
    }
}
