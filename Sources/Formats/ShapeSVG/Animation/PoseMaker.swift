import ShapeScene
import ShapeTracks

/// Turns one frame's elements into poses. Each gets its own copy of what it refers to, since ids mean nothing from
/// one frame to the next.
struct PoseMaker {
    var meter: WorkMeter
    private(set) var payloads: [SVGElement] = []
    private let glyphIDs: Set<Int>
    private var definitions: [Int: SVGElement] = [:]
    /// With what one more copy costs.
    private var known: [Int: (pose: Pose, bytes: Int)] = [:]

    init(for root: SVGElement, meter: WorkMeter, glyphIDs: Set<Int>) {
        self.meter = meter
        self.glyphIDs = glyphIDs
        payloads.reserveCapacity(root.children.count)
        collectDefinitions(in: root)
    }

    /// A copy has no names of its own.
    mutating func poses(of elements: ArraySlice<SVGElement>, isCopy: Bool) throws(LimitError) -> [Pose] {
        var result: [Pose] = []
        result.reserveCapacity(elements.count)
        for element in elements { result.append(try pose(of: element, isCopy: isCopy)) }
        return result
    }

    private mutating func collectDefinitions(in element: SVGElement) {
        if case .id(let id) = element[.id] { definitions[id] = element }
        for child in element.children { collectDefinitions(in: child) }
    }

    private mutating func pose(of source: SVGElement, isCopy: Bool) throws(LimitError) -> Pose {
        var element: SVGElement = source
        element.children = []
        // Most elements have no name, and go on sharing their attributes.
        if isCopy || source[.id] != nil {
            element.attributes.removeAll {
                if case .id = $0.value { true } else { isCopy && [.id, .role, .label].contains($0.name) }
            }
        }
        var children: [SVGElement] = source.children
        // A dissolve's mask holds the other side again, as a bare link to a group. Written out, it can move by itself.
        if source.attributes.count == 1, let id = source[.href]?.definition, let target = definitions[id],
            target.tag == .g
        {
            element.tag = .g
            element.attributes.removeAll { $0.name == .href }
            children = target.children
        }
        var pose: Pose = Pose(payload: payloads.count, payloadBytes: element.footprint, origin: source.origin)
        payloads.append(element)
        pose.region = element.region
        var form: Hasher = Hasher()
        form.combine(element.tag)
        form.combine(source.wraps)
        element.addChannels(to: &pose, form: &form)
        for attribute in element.attributes {
            if let id = attribute.value.definition, let target = definitions[id] {
                let isFixed: Bool = attribute.name == .href && (target.tag != .path || glyphIDs.contains(id))
                let copy: Pose = try self.pose(of: target, id: id, isFixed: isFixed)
                pose.references.append(Pose.Reference(to: copy, isFixed: isFixed))
                form.combine(attribute.name)
                form.combine(copy.key.loose)
            } else if !attribute.value.canMove, isPartOfForm(attribute.name, of: source) {
                form.combine(attribute)
            }
        }
        try meter.spend(Cost.pose + pose.numbers.count / Cost.posedNumbersPerStep, at: source.origin)
        try meter.charge(bytes: pose.footprint, at: source.origin)
        if !children.isEmpty { pose.setChildren(try poses(of: children[...], isCopy: isCopy)) }
        // Stops and filter steps cannot be hidden, so another list of them makes another element.
        if ![.g, .mask, .clipPath].contains(element.tag) {
            for child in pose.children { form.combine(child.key.loose) }
        }
        pose.identify(form: form.finalize(), as: identity(of: source))
        return pose
    }

    /// An element with an id is known by that. A part of another element has its callers from its parent.
    private func identity(of element: SVGElement) -> SiblingIdentity? {
        guard element[.id] == nil else { return nil }
        guard let place = element.place else {
            return SiblingIdentity(NodeIdentity(mark: element.origin.site, occurrence: -1), rank: -1)
        }
        let identity: NodeIdentity = NodeIdentity(mark: element.origin, occurrence: Int(place.occurrence))
        return SiblingIdentity(identity, rank: Int(place.rank))
    }

    /// Another string makes another text. Around anything else, a label that changes is not worth a second copy.
    private func isPartOfForm(_ name: SVGAttribute.Name, of element: SVGElement) -> Bool {
        name != .label || element.children.allSatisfy { $0.origin.site == element.origin.site }
    }

    private mutating func pose(of definition: SVGElement, id: Int, isFixed: Bool) throws(LimitError) -> Pose {
        if let (pose, bytes) = known[id] {
            if !isFixed { try meter.spend(bytes / Cost.copiedBytesPerStep, at: definition.origin) }
            return pose
        }
        let before: Int = meter.bytes
        var pose: Pose = try pose(of: definition, isCopy: true)
        if isFixed { pose.identify(form: fingerprint(of: pose), as: nil) }
        known[id] = (pose, meter.bytes - before)
        return pose
    }

    /// A hash that includes the numbers.
    private func fingerprint(of pose: Pose) -> Int {
        var hasher: Hasher = Hasher()
        hasher.combine(pose.key.loose)
        hasher.combine(payloads[pose.payload].attributes.filter { $0.value.definition == nil })
        for part in pose.references.map(\.target) + pose.children { hasher.combine(fingerprint(of: part)) }
        return hasher.finalize()
    }
}
