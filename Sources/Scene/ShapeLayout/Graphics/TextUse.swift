import ShapeGeometry
import ShapeSystem
import ShapeText

/// A span's own paint, and the box in which a gradient lies.
typealias SpanPaint = (brush: Brush, box: Rect)

/// A block of text, or one piece of it.
package struct TextUse: BitwiseCopyable {
    let block: Kept<TextBlock>
    let string: ArenaArray<UInt8>
    /// By span, its own paint. It is empty if no span has one.
    let brushes: ArenaArray<Brush?>
    var piece: TextPiece?

    package init(_ block: Kept<TextBlock>, string: ArenaArray<UInt8>, brushes: ArenaArray<Brush?>) {
        self.block = block
        self.string = string
        self.brushes = brushes
    }

    /// Within the whole block.
    var box: Rect { piece?.box ?? Rect(size: block.object.size) }

    var sizing: Sizing {
        var sizing: Sizing = Sizing(width: box.width, height: box.height)
        sizing.baseline = (piece?.baseline ?? block.object.firstBaseline) - box.minY
        return sizing
    }

    func showing(_ piece: TextPiece) -> TextUse {
        var use: TextUse = self
        use.piece = piece
        return use
    }

    func paint(of span: Int) -> SpanPaint? { brushes[span].map { ($0, block.object.spanBoxes[span]) } }

    /// The span if it has its own paint, so that neighbours with none count as one.
    func paintedSpan(_ span: Int) -> Int? { brushes.isEmpty || brushes[span] == nil ? nil : span }
}

extension Graphic {
    /// Nil unless it is text with no modifier.
    package var text: Stored<TextUse>? { if case .text(let use) = kind { use } else { nil } }

    /// Whether it draws only text, which can follow a path letter by letter.
    package var isBendable: Bool {
        if case .pieces = kind { return true }
        guard case .modified(let content, let modifier) = kind else { return text != nil }
        switch modifier {
        case .fill, .stroke, .trim, .inset, .frame, .padding, .offset, .transform, .effect: return content.isBendable
        case .arrow, .position, .along, .onPath, .tight, .viewBox, .background, .overlay, .annotated, .clip, .mask,
            .matched, .turn, .glass:
            return false
        }
    }
}
