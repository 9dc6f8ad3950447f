import ShapeGeometry

/// One entry of a scene's flat, depth-first list. It holds no references, so a scene costs no counting per shape.
package enum SceneNode: Hashable, Sendable {
    case shape(ShapeNode)
    case image(ImageNode)
    case group(GroupNode)

    package var origin: SourceMark {
        switch self {
        case .shape(let shape): shape.origin
        case .image(let image): image.origin
        case .group(let group): group.origin
        }
    }
}

/// One outline with one paint. A shape with a fill and a stroke is two nodes.
package struct ShapeNode: Hashable, Sendable {
    package enum Style: Hashable, Sendable {
        case fill(FillRule)
        /// An index into `Scene.strokes`.
        case stroke(Int32)
    }

    package var outline: Outline
    /// From the outline's coordinates to the canvas. It is finite and has an inverse, and it scales a stroke too.
    package var transform: Transform
    package var paint: Paint
    /// Multiplies the paint's alpha.
    package var opacity: Double
    package var origin: SourceMark
    /// Kept apart from the outline, so that an animation can move the ends alone.
    package var trim: Trim?
    package var style: Style

    package init(
        outline: Outline, transform: Transform = .identity, paint: Paint, style: Style = .fill(.nonZero),
        opacity: Double = 1, trim: Trim? = nil, origin: SourceMark = SourceMark()
    ) {
        self.outline = outline
        self.transform = transform
        self.paint = paint
        self.style = style
        self.opacity = opacity
        self.trim = trim
        self.origin = origin
    }

    /// Whether two neighbours are paints on one shape.
    package func isSameShape(as other: ShapeNode) -> Bool {
        origin.site == other.origin.site && outline == other.outline && transform == other.transform
    }
}

package struct ImageNode: Hashable, Sendable {
    /// An index into `Scene.bitmaps`.
    package var bitmap: Int
    /// The part that shows, in the bitmap's pixels.
    package var crop: Rect
    /// From the bitmap's pixels to the canvas.
    package var transform: Transform
    package var opacity: Double
    package var origin: SourceMark

    package init(bitmap: Int, crop: Rect, transform: Transform, opacity: Double = 1, origin: SourceMark = SourceMark())
    {
        self.bitmap = bitmap
        self.crop = crop
        self.transform = transform
        self.opacity = opacity
        self.origin = origin
    }
}

/// One effect on the nodes that follow it. Lengths are in canvas units.
///
/// `clip`, the masks, `cutout`, `dissolve` and `warp` hold exactly two children, both `plain` groups. Every effect but `plain`, `id` and
/// `label` isolates its content, so a blend mode inside it does not reach what lies behind the group.
package struct GroupNode: Hashable, Sendable {
    package enum Effect: Hashable, Sendable {
        case plain
        /// An index into `Scene.strings`.
        case id(Int)
        /// An index into `Scene.strings`.
        case label(Int)
        case opacity(Double)
        case blend(BlendMode)
        /// The Gaussian's σ along each axis.
        case blur(sigma: Point)
        /// The content's alpha, blurred, moved and tinted, behind the content.
        case shadow(Color, sigma: Point, offset: Point)
        /// The second child, inside the first, which holds only opaque fills and no groups.
        case clip
        /// The second child times the alpha of the first.
        case mask
        /// The second child times the alpha and the luminance of the first.
        case luminanceMask
        /// (1 − progress) × first + progress × second, premultiplied, so that an opaque pair stays opaque.
        case dissolve(progress: Double)
        /// The second child times what the alpha of the first leaves free.
        case cutout
        /// An index into `Scene.colorFilters`.
        case recolor(Int)
        /// A blur of copies of what was drawn earlier, which are never picked.
        case backdrop(sigma: Point)
        /// The second child, seen through one of `Scene.projections`. The first is never drawn: it holds the same
        /// shapes as they are seen, for picking and measuring.
        case warp(Int)
    }

    package var effect: Effect
    /// How many of the following nodes lie inside, at any depth.
    package var descendants: Int
    package var origin: SourceMark

    package init(effect: Effect, descendants: Int = 0, origin: SourceMark = SourceMark()) {
        self.effect = effect
        self.descendants = descendants
        self.origin = origin
    }
}

extension SceneNode {
    /// The same node, as made at another place.
    package func made(at origin: SourceMark) -> SceneNode {
        switch self {
        case .shape(var shape):
            shape.origin = origin
            return .shape(shape)
        case .image(var image):
            image.origin = origin
            return .image(image)
        case .group(var group):
            group.origin = origin
            return .group(group)
        }
    }
}

extension GroupNode.Effect {
    /// Whether blend modes inside it stop at its edge.
    package var isolates: Bool {
        switch self {
        case .plain, .id, .label: false
        case .opacity, .blend, .blur, .shadow, .clip, .mask, .luminanceMask, .dissolve, .cutout, .recolor, .backdrop,
            .warp:
            true
        }
    }

    /// Whether it has two children, which are not simply drawn one over the other.
    package var isOfTwo: Bool {
        switch self {
        case .clip, .mask, .luminanceMask, .dissolve, .cutout, .warp: true
        case .plain, .id, .label, .opacity, .blend, .blur, .shadow, .recolor, .backdrop: false
        }
    }
}
