import ShapeGeometry
import ShapeScene
import ShapeSystem
import ShapeText

extension Layout {
    /// What the block makes of a piece is offered the piece's box, and centred on it.
    @inline(never) mutating func placePieces(
        _ unit: TextUnit, of use: TextUse, by block: BlockHandle, origin: SourceMark, _ context: Context
    ) throws {
        try meter.spend(Cost.glyph * (use.piece?.letters.count ?? use.block.object.letters.count), at: origin)
        let pieces: [TextPiece] = use.block.object.pieces(unit, in: use.piece)
        var whole: Context = context
        whole.transform = context.transform.translated(by: -use.box.origin)
        try labelling(use, origin: origin) { (layout: inout Layout) in
            // Neighbours that are given back as they were stay one shape, so that no seam shows where they join.
            var resting: TextPiece?
            for (index, piece) in pieces.enumerated() {
                let graphic: Graphic = try layout.remembered(
                    BlockResults.Key(block: block, size: .zero, part: index),
                    for: .piece(use.showing(piece), index: index, count: pieces.count), origin: origin)
                if let given = graphic.text?.value, given.piece == piece, given.block.object === use.block.object,
                    graphic.origin.site == origin.site
                {
                    resting = resting?.joined(with: piece) ?? piece
                    continue
                }
                try layout.draw(resting, of: use, origin: origin, whole)
                resting = nil
                try layout.place(graphic, on: piece, isRigid: unit == .letter, origin: origin, whole)
            }
            try layout.draw(resting, of: use, origin: origin, whole)
        }
    }

    private mutating func draw(_ piece: TextPiece?, of use: TextUse, origin: SourceMark, _ whole: Context) throws {
        guard let piece, mode != .survey else { return }
        var inner: Context = whole
        inner.transform = whole.transform.translated(by: piece.box.origin)
        try draw(use.showing(piece), origin: origin, inner)
    }

    /// On a path, a rigid piece takes along all that the block has made of it.
    private mutating func place(
        _ graphic: Graphic, on piece: TextPiece, isRigid: Bool, origin: SourceMark, _ whole: Context
    ) throws {
        var inner: Context = whole
        let outer: Bend? = bend
        if isRigid, let outer {
            try meter.spend(Cost.bentLetter, at: origin)
            (inner.transform, bend) = (outer.applied(to: whole.transform, around: piece.box.center), nil)
        }
        try placeMade(graphic, origin: origin) {
            try $0.place(graphic, offering: piece.box.size, centeredAt: piece.box.center, heading: nil, inner)
        }
        bend = outer
    }
}
