import ShapeGeometry
import ShapeScene
import ShapeTracks

/// What a made-up format draws. Its name is its payload.
struct Thing {
    static let tolerance = 0.1

    var name: String
    var x = 0.0
    var transform: Transform?
    /// All things come from one place in a function, which each caller calls once.
    var caller: UInt64 = 0
    var form = 0
    var region = Rect.null
    var children: [Thing] = []
    var fixed: [Thing] = []

    static func poses(of things: [Thing], _ payloads: inout [String]) -> [Pose] {
        things.enumerated().map { rank, thing in
            var pose = Pose(payload: payloads.count, payloadBytes: 10, origin: SourceMark(bits: 7))
            payloads.append(thing.name)
            pose.addChannel(thing.x, tolerance: tolerance)
            if let transform = thing.transform {
                pose.addChannels(transform, tolerance: tolerance, linearTolerance: 0.001)
            }
            pose.region = thing.region
            pose.references = poses(of: thing.fixed, &payloads).map { Pose.Reference(to: $0, isFixed: true) }
            pose.setChildren(poses(of: thing.children, &payloads))
            let identity = NodeIdentity(mark: SourceMark(bits: 7, callers: thing.caller), occurrence: 0)
            pose.identify(form: thing.form, as: SiblingIdentity(identity, rank: rank))
            return pose
        }
    }

    /// One for each letter, which is also its caller and its place.
    static func letters(_ text: String) -> [Thing] {
        text.unicodeScalars.map { Thing(name: String($0), x: 100 * Double($0.value), caller: UInt64($0.value)) }
    }
}

func follow(_ frames: [[Thing]], limits: WorkLimits = WorkLimits()) throws(LimitError) -> Tracker<String> {
    var tracker = Tracker<String>(limits: limits)
    for things in frames {
        var payloads: [String] = []
        let poses = Thing.poses(of: things, &payloads)
        try tracker.add(PosedFrame(poses: poses, payloads: payloads))
    }
    return tracker
}

extension Tracker<String> {
    /// By identity, if that makes a difference.
    var tracks: [Track] { choices[0].tracks }

    func payload(of track: Track) -> String { choices[0].payload(of: track) }
}

extension Track {
    func shows(at frame: Int) -> Bool { switches.count { $0 <= frame }.isMultiple(of: 2) != startsHidden }
}

extension KeyFrames {
    /// The first number, as a player that draws lines between keys shows it.
    func value(at frame: Int) -> Double {
        let tick = 2 * frame
        let key = ticks.lastIndex { $0 <= tick } ?? 0
        guard ticks[key] < tick else { return values[key] }
        let share = Double(tick - ticks[key]) / Double(ticks[key + 1] - ticks[key])
        return values[key] + (values[key + 1] - values[key]) * share
    }

    var values: [Double] { ticks.indices.map { self[$0].first ?? .nan } }
}
