import ShapeGeometry
import ShapeScene

/// One thing, followed from frame to frame.
package final class Track {
    /// Tracks are counted from 0, in the order in which they begin.
    package let number: Int
    /// Each has the finest tolerance of any frame.
    package private(set) var channels: [Channel]
    /// In the order of the pose's.
    package private(set) var references: [Track] = []
    /// Covers the regions of all its poses.
    package private(set) var region: Rect
    /// Whether it is missing from the first frame of its parent.
    package let startsHidden: Bool
    /// The frames at which it comes or goes while its parent shows.
    package internal(set) var switches: [Int] = []

    package let origin: SourceMark
    /// That of its first pose.
    let key: PoseKey
    /// Its place among its siblings, back to front.
    var depth: Double = 0
    private var isFixed: Bool = false
    private var siblings: Siblings = Siblings()
    /// One for each channel, from the moment that it moves.
    private var recorders: [ChannelRecorder?] = []
    private let firstNumbers: [Double]
    private var latestNumbers: [Double]
    private var latestFrame: Int

    init(_ first: Pose, isLate: Bool = false, _ state: inout TrackingState) throws(LimitError) {
        number = state.trackCount
        channels = first.channels
        region = first.region
        startsHidden = isLate
        origin = first.origin
        key = first.key
        firstNumbers = first.numbers
        latestNumbers = first.numbers
        latestFrame = state.frame
        if isLate { switches = [state.frame] }
        state.trackCount += 1
        state.newPayloads.append(first.payload)
        try state.meter.charge(bytes: Cost.posesPerTrack * first.footprint, at: origin)
        for reference in first.references {
            let known: Track? = reference.isFixed ? state.fixed[reference.target.key] : nil
            let track: Track = if let known { known } else { try Track(reference.target, &state) }
            if reference.isFixed { state.fixed[reference.target.key] = track }
            track.isFixed = reference.isFixed
            references.append(track)
        }
        try siblings.show(first.children, isFirst: true, &state)
    }

    /// Fixed references never change, so the two share them.
    init(copying other: Track) {
        number = other.number
        channels = other.channels
        references = other.references.map { $0.isFixed ? $0 : Track(copying: $0) }
        region = other.region
        startsHidden = other.startsHidden
        switches = other.switches
        origin = other.origin
        key = other.key
        depth = other.depth
        siblings = other.siblings.copied()
        recorders = other.recorders.map { $0.map(ChannelRecorder.init(copying:)) }
        firstNumbers = other.firstNumbers
        latestNumbers = other.latestNumbers
        latestFrame = other.latestFrame
    }

    /// Back to front.
    package var children: [Track] { siblings.backToFront }

    /// Whether any channel moves.
    package var moves: Bool { !recorders.isEmpty }

    package func moves(channel: Int) -> Bool { moves && recorders[channel] != nil }

    package func firstValue(ofChannel channel: Int) -> ArraySlice<Double> { firstNumbers[channels[channel].range] }

    /// The keys of a channel up to the tick `end`, or nil if it never moves. No frame may be added after this.
    ///
    /// A loop ends one frame past its last, and what glides goes on until then: with `staysPositive`, not below 0.
    package func keyFrames(ofChannel channel: Int, until end: Int, staysPositive: Bool = false) -> KeyFrames? {
        guard moves, let recorder = recorders[channel] else { return nil }
        recorder.finish(at: end, staysPositive: staysPositive)
        return recorder.keys
    }

    var isShowing: Bool { switches.count.isMultiple(of: 2) != startsHidden }

    /// The pose has the same form as the first.
    func show(_ next: Pose, _ state: inout TrackingState) throws(LimitError) {
        var numbers: [Double] = next.numbers
        var growth: Int = 0
        for (index, channel) in next.channels.enumerated() {
            if channel.isRotation {
                TransformSteps.unwrap(&numbers, at: channel.range.lowerBound, after: latestNumbers)
            }
            if channel.tolerance < channels[index].tolerance { channels[index].tolerance = channel.tolerance }
            let tolerance: Double = channel.tolerance.isFinite ? channel.tolerance : channels[index].tolerance
            if !moves(channel: index) {
                // Rounding errors are not motion.
                guard channel.range.contains(where: { abs(numbers[$0] - firstNumbers[$0]) > tolerance / 100 }) else {
                    continue
                }
                growth += startRecording(channel: index, tolerance: tolerance)
                state.hasMotion = true
            }
            guard let recorder = recorders[index] else { continue }
            growth -= recorder.footprint
            recorder.add(Array(numbers[channel.range]), at: state.frame, tolerance: tolerance)
            growth += recorder.footprint
        }
        latestNumbers = numbers
        latestFrame = state.frame
        try state.meter.charge(bytes: growth, at: next.origin)
        if !next.region.isNull { region = region.union(next.region) }
        for (track, reference) in zip(references, next.references) where !reference.isFixed {
            try track.show(reference.target, &state)
        }
        try siblings.show(next.children, isFirst: false, &state)
    }

    /// Gives the memory that it takes.
    private func startRecording(channel: Int, tolerance: Double) -> Int {
        if recorders.isEmpty { recorders = Array(repeating: nil, count: channels.count) }
        let recorder: ChannelRecorder = ChannelRecorder(
            holding: Array(firstValue(ofChannel: channel)), until: latestFrame, tolerance: tolerance)
        recorders[channel] = recorder
        return recorder.footprint
    }
}
