import ShapeGeometry

/// Turns finished tracks into elements. An attribute has the value of the first frame, for viewers that do not animate.
struct Assembler {
    let smil: SMIL
    private var definitions: [SVGElement] = []
    private var idsByContent: [SVGElement: Int] = [:]
    private var idsByTrack: [ObjectIdentifier: Int] = [:]
    private var names: UniqueNames = UniqueNames()

    init(_ smil: SMIL) { self.smil = smil }

    mutating func root(_ track: Track) -> SVGElement {
        var root: SVGElement = element(for: track)
        if !definitions.isEmpty { root.children.insert(SVGElement(.defs, children: definitions), at: 0) }
        return root
    }

    private mutating func element(for track: Track) -> SVGElement {
        var element: SVGElement = track.pose.element
        (element.occurrence, element.wraps) = (nil, false)
        var references: ArraySlice<Track> = track.references[...]
        for (index, attribute) in element.attributes.enumerated() {
            switch attribute.value {
            case .link: if let next = references.popFirst() { element.attributes[index].value = .link(define(next)) }
            case .url: if let next = references.popFirst() { element.attributes[index].value = .url(define(next)) }
            case .text(let name) where attribute.name == .id:
                element.attributes[index].value = .text(names.id(for: name))
            default: element.attributes[index].value = restated(attribute, of: track)
            }
        }
        if track.startsHidden { element.add([.display: .text("none")]) }
        if !track.switches.isEmpty {
            element.children.append(smil.visibility(startsHidden: track.startsHidden, switches: track.switches))
        }
        if !track.channels.isEmpty { element.children += animations(of: track) }
        for child in track.children.backToFront { element.children.append(self.element(for: child)) }
        return element
    }

    /// With the decimals that the element needs when it is largest, and a region that covers every frame.
    private func restated(_ attribute: SVGAttribute, of track: Track) -> SVGValue {
        if track.pose.element.isRegion(attribute.name), case .number(_, let decimals) = attribute.value {
            let region: Rect = track.region
            let sides: [SVGAttribute.Name: Double] = [.x: region.minX, .y: region.minY, .width: region.width]
            return .number(sides[attribute.name] ?? region.height, decimals: decimals)
        }
        let slots: [Slot] = track.pose.slots.filter { $0.name == attribute.name }
        guard let slot = slots.first, Slot.Kind(attribute.value) != nil else { return attribute.value }
        if case .transform(let transform, _, _) = attribute.value {
            return .transform(transform, decimals: slot.decimals, linearDecimals: slots[3].decimals + 1)
        }
        return slot.value(track.pose.numbers[slot.range], like: attribute.value)
    }

    private func animations(of track: Track) -> [SVGElement] {
        let pose: Pose = track.pose
        let transforms: Bool = zip(pose.slots, track.channels).contains { $0.kind.isTransform && $1 != nil }
        var result: [SVGElement] = []
        var hasStep: Bool = false
        for (slot, channel) in zip(pose.slots, track.channels) {
            let first: ArraySlice<Double> = pose.numbers[slot.range]
            let isIdentity: Bool = first.allSatisfy { abs($0 - (slot.kind == .scale ? 1 : 0)) <= slot.tolerance / 100 }
            guard channel != nil || transforms && slot.kind.isTransform && !isIdentity else { continue }
            channel?.finish(
                at: smil.end,
                staysPositive: [.r, .rx, .ry, .width, .height, .strokeWidth, .dashArray, .stdDeviation].contains(
                    slot.name))
            result.append(
                smil.animation(
                    of: slot, keys: channel?.keys, first: first, like: pose.element[slot.name],
                    adds: slot.kind.isTransform && hasStep))
            hasStep = hasStep || slot.kind.isTransform
        }
        return result
    }

    /// Definitions that turn out alike are written once.
    private mutating func define(_ track: Track) -> Int {
        if let id = idsByTrack[ObjectIdentifier(track)] { return id }
        var element: SVGElement = element(for: track)
        let id: Int = idsByContent[element] ?? definitions.count
        idsByTrack[ObjectIdentifier(track)] = id
        guard id == definitions.count else { return id }
        idsByContent[element] = id
        element.attributes.insert(SVGAttribute(name: .id, value: .id(id)), at: 0)
        definitions.append(element)
        return id
    }
}
