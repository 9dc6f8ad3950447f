import ShapeGeometry
import ShapeScene

/// All of a pose that cannot move. Each case lists its channels, where a transform takes four.
enum LottiePart: Hashable, Sendable {
    /// The transform, and then those of the outline, the trim, the paint and the pen.
    case shape(ShapeForm)
    /// The transform, the opacity, and the corners of the crop if it has one.
    case image(LottieImage, isCropped: Bool)
    case group(name: String?)
    /// The opacity.
    case opacity
    case blend(BlendMode)
    /// σ.
    case blur
    /// The colour, its opacity, the direction, the distance, and σ.
    case shadow
    /// It has two children: the matte, and the content.
    case matte(isInverted: Bool)
}

struct ShapeForm: Hashable, Sendable {
    enum Outline: Hashable {
        /// The size.
        case ellipse
        /// The size and the corner.
        case rectangle
        /// For each contour: the place and the two tangents of each vertex.
        case contours(areClosed: [Bool])
    }

    enum Paint: Hashable {
        /// The colour and the opacity.
        case color
        /// The start, the end, the stops and the opacity.
        case gradient(isRadial: Bool, stops: Int)
    }

    enum Style: Hashable {
        case fill(FillRule)
        /// The width, and with dashes each length and the phase.
        case stroke(cap: LineCap, join: LineJoin, miterLimit: Double, dashes: Int)
    }

    var outline: Outline = .ellipse
    /// The end and the offset.
    var isTrimmed: Bool = false
    var paint: Paint = .color
    var style: Style = .fill(.nonZero)
}

struct LottieImage: Hashable, Sendable {
    let bitmap: Bitmap

    static func == (a: LottieImage, b: LottieImage) -> Bool { a.bitmap.key == b.bitmap.key }

    func hash(into hasher: inout Hasher) { hasher.combine(bitmap.key) }
}
