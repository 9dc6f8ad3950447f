import ShapeGeometry
import ShapeScene

extension Importer {
    /// Gives an element's content its filter, its clip, its mask, its opacity, its blend mode and its transform, in that order.
    func decorated(_ content: Artwork, _ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        var artwork: Artwork? = isInClip ? content : try filtered(content, element, style)
        artwork = try clipped(artwork, bounds: content.bounds, element, style)
        if !isInClip {
            artwork = try masked(artwork, bounds: content.bounds, element, style)
            if style.share(.opacity) < 1 || (style[.isolation] == "isolate" && content.blends) {
                artwork = artwork?.with(.opacity(style.share(.opacity)))
            }
            if let mode = style[.blendMode].flatMap(BlendMode.init(css:)), mode != .normal {
                artwork = artwork?.with(.blend(mode))
            }
        }
        return element.name == "symbol"
            ? artwork : artwork?.transformed(by: transform(in: style, bounds: content.bounds))
    }

    private func transform(in style: Style, bounds: Rect) -> Transform {
        guard let transform = style[.transform].flatMap(Transform.init(svg:)) else { return .identity }
        let box: Rect = style[.transformBox] == "fill-box" && !bounds.isNull ? bounds : Rect(size: style.viewport)
        var words: [String] =
            style[.transformOrigin]?.split(whereSeparator: \.isWhitespace).map(String.init) ?? ["0", "0"]
        words += ["center", "center"]
        if ["top", "bottom"].contains(words[0]) || ["left", "right"].contains(words[1]) { words.swapAt(0, 1) }
        let shares: [String: String] = ["left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"]
        let pivot: Point = Point(
            style.length(shares[words[0]] ?? words[0], of: box.width) ?? 0,
            style.length(shares[words[1]] ?? words[1], of: box.height) ?? 0)
        return transform.about(box.origin + pivot)
    }

    private func clipped(_ content: Artwork?, bounds: Rect, _ element: Element, _ outer: Style) throws(SVGProblem)
        -> Artwork?
    {
        guard let content, let clip = target(outer[.clipPath]?.link?.target, among: ["clipPath"], from: element) else {
            return content
        }
        guard !active.contains(clip.index) else { return try entering(clip) { nil } ?? content }
        return try entering(clip) { () throws(SVGProblem) in
            let style: Style = try ownStyle(of: clip, viewport: outer.viewport)
            let wasInClip: Bool = isInClip
            isInClip = true
            let shapes: Artwork? = try group(of: clip, style)
            isInClip = wasInClip
            let isRelative: Bool = clip["clipPathUnits"] == "objectBoundingBox"
            guard let shapes, !isRelative || bounds.hasArea else { return nil }
            let area: Artwork = shapes.transformed(
                by: transform(in: style, bounds: bounds) * (isRelative ? Transform(onto: bounds) : .identity))
            return try clipped(
                content.masked(by: area, area.holdsOnlyShapes ? .clip : .alpha), bounds: bounds, clip, style)
        }
    }

    private func masked(_ content: Artwork?, bounds: Rect, _ element: Element, _ outer: Style) throws(SVGProblem)
        -> Artwork?
    {
        guard let content, let mask = target(outer[.mask]?.link?.target, among: ["mask"], from: element) else {
            return content
        }
        guard !active.contains(mask.index) else { return try entering(mask) { nil } ?? content }
        return try entering(mask) { () throws(SVGProblem) in
            let style: Style = try ownStyle(of: mask, viewport: outer.viewport)
            let window: Rect = region([mask], units: "maskUnits", fallback: ("-10%", "120%"), of: bounds, style)
            let isRelative: Bool = mask["maskContentUnits"] == "objectBoundingBox"
            guard window.hasArea, !isRelative || bounds.hasArea, let shapes = try group(of: mask, style) else {
                return nil
            }
            let cover: Artwork = shapes.transformed(by: isRelative ? Transform(onto: bounds) : .identity).clipped(
                to: window)
            return try masked(
                content.masked(by: cover, style[.maskType] == "alpha" ? .alpha : .luminance), bounds: bounds, mask,
                style)
        }
    }
}

extension Artwork {
    fileprivate var holdsOnlyShapes: Bool {
        switch kind {
        case .shape: true
        case .group(let children), .layers(let children): children.allSatisfy(\.holdsOnlyShapes)
        case .transformed(let content, _): content.holdsOnlyShapes
        case .image, .effect, .masked, .dressed, .sealed: false
        }
    }
}
