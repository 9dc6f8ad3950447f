import ShapeGeometry
import ShapeLayout
import ShapeLibrary
import ShapeScene
import ShapeSyntax

/// The shapes of a frame, each with the calls that made and placed it. They are numbered in the order of drawing.
///
/// A shape is all that one graphic drew: a fill and its stroke, a text, or a piece of artwork.
package struct TracedFrame {
    /// A modifier or a container around a shape.
    package struct Placing {
        package let call: Span
        /// From its box to the canvas.
        package let transform: Transform
    }

    /// Past so many nodes, boxes are taken from control points, which is far quicker.
    private static let mostMeasuredNodes: Int = 400

    private let frames: FrameMaker
    private let entries: [PlacingTrace.Entry]
    /// By shape: its graphic among the entries, and the stretch of nodes in which its own lie.
    private var shapes: [(entry: Int, nodes: Range<Int>)] = []
    /// By entry, or -1.
    private var shapeOfEntry: [Int]

    package init(_ worker: Worker) {
        frames = worker.frames
        let trace: PlacingTrace = frames.placingTrace
        entries = trace.entries
        shapeOfEntry = Array(repeating: -1, count: entries.count)
        for (index, node) in frames.scene.nodes.enumerated() {
            guard !node.isGroup, let entry = trace.index(of: node.origin) else { continue }
            if shapeOfEntry[entry] < 0 {
                shapeOfEntry[entry] = shapes.count
                shapes.append((entry, index..<index))
            }
            shapes[shapeOfEntry[entry]].nodes = shapes[shapeOfEntry[entry]].nodes.lowerBound..<index + 1
        }
    }

    package var count: Int { shapes.count }

    /// Topmost first.
    package func shapes(at point: Point) throws(LimitError) -> [Int] {
        var seen: Set<Int> = []
        return try frames.scene.hits(at: point, limits: frames.drawingLimits).compactMap {
            frames.placingTrace.index(of: $0.origin).map { shapeOfEntry[$0] }
        }.filter { seen.insert($0).inserted }
    }

    /// Those that a call inside one of the spans has made or placed.
    package func shapes(drawnIn spans: [Span]) -> [Int] {
        func isInside(_ call: Span) -> Bool { spans.contains { $0.contains(call) } }
        var byCallers: [UInt64: Bool] = [0: false]
        var isDrawn: [Bool] = []
        for entry in entries {
            let isCalled: Bool =
                byCallers[entry.origin.callers] ?? frames.calls(above: entry.origin)?.contains(where: isInside) ?? false
            byCallers[entry.origin.callers] = isCalled
            isDrawn.append(
                isCalled || (entry.parent >= 0 && isDrawn[entry.parent]) || isInside(Span(bits: entry.origin.bits)))
        }
        return shapes.indices.filter { isDrawn[shapes[$0].entry] }
    }

    /// Around each one's ink, in canvas units.
    package func bounds(of chosen: [Int]) throws(LimitError) -> [Rect] {
        let scene: Scene = frames.scene
        let isExact: Bool = chosen.reduce(0) { $0 + shapes[$1].nodes.count } <= TracedFrame.mostMeasuredNodes
        return try chosen.map { (shape: Int) throws(LimitError) in
            let own: [Int] = shapes[shape].nodes.filter {
                !scene.nodes[$0].isGroup && frames.placingTrace.index(of: scene.nodes[$0].origin) != nil
            }
            let boxes: [Rect] =
                isExact ? try scene.inkBounds(ofNodes: own, limits: frames.drawingLimits) : own.map(scene.bounds)
            let whole: Rect = boxes.reduce(Rect.null) { $0.union($1) }
            return (whole.width + whole.height).isFinite && !whole.isNull ? whole : Rect(size: .zero)
        }
    }

    /// Its own call and those that led there, and then the same for each graphic around it.
    package func calls(leadingTo shape: Int) -> some Sequence<Span> {
        lineage(of: shape).lazy.flatMap { [Span(bits: $0.origin.bits)] + (frames.calls(above: $0.origin) ?? []) }
    }

    /// Innermost first.
    package func placings(of shape: Int) -> [Placing] {
        lineage(of: shape).dropFirst().map { Placing(call: Span(bits: $0.origin.bits), transform: $0.transform) }
    }

    /// The same in every frame that has the shape: a hash of its calls, and how many shapes before it had that too.
    package func key(of shape: Int) -> String {
        let hashes: [UInt64] = hashes
        return "\(hashes[shape])-\(hashes[..<shape].count { $0 == hashes[shape] })"
    }

    package func index(ofKey key: String) -> Int? {
        let parts: [UInt64] = key.split(separator: "-").compactMap { UInt64($0) }
        guard parts.count == 2 else { return nil }
        let hashes: [UInt64] = hashes
        return hashes.indices.filter { hashes[$0] == parts[0] }.dropFirst(Int(clamping: parts[1])).first
    }

    private var hashes: [UInt64] {
        var byEntry: [UInt64] = []
        for entry in entries {
            let outer: UInt64 = entry.parent < 0 ? 0 : byEntry[entry.parent]
            byEntry.append(outer.mixed(with: entry.origin.bits).mixed(with: entry.origin.callers))
        }
        return shapes.map { byEntry[$0.entry] }
    }

    private func lineage(of shape: Int) -> [PlacingTrace.Entry] {
        Array(sequence(first: entries[shapes[shape].entry]) { $0.parent < 0 ? nil : entries[$0.parent] })
    }
}

extension SceneNode {
    fileprivate var isGroup: Bool {
        switch self {
        case .group: true
        case .shape, .image: false
        }
    }
}
