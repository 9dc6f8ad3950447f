import ShapeGeometry
import ShapeScene

/// One element of the file, followed from frame to frame.
final class Track {
    /// As it first showed. Tolerances are the finest so far.
    private(set) var pose: Pose
    /// In the order of the attributes that refer to them.
    private(set) var references: [Track] = []
    private(set) var children: Siblings = Siblings()
    /// One for each slot, from the moment that it moves.
    private(set) var channels: [Channel?] = []
    private(set) var region: Rect = .null
    /// The frames at which it comes or goes while its parent shows.
    var switches: [Int] = []
    let startsHidden: Bool
    /// Its place among its siblings, back to front.
    var depth: Double = 0
    private var latest: (frame: Int, numbers: [Double])

    init(_ first: Pose, isLate: Bool = false, _ ledger: inout Ledger) throws(LimitError) {
        (pose, startsHidden, latest) = (first, isLate, (ledger.frame, first.numbers))
        (pose.children, pose.references) = ([], [])
        if isLate { switches = [ledger.frame] }
        try ledger.charge(2 * first.footprint, at: first.element.origin)
        for reference in first.references {
            let track: Track =
                if let known = ledger.fixed[reference.target.key] { known } else {
                    try Track(reference.target, &ledger)
                }
            if reference.isFixed { ledger.fixed[reference.target.key] = track }
            references.append(track)
        }
        cover(first.element)
        try children.show(first.children, isFirst: true, &ledger)
    }

    /// The pose has the same key as the first.
    func show(_ next: Pose, _ ledger: inout Ledger) throws(LimitError) {
        var numbers: [Double] = next.numbers
        var growth: Int = 0
        for (index, slot) in next.slots.enumerated() {
            if slot.kind == .rotate {
                TransformSteps.unwrap(&numbers, at: slot.range.lowerBound, after: latest.numbers)
            }
            if slot.tolerance < pose.slots[index].tolerance { pose.slots[index].tolerance = slot.tolerance }
            let tolerance: Double = slot.tolerance.isFinite ? slot.tolerance : pose.slots[index].tolerance
            if channels.isEmpty || channels[index] == nil {
                // Rounding errors are not motion.
                guard slot.range.contains(where: { abs(numbers[$0] - pose.numbers[$0]) > tolerance / 100 }) else {
                    continue
                }
                if channels.isEmpty { channels = Array(repeating: nil, count: next.slots.count) }
                channels[index] = Channel(
                    holding: Array(pose.numbers[slot.range]), until: latest.frame, tolerance: tolerance)
                growth += channels[index]?.footprint ?? 0
                ledger.hasMotion = true
            }
            guard let channel = channels[index] else { continue }
            growth -= channel.footprint
            channel.add(Array(numbers[slot.range]), at: ledger.frame, tolerance: tolerance)
            growth += channel.footprint
        }
        latest = (ledger.frame, numbers)
        try ledger.charge(growth, at: next.element.origin)
        cover(next.element)
        for (track, reference) in zip(references, next.references) where !reference.isFixed {
            try track.show(reference.target, &ledger)
        }
        try children.show(next.children, isFirst: false, &ledger)
    }

    private func cover(_ element: SVGElement) {
        guard element.isRegion(.x), case .number(let x, _) = element[.x], case .number(let y, _) = element[.y],
            case .number(let width, _) = element[.width], case .number(let height, _) = element[.height]
        else { return }
        region = region.union(Rect(minX: x, minY: y, maxX: x + width, maxY: y + height))
    }
}

/// What all the tracks of an animation share.
struct Ledger {
    var frame: Int = 0
    var hasMotion: Bool = false
    /// Glyphs, images and colour wheels, by their keys.
    var fixed: [Int: Track] = [:]
    var meter: WorkMeter

    mutating func charge(_ bytes: Int, at origin: SourceMark) throws(LimitError) {
        try meter.requireRoom(for: bytes, at: origin)
        meter.bytes += bytes
    }
}
