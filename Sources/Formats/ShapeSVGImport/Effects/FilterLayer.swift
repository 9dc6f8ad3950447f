import ShapeGeometry
import ShapeScene

/// A filter's result is a stack of these: copies of the element that are tinted, blurred and moved, and floods of colour.
/// That is what editors' blurs and shadows come down to, and all of it stays vector.
struct FilterLayer {
    /// It fills the filter's region with its tint.
    var isFlood: Bool = false
    /// Nil keeps the element's own colours.
    var tint: Color?
    var opacity: Double = 1
    var sigma: Point = .zero
    var offset: Point = .zero
    /// How far the copy grows on each side.
    var spread: Point = .zero
    /// It is hidden where the element itself lies.
    var isCutOut: Bool = false
    /// It shows on the element, where the copy does not lie: an inner shadow.
    var isInner: Bool = false

    /// Whether it has the element's own outline, in its own place.
    var isInPlace: Bool { !isFlood && sigma == .zero && offset == .zero && spread == .zero && !isCutOut && !isInner }

    var isPlain: Bool { isInPlace && tint == nil && opacity == 1 }

    func blurred(by more: Point) -> FilterLayer {
        var layer: FilterLayer = self
        layer.sigma = Point(Point(sigma.x, more.x).length, Point(sigma.y, more.y).length)
        return layer
    }

    /// `isCovered` says that the element itself is drawn above it.
    fileprivate func artwork(of content: Artwork, region: Rect, isCovered: Bool) -> Artwork {
        guard !isFlood else { return Artwork(.sealed(.rectangle(region, (tint ?? .black).opacity(opacity)))) }
        if isInner {
            let copy: Artwork = FilterLayer(tint: .black, sigma: sigma, offset: offset, spread: spread)
                .artwork(of: content, region: region, isCovered: false)
            return content.tinted((tint ?? .black).opacity(opacity))
                .masked(by: Artwork(.layers([.rectangle(region, Color(rgba: .max)), copy])), .luminance)
        }
        var copy: Artwork = content
        if spread != .zero, content.bounds.hasArea {
            let growth: Transform = .scale(
                max(0, 1 + 2 * spread.x / content.bounds.width), max(0, 1 + 2 * spread.y / content.bounds.height))
            copy = copy.transformed(by: growth.about(content.bounds.center))
        }
        if let tint {
            copy = copy.tinted(tint.opacity(opacity))
        } else if opacity < 1 {
            copy = copy.with(.opacity(opacity))
        }
        if sigma != .zero { copy = copy.with(.blur(sigma: sigma)) }
        copy = copy.transformed(by: .translation(offset))
        guard isCutOut, !(isCovered && content.isOpaque) else { return copy }
        return copy.masked(
            by: Artwork(.layers([.rectangle(region, Color(rgba: .max)), content.tinted(.black)])), .luminance)
    }
}

extension [FilterLayer] {
    func artwork(of content: Artwork, region: Rect) -> Artwork {
        let isCovered: Bool = last?.isPlain == true
        if count == 2, isCovered, let tint = self[0].tint, !self[0].isFlood, !self[0].isInner, self[0].spread == .zero,
            !self[0].isCutOut || content.isOpaque
        {
            return content.with(.shadow(tint.opacity(self[0].opacity), sigma: self[0].sigma, offset: self[0].offset))
        }
        return Artwork(.layers(map { $0.artwork(of: content, region: region, isCovered: isCovered) })).standing(
            for: content)
    }
}

extension Artwork {
    fileprivate func tinted(_ color: Color) -> Artwork {
        Artwork(.sealed(.rectangle(reach.expanded(x: reach.width / 8, y: reach.height / 8), color))).masked(
            by: self, .alpha)
    }
}
