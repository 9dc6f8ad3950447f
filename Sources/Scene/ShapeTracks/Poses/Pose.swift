import ShapeGeometry
import ShapeScene

/// One thing in one frame, split into what it is and the numbers that can move.
///
/// A writer adds the channels, the references and the children, and then calls `identify`.
package struct Pose: Sendable {
    /// Something that a pose uses but does not hold, such as a gradient or a mask.
    package struct Reference: Sendable {
        package let target: Pose
        /// It never moves, as a glyph or an image, so all those with one key share a track.
        package let isFixed: Bool

        package init(to target: Pose, isFixed: Bool) {
            self.target = target
            self.isFixed = isFixed
        }
    }

    /// An index into the frame's payloads, which hold all that only the writer understands.
    package let payload: Int
    /// Where a memory limit is reported.
    package let origin: SourceMark
    package private(set) var key: PoseKey = PoseKey()
    package private(set) var channels: [Channel] = []
    package private(set) var numbers: [Double] = []
    package var references: [Reference] = []
    /// Back to front.
    package private(set) var children: [Pose] = []
    /// An area that does not move: the track has one that covers those of all its poses.
    package var region: Rect = .null
    private let payloadBytes: Int

    package init(payload: Int, payloadBytes: Int, origin: SourceMark) {
        self.payload = payload
        self.payloadBytes = payloadBytes
        self.origin = origin
    }

    /// About what it takes in memory, without its children.
    package var footprint: Int {
        payloadBytes + Cost.poseBytes + channels.count * Cost.channelBytes + numbers.count * Cost.numberBytes
    }

    package mutating func reserve(channels channelCount: Int, numbers numberCount: Int) {
        channels.reserveCapacity(channelCount)
        numbers.reserveCapacity(numberCount)
    }

    package mutating func addChannel(_ number: Double, tolerance: Double) {
        numbers.append(number)
        endChannel(tolerance: tolerance)
    }

    package mutating func addChannel(_ list: [Double], tolerance: Double) {
        numbers += list
        endChannel(tolerance: tolerance)
    }

    package mutating func addChannel(_ points: [Point], tolerance: Double) {
        for point in points { add(point) }
        endChannel(tolerance: tolerance)
    }

    /// Red, green and blue from 0xRRGGBB, each in 0...255.
    package mutating func addChannel(rgb: UInt32, tolerance: Double) {
        numbers.append(Double(rgb >> 16 & 255))
        numbers.append(Double(rgb >> 8 & 255))
        numbers.append(Double(rgb & 255))
        endChannel(tolerance: tolerance)
    }

    /// Adds four channels: translation, rotation, skew along x, and scale. Angles are in degrees.
    ///
    /// `tolerance` is for the translation, and `linearTolerance` for the matrix's other four numbers.
    package mutating func addChannels(_ transform: Transform, tolerance: Double, linearTolerance: Double) {
        let steps: TransformSteps = TransformSteps(transform)
        let degrees: Double =
            linearTolerance.isFinite ? min(linearTolerance / transform.largestScale * 180 / .pi, 1) : .infinity
        let slant: Double = 1 + steps.shear * steps.shear
        add(Point(transform.tx, transform.ty))
        endChannel(tolerance: tolerance)
        numbers.append(steps.rotation)
        endChannel(tolerance: degrees, isRotation: true)
        numbers.append(steps.skew)
        endChannel(tolerance: degrees / slant)
        add(steps.scale)
        endChannel(tolerance: linearTolerance / slant.squareRoot())
    }

    package mutating func setChildren(_ poses: consuming [Pose]) {
        children = poses
        Pose.numberRepeats(in: &children)
    }

    /// `form` is a hash of all that cannot be interpolated, the widths of the channels and the keys of the references
    /// included. With no identity, a pose is known by its form and its order alone.
    package mutating func identify(form: Int, as identity: SiblingIdentity?) {
        var bits: UInt64 = UInt64(truncatingIfNeeded: form)
        bits = bits.mixed(with: UInt64(numbers.count)).mixed(with: UInt64(channels.count))
        key = PoseKey(form: bits, identity: identity)
    }

    /// Gives siblings that share a key different ones, by their order.
    static func numberRepeats(in poses: inout [Pose]) {
        guard poses.count > 1 else { return }
        var exact: [UInt64: UInt64] = Dictionary(minimumCapacity: poses.count)
        var loose: [UInt64: UInt64] = [:]
        let areKeysTheSame: Bool = poses.allSatisfy { $0.key.exact == $0.key.loose }
        func number(_ key: UInt64, among repeats: inout [UInt64: UInt64]) -> UInt64 {
            guard let before = repeats.updateValue(1, forKey: key) else { return key }
            repeats[key] = before + 1
            return key &+ before
        }
        for index in poses.indices {
            let key: PoseKey = poses[index].key
            poses[index].key.exact = number(key.exact, among: &exact)
            poses[index].key.loose = areKeysTheSame ? poses[index].key.exact : number(key.loose, among: &loose)
        }
    }

    @inline(__always) private mutating func add(_ point: Point) {
        numbers.append(point.x)
        numbers.append(point.y)
    }

    @inline(__always) private mutating func endChannel(tolerance: Double, isRotation: Bool = false) {
        let start: Int = channels.last?.range.upperBound ?? 0
        channels.append(Channel(range: start..<numbers.count, tolerance: tolerance, isRotation: isRotation))
    }
}

/// Numbers of a pose that move together, such as a colour, the points of a path, or one step of a transform.
package struct Channel: Sendable {
    /// In the pose's numbers.
    package let range: Range<Int>
    /// How far a number may stray. Infinite for a default, which says nothing about its scale.
    package internal(set) var tolerance: Double
    /// The rotation of a transform, which its skew and its scale follow.
    let isRotation: Bool
}
