internal import CRasterKernels
import ShapeGeometry
import ShapeScene

extension Planner {
    /// The script works out the pixels now, and they are painted as an image.
    @inline(never) mutating func add(_ cover: Cover, shadedBy source: any PixelShader, on shape: ShapeNode)
        throws(LimitError)
    {
        guard let inverse = shape.transform.inverse else { return }
        let box: PixelBox = cover.box
        try images.reserve(bytes: 5 * box.area, limits: meter.limits, at: shape.origin)
        let level: Bitmap.Level
        do {
            let map: Transform = inverse.translated(by: box.rect.origin + Point(0.5, 0.5))
            level = try source.pixels(width: box.width, height: box.height, map: map, threads: threads, &meter)
        } catch {
            throw error as? LimitError ?? LimitError(error, at: shape.origin)
        }
        var shader: Shader = Shader()
        shader.kind = .image
        shader.color = Color.level(Color.clamped(shape.opacity)) << 24
        (shader.width, shader.height) = (Int32(box.width), Int32(box.height))
        shader.place(.translation(-box.rect.origin - Point(0.5, 0.5)), at: box)
        var pattern: PaintPattern = PaintPattern(shader: shader, data: .image(images.add(level)))
        level.pixels.withUnsafeBytes { pattern.stamp.add(bytes: $0) }
        try add(cover, pattern: pattern, pixelsPerStep: Cost.pixels(of: shader), at: shape.origin)
    }

    /// Gives the pixels touched.
    @inline(never) mutating func add(_ image: ImageNode, of scene: borrowing Scene, to target: Target)
        throws(LimitError) -> PixelBox
    {
        try meter.spend(Cost.image, at: image.origin)
        let bitmap: Bitmap = scene.bitmaps[image.bitmap]
        let crop: Rect = image.crop.intersection(Rect(size: Size(Double(bitmap.width), Double(bitmap.height))))
        let toPixels: Transform = target.view * image.transform
        guard image.opacity > 0, crop.hasArea, let inverse = toPixels.inverse else { return .empty }
        let frame: ShapeNode = ShapeNode(
            outline: .rectangle(crop.size, corner: 0), transform: toPixels.translated(by: crop.center),
            paint: .color(.black), origin: image.origin)
        guard let cover = try cover(frame, of: scene, in: target) else { return .empty }

        // The finest level at which a pixel spans under two of the image's one way, and at most eight the other.
        let across: Double = Point(inverse.a, inverse.b).length
        let down: Double = Point(inverse.c, inverse.d).length
        let span: Double = max(min(across, down), max(across, down) / 4)
        // An axis of the image that is squeezed less than that keeps its detail.
        let reduction: Bitmap.Reduction = Bitmap.Reduction(
            across: bitmap.halvings(for: min(span, Point(inverse.a, inverse.c).length)),
            down: bitmap.halvings(for: min(span, Point(inverse.b, inverse.d).length)))
        let level: Int = try images.index(of: reduction, of: bitmap, limits: meter.limits, at: image.origin)
        var shader: Shader = Shader()
        shader.kind = .image
        shader.isSharp = !bitmap.isSmooth
        shader.color = Color.level(Color.clamped(image.opacity)) << 24
        shader.width = Int32(images.levels[level].width)
        shader.height = Int32(images.levels[level].height)
        // The price is that of the even reduction, which released scripts count on.
        shader.place(Bitmap.Reduction(bitmap.halvings(for: span)).transform * inverse, at: cover.box)
        let pixelsPerStep: Int = Cost.pixels(of: shader)
        shader.place(reduction.transform * inverse, at: cover.box)
        var pattern: PaintPattern = PaintPattern(shader: shader, data: .image(level))
        pattern.stamp.add(bitmap.key, reduction.across << 8 | reduction.down)
        try add(cover, pattern: pattern, pixelsPerStep: pixelsPerStep, at: image.origin)
        return cover.box
    }
}

extension Bitmap {
    /// For a pixel that spans so many of the image's.
    fileprivate func halvings(for span: Double) -> Int {
        let generous: Double = span * 1.000_001
        return generous >= 2 ? min(generous.exponent, mostHalvings) : 0
    }
}

extension Bitmap.Reduction {
    /// From the whole image to the level, with the centres of its pixels at whole numbers.
    fileprivate var transform: Transform { Transform(1 / Double(1 << across), 0, 0, 1 / Double(1 << down), -0.5, -0.5) }
}
