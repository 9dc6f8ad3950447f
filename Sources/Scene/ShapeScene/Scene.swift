import ShapeGeometry

/// One frame, fully resolved: all that a back end sees.
///
/// Nodes point into pools by index. A worker refills one scene for frame after frame, so drawing allocates nothing
/// once the pools have grown. Numbers are finite, but may be as large or as small as a `Double` allows.
package struct Scene: Sendable {
    package var size: Size
    package var background: Color
    package var title: String?
    /// Depth first, back to front.
    package var nodes: [SceneNode] = []

    package private(set) var paths: Path = Path()
    package var strokes: [Stroke] = []
    package var dashes: [Double] = []
    package var gradients: [Gradient] = []
    package var stops: [GradientStop] = []
    package var glyphs: [PlacedGlyph] = []
    package var strings: [String] = []
    package var bitmaps: [Bitmap] = []
    package var colorFilters: [ColorFilter] = []
    package var projections: [Projection] = []
    package var shaders: [any PixelShader] = []
    /// Empty unless the layout was asked to note them.
    package var letters: [PlacedLetter] = []

    package init(size: Size = .zero, background: Color = .clear, title: String? = nil) {
        self.size = size
        self.background = background
        self.title = title
    }

    /// Empties the scene and keeps its storage.
    package mutating func removeAll() {
        nodes.removeAll(keepingCapacity: true)
        paths.removeAll()
        strokes.removeAll(keepingCapacity: true)
        dashes.removeAll(keepingCapacity: true)
        gradients.removeAll(keepingCapacity: true)
        stops.removeAll(keepingCapacity: true)
        glyphs.removeAll(keepingCapacity: true)
        strings.removeAll(keepingCapacity: true)
        bitmaps.removeAll(keepingCapacity: true)
        colorFilters.removeAll(keepingCapacity: true)
        projections.removeAll(keepingCapacity: true)
        shaders.removeAll(keepingCapacity: true)
        letters.removeAll()
    }

    /// Whether some node may take away from what lies behind it, the background included.
    package var erases: Bool {
        nodes.contains { if case .group(let group) = $0 { group.effect == .blend(.destinationOut) } else { false } }
    }

    /// The background as a shape, which reaches past the canvas to cover `area`.
    package func backgroundShape(covering area: Rect, origin: SourceMark) -> ShapeNode {
        ShapeNode(
            outline: .rectangle(area.size, corner: 0), transform: .translation(area.center), paint: .color(background),
            origin: origin)
    }

    package mutating func store(_ path: Path) -> StoredPath {
        let firstVerb: Int32 = Int32(paths.verbs.count)
        let firstPoint: Int32 = Int32(paths.points.count)
        paths.append(path)
        return StoredPath(verbs: firstVerb..<Int32(paths.verbs.count), points: firstPoint..<Int32(paths.points.count))
    }

    package func append(_ stored: StoredPath, to path: inout Path) {
        path.verbs.append(contentsOf: paths.verbs[Int(stored.verbs.lowerBound)..<Int(stored.verbs.upperBound)])
        path.points.append(contentsOf: paths.points[Int(stored.points.lowerBound)..<Int(stored.points.upperBound)])
    }

    /// Starts a group. Nodes added before the matching `endGroup` lie inside it.
    package mutating func beginGroup(_ effect: GroupNode.Effect, origin: SourceMark = SourceMark()) -> Int {
        nodes.append(.group(GroupNode(effect: effect, origin: origin)))
        return nodes.count - 1
    }

    package mutating func endGroup(_ index: Int) {
        guard case .group(var group) = nodes[index] else { return }
        group.descendants = nodes.count - index - 1
        nodes[index] = .group(group)
    }

    /// The indexes of the nodes in a range that lie in no group of it.
    package func siblings(in range: Range<Int>) -> some Sequence<Int> {
        sequence(state: range.lowerBound) { (next: inout Int) -> Int? in
            guard next < range.upperBound else { return nil }
            defer { next = end(of: next) }
            return next
        }
    }

    /// All the nodes inside a group.
    package func content(of index: Int) -> Range<Int> { index + 1..<end(of: index) }

    /// The index just past a node and all that it holds, which is its next sibling's.
    package func end(of index: Int) -> Int {
        guard case .group(let group) = nodes[index] else { return index + 1 }
        return index + 1 + group.descendants
    }
}
