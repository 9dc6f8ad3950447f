import ShapeGeometry
import ShapeScene
import ShapeSystem

/// One change to a graphic. Anchors and alignments are unit points.
package enum Modifier: BitwiseCopyable {
    case fill(Brush, FillRule)
    case stroke(Brush, Stored<StrokeRecipe>)
    case trim(Trim)
    case inset(Double)
    case arrow(Arrow)

    /// A side that is negative is left to the content.
    case frame(Size, alignment: Point)
    case padding(topLeft: Point, bottomRight: Point)
    case position(Point, anchor: Point)
    case along(Graphic, progress: Double, orients: Bool)
    /// The share `anchor` of the text's width lies at the progress.
    case onPath(Graphic, progress: Double, anchor: Double)
    /// The box of the content's outlines, when it is offered the canvas and centred on it.
    case tight(Stored<Rect>)
    /// This box of the content's own coordinates is fitted into the one offered.
    case viewBox(Stored<Rect>)
    case offset(Point)
    case transform(Stored<Transform>, anchor: Point)
    case turn(Stored<Turn>)

    case effect(Effect)
    case background(Graphic, alignment: Point)
    case overlay(Graphic, alignment: Point)
    /// A background or an overlay whose block is given the box, and those of the ids in the content.
    case annotated(BlockHandle, alignment: Point, isBehind: Bool)
    case clip(Graphic)
    case mask(Graphic)
    /// What lies behind the graphic's shapes, blurred by this σ.
    case glass(Graphic, radius: Double)
    /// The key is the id and its namespace, as a message shows them.
    case matched(key: ArenaArray<UInt8>)
}

package struct Arrow: BitwiseCopyable {
    var atStart: Bool
    var atEnd: Bool
    /// The length of a head. Nil follows the stroke's width.
    var size: Double?

    package init(atStart: Bool, atEnd: Bool, size: Double?) {
        self.atStart = atStart
        self.atEnd = atEnd
        self.size = size
    }
}

/// A turn out of the plane.
package struct Turn: BitwiseCopyable {
    let radians: Double
    /// Of length 1.
    let axis: (x: Double, y: Double, z: Double)
    let anchor: Point
    /// The longer side of the box, over the distance to the eye.
    let perspective: Double

    package init(radians: Double, axis: SIMD3<Double>, anchor: Point, perspective: Double) {
        self.radians = radians
        self.axis = (axis.x, axis.y, axis.z)
        self.anchor = anchor
        self.perspective = perspective
    }
}

package enum Effect: BitwiseCopyable {
    case opacity(Double)
    case blend(BlendMode)
    case blur(Double)
    case shadow(Stored<Color>, radius: Double, offset: Point)
    /// The 20 numbers of a `ColorMatrix`.
    case colorMatrix(ArenaArray<Double>)
    case threshold(Double)
    case id(ArenaArray<UInt8>)
    case label(ArenaArray<UInt8>)
}

extension Graphic {
    package func modified(by modifier: Modifier, origin: SourceMark, in arena: Arena) throws -> Graphic {
        var parts: Parts = Parts()
        parts.add(self)
        var result: Sizing = sizing
        switch modifier {
        case .frame(let size, let alignment):
            result = Sizing(
                horizontal: size.width < 0 ? sizing.horizontal : AxisSizing(minimum: size.width),
                vertical: size.height < 0 ? sizing.vertical : AxisSizing(minimum: size.height))
            result.adoptBaseline(of: sizing, alignment: alignment.y)
        case .padding(let topLeft, let bottomRight):
            let extra: Point = topLeft + bottomRight
            result.minimum = Size(max(0, result.minimum.width + extra.x), max(0, result.minimum.height + extra.y))
            result.baseline += topLeft.y
        case .position, .viewBox: result = .flexible
        case .tight(let box): result = Sizing(width: box.value.width, height: box.value.height)
        case .along(let guide, _, _), .onPath(let guide, _, _):
            result = .flexible
            parts.add(guide, isDrawn: false)
        case .background(let other, _), .overlay(let other, _): parts.add(other)
        case .clip(let other), .mask(let other), .glass(let other, _): parts.add(other, isDrawn: false)
        case .matched: parts.hasMatch = true
        case .fill, .stroke, .trim, .inset, .arrow, .offset, .transform, .turn, .effect, .annotated: break
        }
        return try Graphic(.modified(self, modifier), result, parts: parts, origin: origin, in: arena)
    }
}
