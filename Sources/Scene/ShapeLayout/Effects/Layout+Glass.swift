import ShapeGeometry
import ShapeScene

/// Glass is a blurred copy of what lies behind it, in a clip. So it sees through any group around it, costs its own bounds,
/// and every back end can draw it.
extension Layout {
    @inline(never) mutating func placeGlass(
        _ shape: Graphic, radius: Double, in size: Size, origin: SourceMark, _ context: Context
    ) throws {
        guard mode == .drawing else { return }
        let sigma: Point = try sigma(radius, under: context.transform, origin: origin)
        hasGlass = true
        try group(.clip, origin: origin) { (layout: inout Layout) in
            try layout.placeStencil(shape, asClip: true, in: size, context)
        } and: { (layout: inout Layout) in
            _ = try layout.beginGroup(.backdrop(sigma: sigma), origin: origin)
        }
    }

    /// A blur or a shadow can bring in what lies some way off the canvas.
    var surroundings: Rect { Rect(size: scene.size).expanded(x: scene.size.width, y: scene.size.height) }
}
