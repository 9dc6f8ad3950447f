internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension Planner {
    /// Draws the part that shows on a sheet, as finely as its nearest corner needs, and paints that in perspective.
    mutating func addWarp(_ content: Content, _ projection: Projection, of scene: borrowing Scene, to target: Target)
        throws(LimitError) -> Footprint
    {
        let toPixels: Projection = Projection(target.view) * projection
        let world: Rect = Rect(center: .zero, size: Size(1e12, 1e12))
        let flat: Rect = try scene.bounds(of: content.nodes.lowerBound, &meter).intersection(world)
        let corners: [Point] = toPixels.corners(of: flat, landingIn: target.window.expanded(x: 2, y: 2))
        let shown: Rect = corners.reduce(Rect.null) { $0.including($1) }
        let seen: Rect = corners.reduce(Rect.null) { $0.including(toPixels.apply($1)) }
        guard shown.hasArea, seen.hasArea, let cover = Cover(seen.expanded(x: 1, y: 1), in: target) else {
            return Footprint()
        }

        func pixels(along side: Point) -> Double {
            min(corners.reduce(1) { max($0, toPixels.apply(vector: side, at: $1).length) }, Double(Picture.largestSide))
        }
        var size: Point = Point(pixels(along: Point(shown.width, 0)), pixels(along: Point(0, shown.height)))
        size = size * min((Double(Cost.warpedSheetShare * cover.area + 4_096) / (size.x * size.y)).squareRoot(), 1)
        let view: Transform = Transform.scale(size.x / shown.width, size.y / shown.height).translated(by: -shown.origin)
        guard size.isFinite, let unview = view.inverse, let inverse = (toPixels * Projection(unview)).inverse else {
            return Footprint()
        }
        let box: PixelBox = PixelBox(left: 0, top: 0, right: Int32(size.x) + 1, bottom: Int32(size.y) + 1).expanded(
            x: 1, y: 1)
        guard let sheet = try addSheet(content, of: scene, to: Target(view: view, box: box), border: 1) else {
            return Footprint()
        }

        let drawn: PixelBox = plan.sheets[sheet].box
        let map: Projection =
            Projection(.translation(-drawn.rect.origin - Point(0.5, 0.5))) * inverse
            * Projection(.translation(cover.box.rect.origin + Point(0.5, 0.5)))
        var image: Shader = Shader()
        (image.kind, image.width, image.height) = (.image, Int32(drawn.width), Int32(drawn.height))
        (image.originX, image.originY) = (cover.box.left, cover.box.top)
        image.map = PixelMap(
            ux: Float(map.x.x), uy: Float(map.x.y), u0: Float(map.x.z), vx: Float(map.y.x), vy: Float(map.y.y),
            v0: Float(map.y.z))
        let command: KernelCall = KernelCall(
            box: cover.box, action: .warped(Int32(truncatingIfNeeded: plan.warps.count)))
        plan.warps.append(
            WarpJob(
                sheet: sheet,
                warped: Warped(image: image, wx: Float(map.weight.x), wy: Float(map.weight.y), w0: Float(map.weight.z)))
        )
        try add(command, steps: (cover.area + drawn.area) / Cost.warpedPixels, at: content.origin)
        return Footprint(box: cover.box, stage: plan.sheets[sheet].stage + 1)
    }
}
