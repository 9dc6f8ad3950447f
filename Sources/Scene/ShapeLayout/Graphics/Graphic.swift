import ShapeBooleans
import ShapeGeometry
import ShapeScene
import ShapeSystem
import ShapeText

/// Something to draw, before it has a place. Graphics never change, share their parts and live in an arena.
package struct Graphic: BitwiseCopyable {
    package static let deepestNesting: Int = 1_024

    /// What placing one graphic may take. A graphic that holds another many times over is refused when it is made.
    private static let bytesPerPart: Int = 128

    package enum Kind: BitwiseCopyable {
        case figure(Figure)
        case text(Stored<TextUse>)
        /// The block is given each letter, word or line.
        case pieces(Stored<TextUse>, TextUnit, BlockHandle)
        /// With a crop, in its pixels.
        case image(Kept<Bitmap>, ImageFit, crop: Stored<Rect>?)
        case artwork(Stored<ArtworkUse>)
        /// The block is given each part of a drawing, once their sizes are known.
        case parts(Stored<ArtworkUse>, BlockHandle)
        /// The block is given the box.
        case reader(BlockHandle)
        case pixels(Stored<PixelField>)
        case boolean(BooleanOperation, Graphic, Graphic)
        case strokeOutline(Graphic, Stored<StrokeRecipe>)
        case spacer
        case morph(Graphic, Graphic, progress: Double)
        case transition(Graphic, Graphic, progress: Double)
        case layers(ArenaArray<Graphic>, alignment: Point)
        case table(Stored<CellTable>)
        case ring(ArenaArray<Graphic>, Stored<Ring>)
        case modified(Graphic, Modifier)
    }

    package struct Record: BitwiseCopyable {
        let kind: Kind
        let sizing: Sizing
        let origin: SourceMark
        /// With the graphic itself.
        let parts: Parts
    }

    package let record: Stored<Record>

    package init(record: Stored<Record>) { self.record = record }

    init(_ kind: Kind, _ sizing: Sizing, parts: Parts, origin: SourceMark, in arena: Arena) throws {
        guard parts.depth < Graphic.deepestNesting else {
            throw LayoutError.tooDeep(
                at: origin, hint: "draw side by side in one 'zstack', instead of wrapping again and again")
        }
        guard parts.weight < arena.limit / Graphic.bytesPerPart else { throw LimitError(.memory, at: origin) }
        guard (sizing.minimum.width + sizing.minimum.height).isFinite else { throw LayoutError.tooLarge(at: origin) }
        record = try Stored(Record(kind: kind, sizing: sizing, origin: origin, parts: parts.wrapped), in: arena)
    }

    var kind: Kind { record.value.kind }
    var sizing: Sizing { record.value.sizing }
    package var origin: SourceMark { record.value.origin }

    package func size(offered offer: Size) -> Size { sizing.size(for: offer) }

    /// The same modifiers around another graphic. Nil if `replace` refuses the one that they are around now.
    package func replacingCore(in arena: Arena, _ replace: (Graphic) throws -> Graphic?) throws -> Graphic? {
        guard case .modified(let content, let modifier) = kind else { return try replace(self) }
        return try content.replacingCore(in: arena, replace)?.modified(by: modifier, origin: origin, in: arena)
    }
}
