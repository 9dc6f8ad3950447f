import ShapeGeometry
import ShapeScene

extension SVGBuilder {
    /// A trimmed stroke as one dash on the whole outline, so that only the dash moves. Nil if that would look different.
    func dashed(_ shape: ShapeNode, region: Rect) throws(LimitError) -> SVGElement? {
        guard let trim = shape.trim, trim.from < trim.to, stroke(of: shape)?.dashes.isEmpty == true else { return nil }
        try meter.requireRoom(for: scene.pointCount(of: shape.outline) * Cost.measuredPointBytes, at: shape.origin)
        var whole: Path = Path()
        scene.append(shape.outline, to: &whole)
        let measure: PathMeasure = PathMeasure(whole)
        let local: Precision = canvas.inside(shape.transform)
        guard measure.length > 0, measure.length < 50 * local.farthest, whole.controlBounds.extent < local.farthest
        else { return nil }
        var untrimmed: ShapeNode = shape
        untrimmed.trim = nil
        let parts: [Path] = whole.subpaths
        var element: SVGElement
        if parts.count == 1 {
            // SVG starts a round rectangle elsewhere, so only an ellipse keeps its own element.
            element = Self.path(whole, local)
            switch shape.outline {
            case .ellipse: element = primitive(untrimmed, at: .zero, isDashed: true, local) ?? element
            case .rectangle, .path, .glyphs: break
            }
            guard Self.dash(&element, trim, length: measure.length, isLoop: measure.isLoop, local) else { return nil }
        } else {
            // Dashes start anew in each subpath, so each is an element. They are opaque, and fade as one layer.
            guard let color = shape.paint.plainColor else { return nil }
            untrimmed.paint = .color(Color(rgba: color.rgba | 255))
            untrimmed.opacity = 1
            element = SVGElement(.g, [.opacity: .opacity(color.alpha * shape.opacity)])
            var start: Double = 0
            for (index, part) in parts.enumerated() {
                let length: Double = part.length
                defer { start += length }
                let own: Trim = Trim(
                    from: (trim.from * measure.length - start) / length, to: (trim.to * measure.length - start) / length
                )
                var child: SVGElement = Self.path(part, local)
                child.place = (Int32(index), Int32(index))
                if length > 0, Self.dash(&child, own, length: length, isLoop: false, local) {
                    element.children.append(child)
                }
            }
        }
        element.add([.transform: canvas.transform(shape.transform, extent: extent(of: shape)), .fill: .text("none")])
        element.origin = shape.origin
        var placed: PlacedOutline = PlacedOutline(element: element, toElement: .identity, toCanvas: shape.transform)
        try paint(&placed, as: untrimmed, region: region)
        return placed.element
    }

    private static func path(_ path: Path, _ local: Precision) -> SVGElement {
        SVGElement(.path, [.d: .path(path, decimals: local.decimals + 1)])
    }

    /// False if nothing is left of the outline.
    private static func dash(
        _ element: inout SVGElement, _ trim: Trim, length: Double, isLoop: Bool, _ local: Precision
    )
        -> Bool
    {
        let turns: Double = isLoop ? trim.from.rounded(.down) : 0
        let from: Double = max(trim.from - turns, 0)
        let to: Double = isLoop ? trim.to - turns : min(trim.to, 1)
        guard to - from < 1 - 1e-12 else { return true }
        guard (to - from) * length * local.pixelsPerUnit > 0.01 else { return false }
        // Unless it must come round again, the dash repeats well past the end, however a viewer measures.
        element.wraps = to > 1 + 1e-12
        let period: Double = element.wraps ? length : 2 * length
        let dash: Double = (to - from) * length
        element.add([
            .pathLength: local.number(length), .dashArray: .numbers([dash, period - dash], decimals: local.decimals),
            .dashOffset: local.offset(-from * length),
        ])
        return true
    }
}
