import ShapeGeometry
import ShapeScene
import ShapeSystem

/// A box in which gradients lie, in the place of each shape's own.
struct PaintFrame {
    var box: Rect
    /// From the box's coordinates to the canvas.
    var transform: Transform
}

/// Content whose box is not the one that its coordinates start from.
extension Layout {
    @inline(never) mutating func place(_ content: Graphic, tightTo box: Rect, origin: SourceMark, _ context: Context)
        throws
    {
        var inner: Context = context
        inner.transform = context.transform.translated(by: -box.origin)
        try framingPaints(in: box, origin: origin, inner) {
            try $0.place(content, offering: $0.scene.size, in: $0.scene.size, inner)
        }
    }

    @inline(never) mutating func place(
        _ content: Graphic, showing view: Rect, in size: Size, origin: SourceMark, _ context: Context
    ) throws {
        var inner: Context = context
        inner.transform = context.transform * ImageFit.contain.transform(from: view, into: size)
        try framingPaints(in: view, origin: origin, inner) { try $0.place(content, offering: view.size, inner) }
    }

    /// The paints that reach this far lie in `box`, unless an outer frame has claimed them.
    mutating func framingPaints(
        in box: Rect, origin: SourceMark, _ context: Context, _ body: (inout Layout) throws -> Void
    ) throws {
        let free: [Int] = (context.firstPaint..<paints.count).filter { paints[$0].frame < 0 }
        guard !free.isEmpty else { return try body(&self) }
        try charge(bytes: Cost.noteBytes, at: origin)
        for index in free { paints[index].frame = Int32(clamping: paintFrames.count) }
        paintFrames.append(PaintFrame(box: box, transform: context.transform))
        try body(&self)
        for index in free { paints[index].frame = -1 }
    }
}
