import ShapeScene

/// The poses of one frame. Any thread can make one.
package struct PosedFrame<Payload: Sendable>: Sendable {
    let poses: [Pose]
    let payloads: [Payload]
    /// A hash of all the keys.
    let outline: UInt64

    /// The poses are back to front. Each of them, at any depth, has the index of one of the payloads.
    package init(poses: consuming [Pose], payloads: [Payload]) {
        Pose.numberRepeats(in: &poses)
        outline = KeyPairing.outline(of: poses)
        self.poses = poses
        self.payloads = payloads
    }
}

/// Follows things from frame to frame, and thins their motion to key frames. It knows no format.
///
/// When two calls of a function come and go, each can keep a track of its own, or they can pass tracks on. Either may
/// make the smaller file. So from the frame at which the two ways part, both are followed, and a writer picks one.
package struct Tracker<Payload: Sendable> {
    /// Tracks by identity are given up once they take so many times the memory of the others.
    private static var worstRatio: Int { 2 }

    private var bySite: TrackSet<Payload>
    private var byIdentity: TrackSet<Payload>?
    /// Nil once the two ways have parted.
    private var pairing: KeyPairing? = KeyPairing()

    /// The memory limit holds for all the frames together. After an error, the tracker is of no more use.
    package init(limits: WorkLimits = WorkLimits()) { bySite = TrackSet(limits: limits) }

    package var frameCount: Int { bySite.state.frame }

    /// False as long as every frame looks like the first.
    package var hasMotion: Bool { bySite.state.hasMotion }

    /// One or two sets of tracks that show the same frames. If there are two, the first keeps every identity.
    package var choices: [TrackSet<Payload>] { byIdentity.map { [$0, bySite] } ?? [bySite] }

    package mutating func add(_ frame: PosedFrame<Payload>) throws(LimitError) {
        if pairing?.holds(for: frame.poses, outline: frame.outline) == false {
            pairing = nil
            if bySite.state.meter.bytes < bySite.state.meter.bytesLeft { byIdentity = bySite.followingIdentities() }
        }
        try bySite.add(frame)
        // The second way only saves space, so it gives way to the limit, and never fails the first.
        let used: WorkMeter = bySite.state.meter
        do {
            try byIdentity?.add(frame, within: min(used.bytesLeft, Self.worstRatio * used.bytes))
        } catch {
            byIdentity = nil
        }
    }
}
