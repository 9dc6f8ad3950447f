import ShapeScene
import ShapeTracks

/// Joins frames into one SVG file that plays by itself, with SMIL.
package struct SVGAnimation {
    private let limits: WorkLimits
    private var tracker: Tracker<SVGElement>
    /// What any frame states on the `svg` element, and the first title.
    private var head: SVGElement = SVGElement(.svg)

    /// The memory limit holds for all the frames together.
    package init(limits: WorkLimits = WorkLimits()) {
        self.limits = limits
        tracker = Tracker(limits: limits)
    }

    /// False as long as every frame looks like the first.
    package var hasMotion: Bool { tracker.hasMotion }

    package mutating func add(_ frame: SVGFrame) throws(LimitError) {
        head.attributes += frame.head.attributes.filter { head[$0.name] == nil }
        if head.children.isEmpty { head.children = frame.head.children }
        try tracker.add(frame.content)
    }

    /// A loop lasts until one frame after its last. Otherwise the animation ends on its last frame, and holds it.
    package consuming func text(fps: Double, loops: Bool, paper: PaperSize? = nil) throws(LimitError) -> [UInt8] {
        paper?.apply(to: &head)
        let frames: Int = max(loops ? tracker.frameCount : tracker.frameCount - 1, 1)
        let smil: SMIL = SMIL(end: 2 * frames, seconds: Double(frames) / fps, loops: loops)
        var shortest: [UInt8]?
        // The last choice is always there. Another is left out if it is longer, or if it meets the limit.
        for set in tracker.choices.reversed() {
            do {
                let text: [UInt8] = try text(of: set, smil: smil, bytes: limits.bytes - (shortest?.count ?? 0))
                if text.count <= shortest?.count ?? .max { shortest = text }
            } catch {
                if shortest == nil || error.cause == .interrupted { throw error }
            }
        }
        return shortest ?? []
    }

    private func text(of set: TrackSet<SVGElement>, smil: SMIL, bytes: Int) throws(LimitError) -> [UInt8] {
        var writer: TrackWriter = TrackWriter(set, smil: smil)
        var root: SVGElement = head
        root.children += writer.elements()
        return try SVGDocument(root: root).text(
            limits: WorkLimits(steps: .max / 2, bytes: bytes, isInterrupted: limits.isInterrupted))
    }
}
