import ShapeGeometry

/// Vector graphics from a file, as a tree that never changes. Frames and threads share it, and it shares its branches.
package final class Artwork: Sendable {
    /// Lengths are in the artwork's own coordinates.
    package enum Effect: Sendable {
        case opacity(Double)
        case blend(BlendMode)
        case blur(sigma: Point)
        case shadow(Color, sigma: Point, offset: Point)
        case recolor(ColorMatrix)
    }

    package enum Masking: Sendable {
        /// The mask holds only shapes, of whose paints only the area counts.
        case clip
        case alpha, luminance
    }

    package enum Kind: Sendable {
        case shape(ArtShape)
        /// In its pixels.
        case image(Bitmap)
        /// Elements of the file.
        case group([Artwork])
        /// The pieces of one element.
        case layers([Artwork])
        case transformed(Artwork, Transform)
        case effect(Artwork, Effect)
        case masked(Artwork, by: Artwork, Masking)
        /// It is drawn as the first, and measured, combined and morphed as the second.
        case dressed(Artwork, geometry: Artwork)
        /// Paints and trims from outside do not reach it.
        case sealed(Artwork)
    }

    package let kind: Kind
    /// Around its outlines.
    package let bounds: Rect
    /// Around all that it may paint.
    package let reach: Rect
    /// Whether it covers fully whatever it covers, but for its edges.
    package let isOpaque: Bool
    /// Whether it holds a blend mode, and so must be kept from what lies behind it.
    package let blends: Bool

    package init(_ kind: Kind) {
        self.kind = kind
        switch kind {
        case .shape(let shape):
            bounds = shape.bounds
            reach = shape.paints.isEmpty ? .null : shape.bounds.expanded(x: shape.reach, y: shape.reach)
            (isOpaque, blends) = (shape.paints.allSatisfy(\.isOpaque), false)
        case .image(let bitmap):
            bounds = Rect(size: Size(Double(bitmap.width), Double(bitmap.height)))
            (reach, isOpaque, blends) = (bounds, false, false)
        case .group(let children), .layers(let children):
            bounds = children.reduce(.null) { $0.union($1.bounds) }
            reach = children.reduce(.null) { $0.union($1.reach) }
            (isOpaque, blends) = (children.allSatisfy(\.isOpaque), children.contains(where: \.blends))
        case .transformed(let content, let transform):
            (bounds, reach) = (transform.apply(content.bounds), transform.apply(content.reach))
            (isOpaque, blends) = (content.isOpaque, content.blends)
        case .effect(let content, let effect):
            (bounds, reach) = (content.bounds, effect.reach(around: content.reach))
            if case .blend = effect {
                (isOpaque, blends) = (content.isOpaque, true)
            } else {
                (isOpaque, blends) = (false, false)
            }
        case .masked(let content, let mask, let masking):
            (bounds, reach) = (content.bounds, content.reach.intersection(mask.reach))
            (isOpaque, blends) = (content.isOpaque && masking == .clip, false)
        case .dressed(let look, let geometry):
            (bounds, reach, isOpaque, blends) = (geometry.bounds, look.reach, look.isOpaque, look.blends)
        case .sealed(let content):
            (bounds, reach, isOpaque, blends) = (content.bounds, content.reach, content.isOpaque, content.blends)
        }
    }

    package func transformed(by transform: Transform) -> Artwork {
        transform == .identity ? self : Artwork(.transformed(self, transform))
    }

    package func with(_ effect: Effect) -> Artwork { Artwork(.effect(self, effect)) }

    package func masked(by mask: Artwork, _ masking: Masking) -> Artwork { Artwork(.masked(self, by: mask, masking)) }

    package func standing(for geometry: Artwork) -> Artwork { Artwork(.dressed(self, geometry: geometry)) }

    /// It stays as it is if it lies inside anyway.
    package func clipped(to window: Rect) -> Artwork {
        let roomy: Rect = window.expanded(x: window.width * 1e-4, y: window.height * 1e-4)
        return reach.isNull || roomy.contains(reach) ? self : masked(by: .rectangle(window, .black), .clip)
    }

    package static func rectangle(_ rect: Rect, _ color: Color) -> Artwork {
        var path: Path = Path()
        if rect.hasArea { path.addRectangle(rect) }
        return Artwork(.shape(ArtShape(path, paints: [ArtPaint(.color(color), .fill(.nonZero))])))
    }
}

extension Artwork.Effect {
    fileprivate func reach(around ink: Rect) -> Rect {
        switch self {
        case .opacity, .blend, .recolor: ink
        case .blur(let sigma): ink.expanded(x: 2 * sigma.x, y: 2 * sigma.y)
        case .shadow(_, let sigma, let offset):
            ink.union(Transform.translation(offset).apply(ink.expanded(x: 2 * sigma.x, y: 2 * sigma.y)))
        }
    }
}
