import ShapeScene

/// Joins frames into one SVG file that plays by itself, with SMIL.
package struct SVGAnimation {
    private var ledger: Ledger
    private var root: Track?
    /// What any frame states on the `svg` element, and the first title.
    private var head: SVGElement = SVGElement(.svg)

    /// The memory limit holds for all the frames together.
    package init(limits: WorkLimits = WorkLimits()) { ledger = Ledger(meter: WorkMeter(limits)) }

    /// False as long as every frame looks like the first.
    package var hasMotion: Bool { ledger.hasMotion }

    package mutating func add(_ frame: SVGFrame) throws(LimitError) {
        var pose: Pose = frame.root
        head.attributes += pose.element.attributes.filter { head[$0.name] == nil }
        if pose.children.first?.element.tag == .title {
            let title: SVGElement = pose.children.removeFirst().element
            if head.children.isEmpty { head.children = [title] }
        }
        if let root { try root.show(pose, &ledger) } else { root = try Track(pose, &ledger) }
        ledger.frame += 1
    }

    /// A loop lasts until one frame after its last. Otherwise the animation ends on its last frame, and holds it.
    package consuming func text(fps: Double, loops: Bool) throws(LimitError) -> [UInt8] {
        let frames: Int = max(loops ? ledger.frame : ledger.frame - 1, 1)
        var assembler: Assembler = Assembler(SMIL(end: 2 * frames, seconds: Double(frames) / fps, loops: loops))
        if let root { head.children += assembler.root(root).children }
        var limits: WorkLimits = ledger.meter.limits
        limits.steps = .max / 2
        return try SVGDocument(root: head).text(limits: limits)
    }
}
