import ShapeGeometry
import ShapeScene

extension Importer {
    func markers(on path: Path, _ element: Element, _ style: Style) throws(SVGProblem) -> Artwork? {
        let markers: [Element?] = [Property.markerStart, .markerMid, .markerEnd].map {
            target(style[$0]?.link?.target, among: ["marker"], from: element)
        }
        guard markers.contains(where: { $0 != nil }), ["path", "line", "polyline", "polygon"].contains(element.name)
        else { return nil }
        try account.spend(32 * path.points.count, on: element)
        let vertices: [Vertex] = path.vertices
        var placed: [Artwork] = []
        for (role, marker) in markers.enumerated() {
            guard let marker, let artwork = try artwork(of: marker, on: style) else { continue }
            let chosen: ArraySlice<Vertex> =
                role == 0 ? vertices.prefix(1) : role == 1 ? vertices.dropFirst().dropLast() : vertices.suffix(1)
            try account.count(chosen.count, on: element)
            var scanner: ValueScanner = ValueScanner(marker["orient"] ?? "0")
            let fixed: Double? = scanner.angle()
            let turn: Double = role == 0 && marker["orient"] == "auto-start-reverse" ? .pi : 0
            placed += chosen.map {
                artwork.transformed(by: .translation($0.point) * .rotation(fixed ?? $0.angle + turn))
            }
        }
        return placed.isEmpty ? nil : Artwork(.layers(placed)).standing(for: Artwork(.layers([])))
    }

    /// With the point that it is placed by at the origin.
    private func artwork(of marker: Element, on host: Style) throws(SVGProblem) -> Artwork? {
        try entering(marker) { () throws(SVGProblem) in
            var style: Style = try ownStyle(of: marker, viewport: host.viewport)
            let box: Rect = Rect(size: Size(style.x(marker["markerWidth"]) ?? 3, style.y(marker["markerHeight"]) ?? 3))
            style.context = (host[.fill], host[.stroke] ?? "none")
            style.viewport = marker.viewBox?.size ?? box.size
            guard box.hasArea, let content = try group(of: marker, style) else { return nil }
            let fit: Transform =
                marker.viewBox.map { Transform(fitting: $0, into: box, marker["preserveAspectRatio"]) } ?? .identity
            let fitted: Artwork = content.transformed(by: fit)
            let scale: Double = marker["markerUnits"] == "userSpaceOnUse" ? 1 : host.length(host[.strokeWidth]) ?? 1
            return (style.clipsOverflow ? fitted.clipped(to: box) : fitted)
                .transformed(
                    by: Transform.scale(scale, scale).translated(
                        by: -fit.apply(style.point(marker["refX"], marker["refY"]))))
        }
    }
}

private struct Vertex {
    let point: Point
    var arriving: Point?
    var leaving: Point?

    /// Halfway between the two directions.
    var angle: Double { (((arriving ?? .zero) + (leaving ?? .zero)).direction ?? arriving ?? Point(1, 0)).angle }
}

extension Path {
    fileprivate var vertices: [Vertex] {
        var vertices: [Vertex] = []
        var first: Int = 0
        func add(_ curve: Cubic) {
            vertices[vertices.count - 1].leaving = curve.tangent(at: 0)
            vertices.append(
                Vertex(point: curve.end, arriving: curve.tangent(at: 1) ?? vertices[vertices.count - 1].arriving))
        }
        forEachSegment { (segment: Segment) in
            switch segment {
            case .move(let point):
                first = vertices.count
                vertices.append(Vertex(point: point))
            case .line(let start, let end): add(Cubic(lineFrom: start, to: end))
            case .curve(let curve): add(curve)
            case .close(let start, let end):
                add(Cubic(lineFrom: start, to: end))
                vertices[first].arriving = vertices[vertices.count - 1].arriving
                vertices[vertices.count - 1].leaving = vertices[first].leaving
            }
        }
        return vertices
    }
}
