import ShapeGeometry
import ShapeScene
import ShapeSystem

/// A drawing, or one part of it, and how it meets its box.
package struct ArtworkUse: BitwiseCopyable {
    let drawing: Kept<Drawing>
    /// What of the drawing's own box is shown.
    let view: Rect
    let fit: ImageFit
    /// All its colours are left to the outside.
    let isTemplate: Bool
    /// An index into its parts, and the size of the box that the whole was fitted to.
    var part: (index: Int, whole: Size)?

    package init(_ drawing: Kept<Drawing>, crop: Rect?, fit: ImageFit, isTemplate: Bool = false) {
        self.isTemplate = isTemplate
        self.drawing = drawing
        view = crop ?? Rect(size: drawing.object.size)
        self.fit = fit
    }

    var partCount: Int { drawing.object.parts.count }

    /// The box of a part's outlines, within that of the whole.
    func box(ofPart index: Int, in whole: Size) -> Rect {
        let box: Rect = fit.transform(from: view, into: whole).apply(drawing.object.parts[index].bounds)
        return box.isNull ? Rect(size: .zero) : box
    }
}

extension Graphic {
    /// Nil unless it is a whole drawing, with no modifier.
    package var wholeArtwork: Stored<ArtworkUse>? {
        if case .artwork(let use) = kind, use.value.part == nil { use } else { nil }
    }
}
