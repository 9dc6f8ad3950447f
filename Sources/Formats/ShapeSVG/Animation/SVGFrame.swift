import ShapeScene

/// One frame of an animation, ready to be matched with the frames before. Any thread can make one.
package struct SVGFrame: Sendable {
    let root: Pose

    package init(_ scene: Scene, width: Int, height: Int, limits: WorkLimits = WorkLimits()) throws(LimitError) {
        let builder: SVGBuilder = SVGBuilder(scene, width: width, height: height, isMoving: true, limits: limits)
        var element: SVGElement = try builder.root()
        var poser: Poser = Poser(meter: builder.meter, glyphIDs: builder.glyphIDs)
        poser.collect(element)
        element.children.removeAll { $0.tag == .defs }
        root = try poser.pose(of: element)
    }
}

/// Gives each element its own copy of what it refers to, since ids mean nothing from one frame to the next.
private struct Poser {
    var meter: WorkMeter
    let glyphIDs: Set<Int>
    var definitions: [Int: SVGElement] = [:]
    /// With what one more copy costs.
    var known: [Int: (pose: Pose, bytes: Int)] = [:]

    mutating func collect(_ element: SVGElement) {
        if case .id(let id) = element[.id] { definitions[id] = element }
        for child in element.children { collect(child) }
    }

    mutating func pose(of source: SVGElement, isCopy: Bool = false) throws(LimitError) -> Pose {
        var pose: Pose = Pose(element: source)
        pose.element.children = []
        pose.element.attributes.removeAll {
            if case .id = $0.value { true } else { isCopy && [.id, .role, .label].contains($0.name) }
        }
        var children: [SVGElement] = source.children
        // A dissolve's mask holds the other side again. Written out, it can move by itself.
        if let id = source[.href]?.definition, source[.filter] != nil, let target = definitions[id] {
            (pose.element.tag, children) = (.g, target.children)
            pose.element.attributes.removeAll { $0.name == .href }
        }
        var hasher: Hasher = Hasher()
        hasher.combine(pose.element.tag)
        hasher.combine(source.wraps)
        if source[.id] == nil {
            hasher.combine(source.origin)
            hasher.combine(source.occurrence)
        }
        pose.readSlots(into: &hasher)
        for attribute in pose.element.attributes {
            if let id = attribute.value.definition, let target = definitions[id] {
                let isFixed: Bool = attribute.name == .href && (target.tag != .path || glyphIDs.contains(id))
                let reference: Pose.Reference = Pose.Reference(
                    target: try self.pose(of: target, id: id, isFixed: isFixed), isFixed: isFixed)
                pose.references.append(reference)
                hasher.combine(attribute.name)
                hasher.combine(reference.target.key)
            } else if Slot.Kind(attribute.value) == nil, isPartOfIdentity(attribute.name, of: source) {
                hasher.combine(attribute)
            }
        }
        try meter.spend(4 + pose.numbers.count / 8, at: source.origin)
        try meter.requireRoom(for: pose.footprint, at: source.origin)
        meter.bytes += pose.footprint
        pose.children = try poses(of: children, isCopy: isCopy)
        // Stops and filter steps cannot be hidden, so another list of them makes another element.
        if ![.svg, .g, .mask, .clipPath].contains(pose.element.tag) {
            for child in pose.children { hasher.combine(child.key) }
        }
        pose.key = hasher.finalize()
        return pose
    }

    /// Another string makes another text. Around anything else, a label that changes is not worth a second copy.
    private func isPartOfIdentity(_ name: SVGAttribute.Name, of element: SVGElement) -> Bool {
        name != .label || element.children.allSatisfy { $0.origin == element.origin }
    }

    /// No two siblings get the same key.
    private mutating func poses(of elements: [SVGElement], isCopy: Bool) throws(LimitError) -> [Pose] {
        var result: [Pose] = []
        var repeats: [Int: Int] = [:]
        result.reserveCapacity(elements.count)
        for element in elements {
            var pose: Pose = try pose(of: element, isCopy: isCopy)
            repeats[pose.key, default: 0] += 1
            pose.key &+= repeats[pose.key, default: 0]
            result.append(pose)
        }
        return result
    }

    private mutating func pose(of definition: SVGElement, id: Int, isFixed: Bool) throws(LimitError) -> Pose {
        if let (pose, bytes) = known[id] {
            if !isFixed { try meter.spend(bytes / 256, at: definition.origin) }
            return pose
        }
        let before: Int = meter.bytes
        var pose: Pose = try pose(of: definition, isCopy: true)
        if isFixed { pose.key = pose.fingerprint }
        known[id] = (pose, meter.bytes - before)
        return pose
    }
}
