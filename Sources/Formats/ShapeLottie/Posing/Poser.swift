import ShapeGeometry
import ShapeScene
import ShapeTracks

/// Turns nodes into poses, whose lengths are in pixels.
struct Poser {
    /// In pixels. Fitting curves to the keys adds three times as much.
    static let tolerance: Double = 0.04
    /// For a channel in 0...1.
    static let shareTolerance: Double = 0.0016

    let scene: Scene
    let pixelsPerUnit: Double
    let identities: [SiblingIdentity]
    var meter: WorkMeter
    var parts: [LottiePart] = []
    var caveats: [LottieCaveat] = []

    var view: Transform { .scale(pixelsPerUnit, pixelsPerUnit) }

    mutating func poses(of range: Range<Int>) throws(LimitError) -> [Pose] {
        var result: [Pose] = []
        for index in scene.siblings(in: range) {
            switch scene.nodes[index] {
            case .shape(let shape): result += try poses(of: shape, as: identities[index])
            case .image(let image): result += try poses(of: image, as: identities[index])
            case .group(let group): result.append(try pose(of: group, at: index))
            }
        }
        return result
    }

    /// `addChannels` gives the part, since that may depend on them.
    mutating func pose(
        at origin: SourceMark, as identity: SiblingIdentity?, children: [Pose] = [], bytes: Int = 0,
        _ addChannels: (inout Pose) -> LottiePart
    ) throws(LimitError) -> Pose {
        var pose: Pose = Pose(payload: parts.count, payloadBytes: Cost.payloadBytes + bytes, origin: origin)
        let part: LottiePart = addChannels(&pose)
        parts.append(part)
        pose.setChildren(children)
        var form: Hasher = Hasher()
        form.combine(part)
        for channel in pose.channels { form.combine(channel.range) }
        pose.identify(form: form.finalize(), as: identity)
        try meter.spend(Cost.pose + pose.numbers.count / Cost.numbersPerStep, at: origin)
        try meter.charge(bytes: pose.footprint, at: origin)
        return pose
    }

    private mutating func note(_ caveat: LottieCaveat?) {
        if let caveat, caveats.count < 100, !caveats.contains(caveat) { caveats.append(caveat) }
    }

    private mutating func noteCaveats(of group: GroupNode, at index: Int) throws(LimitError) {
        note(LottieCaveat(group.effect, at: group.origin))
        guard case .shadow = group.effect else { return }
        for child in scene.siblings(in: scene.content(of: index)) {
            guard case let bounds = try scene.bounds(of: child, &meter), bounds.hasArea,
                !Rect(size: scene.size).contains(bounds)
            else { continue }
            return note(LottieCaveat("shadow", "is cast only by what lies on the canvas", at: group.origin))
        }
    }

    /// ThorVG lets a blend mode reach out of a group that is quite opaque.
    private mutating func mostOpacity(of index: Int) throws(LimitError) -> Double {
        try meter.spend(scene.content(of: index).count / Cost.numbersPerStep, at: scene.nodes[index].origin)
        let blends: Bool = scene.nodes[scene.content(of: index)].contains {
            if case .group(let group) = $0, case .blend = group.effect { true } else { false }
        }
        return blends ? 0.993 : 1
    }

    private mutating func pose(of group: GroupNode, at index: Int) throws(LimitError) -> Pose {
        try noteCaveats(of: group, at: index)
        let most: Double = if case .opacity = group.effect { try mostOpacity(of: index) } else { 1 }
        let (scene, scale): (Scene, Double) = (scene, pixelsPerUnit)
        return try pose(at: group.origin, as: identities[index], children: poses(of: scene.content(of: index))) {
            (pose: inout Pose) in
            switch group.effect {
            case .id(let name): return .group(name: scene.strings[name])
            case .opacity(let opacity):
                pose.addChannel(min(Color.clamped(opacity), most), tolerance: Poser.shareTolerance)
                return .opacity
            case .blend(let mode): return .blend(mode)
            case .blur(let sigma), .backdrop(let sigma):
                pose.addChannel(sigma.x * scale, tolerance: Poser.tolerance)
                return .blur
            case .shadow(let color, let sigma, let offset):
                let distance: Double = min(offset.length * scale, 1e6)
                pose.addChannels(color, opacity: 1)
                pose.addChannel(
                    distance > 0 ? offset.angle * 180 / .pi + 90 : 180,
                    tolerance: Poser.tolerance * 57 / max(distance, 1))
                pose.addChannel(distance, tolerance: Poser.tolerance)
                pose.addChannel(sigma.x * scale, tolerance: Poser.tolerance)
                return .shadow
            case .clip, .mask: return .matte(isInverted: false)
            case .cutout: return .matte(isInverted: true)
            case .plain, .label, .luminanceMask, .dissolve, .recolor, .warp: return .group(name: nil)
            }
        }
    }

    private mutating func poses(of image: ImageNode, as identity: SiblingIdentity) throws(LimitError) -> [Pose] {
        let bitmap: Bitmap = scene.bitmaps[image.bitmap]
        let transform: Transform = view * image.transform
        guard image.crop.hasArea, transform.inverse != nil, isNear(image.transform.apply(image.crop)) else { return [] }
        if transform.a < 0 || transform.d < 0 || abs(transform.b) > 1e-6 * transform.a {
            note(LottieCaveat("turned or mirrored image", "is misplaced by rlottie", at: image.origin))
        }
        let isCropped: Bool =
            !image.crop.contains(Point(1e-6, 1e-6))
            || !image.crop.contains(Point(Double(bitmap.width) - 1e-6, Double(bitmap.height) - 1e-6))
        let pose: Pose = try pose(at: image.origin, as: identity, bytes: bitmap.digest == nil ? 0 : bitmap.heldBytes) {
            (pose: inout Pose) in
            pose.addChannels(
                transform, tolerance: Poser.tolerance,
                linearTolerance: Poser.tolerance / Double(max(bitmap.width, bitmap.height)))
            pose.addChannel(Color.clamped(image.opacity), tolerance: Poser.shareTolerance)
            if isCropped {
                let crop: Rect = image.crop
                let corners: [Point] = [
                    crop.origin, Point(crop.maxX, crop.minY), Point(crop.maxX, crop.maxY), Point(crop.minX, crop.maxY),
                ]
                pose.addChannel(
                    corners.flatMap { [$0, .zero, .zero] }, tolerance: Poser.tolerance / transform.largestScale)
            }
            return .image(LottieImage(bitmap: bitmap), isCropped: isCropped)
        }
        return [pose]
    }

    /// Whether it is on the canvas, or so near that a blur or a shadow may bring it in.
    func isNear(_ bounds: Rect) -> Bool {
        !bounds.intersection(Rect(size: scene.size).expanded(x: scene.size.width / 2, y: scene.size.height / 2)).isNull
    }
}

extension Pose {
    mutating func addChannels(_ color: Color, opacity: Double) {
        addChannel([color.red, color.green, color.blue], tolerance: Poser.shareTolerance)
        addChannel(color.alpha * Color.clamped(opacity), tolerance: Poser.shareTolerance)
    }
}
