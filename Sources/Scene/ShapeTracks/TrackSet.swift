import ShapeScene

/// Tracks that together show all the frames, with their payloads.
///
/// Only this shell is generic. The rest sees a payload as an index, and so is compiled once, with no loss of speed.
package struct TrackSet<Payload: Sendable> {
    private(set) var state: TrackingState
    private var roots: Siblings = Siblings()
    /// One for each track.
    private var payloads: [Payload] = []

    init(limits: WorkLimits) { state = TrackingState(meter: WorkMeter(limits)) }

    /// Back to front.
    package var tracks: [Track] { roots.backToFront }

    /// That of the track's first pose.
    package func payload(of track: Track) -> Payload { payloads[track.number] }

    /// A copy that tells callers apart from now on.
    func followingIdentities() -> TrackSet {
        var copy: TrackSet = self
        copy.roots = roots.copied()
        copy.state.matching = .exact
        return copy
    }

    mutating func add(_ frame: PosedFrame<Payload>) throws(LimitError) {
        try roots.show(frame.poses, isFirst: state.frame == 0, &state)
        for index in state.newPayloads { payloads.append(frame.payloads[index]) }
        state.newPayloads.removeAll(keepingCapacity: true)
        state.frame += 1
    }

    /// With another limit on all the memory that the set takes.
    mutating func add(_ frame: PosedFrame<Payload>, within bytes: Int) throws(LimitError) {
        let used: Int = state.meter.bytes
        state.meter = WorkMeter(WorkLimits(bytes: bytes))
        try state.meter.charge(bytes: used, at: SourceMark())
        try add(frame)
    }
}

/// What all the tracks of a set share.
struct TrackingState {
    var matching: PoseKey.Matching = .loose
    var frame: Int = 0
    var hasMotion: Bool = false
    var trackCount: Int = 0
    /// The payloads of the tracks that began in this frame, in order.
    var newPayloads: [Int] = []
    /// The tracks of fixed references, by their keys.
    var fixed: [PoseKey: Track] = [:]
    var meter: WorkMeter
}
