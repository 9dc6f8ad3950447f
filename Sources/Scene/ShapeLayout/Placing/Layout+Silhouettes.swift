import ShapeGeometry
import ShapeScene
import ShapeSystem

/// One outline of a graphic, in the coordinates of the box that it was placed in.
struct Silhouette {
    var path: Path
    /// The nodes that paint it.
    var looks: [ShapeNode]
}

extension Layout {
    /// The outlines of a graphic that is centred in a box. Without `paintsBare`, one that has no paint has no looks.
    mutating func silhouettes(of graphic: Graphic, offering offer: Size, in box: Size, paintsBare: Bool = true) throws
        -> [Silhouette]
    {
        let first: Int = scene.nodes.count
        let outer: (Mode, Bool, Bool, Bend?) = (mode, marksBare, wantsEdges, bend)
        (mode, marksBare, wantsEdges, bend) = (.silhouette, !paintsBare, true, nil)
        try withoutAnchors { try $0.place(graphic, offering: offer, in: box, $0.unpainted(Context())) }
        (mode, marksBare, wantsEdges, bend) = outer
        var found: [Silhouette] = []
        var previous: ShapeNode?
        var points: Int = 0
        for case .shape(let node) in Array(scene.nodes[first...]) {
            if previous?.isSameShape(as: node) != true {
                let part: Path = try path(
                    of: node.outline, trim: node.trim, cost: Cost.copiedPoint, origin: node.origin
                ).applying(node.transform)
                guard part.points.allSatisfy(\.isFinite) else { throw LayoutError.tooLarge(at: node.origin) }
                points += part.points.count
                try meter.requireRoom(for: points * Cost.workingPointBytes, at: node.origin)
                found.append(Silhouette(path: part, looks: []))
            }
            if paintsBare || node.opacity != ShapeNode.bareMark { found[found.count - 1].looks.append(node) }
            previous = node
        }
        scene.nodes.removeSubrange(first...)
        return found
    }

    /// All of them as one path, and the nodes that paint the first. With `windsHoles`, the holes of even-odd fills run
    /// backward, so that they are holes by either rule.
    mutating func outline(of graphic: Graphic, offering offer: Size, in box: Size, windsHoles: Bool = false) throws -> (
        path: Path, paints: [ShapeNode]
    ) {
        let parts: [Silhouette] = try silhouettes(of: graphic, offering: offer, in: box)
        var whole: Path = Path()
        for part in parts {
            whole.append(
                windsHoles && part.looks.contains { $0.fillRule == .evenOdd } ? part.path.woundByNesting() : part.path)
        }
        return (whole, parts.first?.looks ?? [])
    }
}

extension ShapeNode {
    /// The opacity of a node that stands for a shape with no paint, while `Layout.marksBare` holds. No scene keeps one.
    static var bareMark: Double { -1 }
}
