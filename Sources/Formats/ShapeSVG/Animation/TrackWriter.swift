import ShapeGeometry
import ShapeTracks

/// Turns finished tracks into elements. An attribute has the value of the first frame, for viewers that do not animate.
struct TrackWriter {
    private let set: TrackSet<SVGElement>
    private let smil: SMIL
    private var definitions: [SVGElement] = []
    private var idsByContent: [SVGElement: Int] = [:]
    private var idsByTrack: [Int: Int] = [:]
    private var names: UniqueNames = UniqueNames()

    init(_ set: TrackSet<SVGElement>, smil: SMIL) {
        self.set = set
        self.smil = smil
    }

    /// The children of the `svg` element, definitions first.
    mutating func elements() -> [SVGElement] {
        let drawn: [SVGElement] = set.tracks.map { element(for: $0) }
        return definitions.isEmpty ? drawn : [SVGElement(.defs, children: definitions)] + drawn
    }

    private mutating func element(for track: Track) -> SVGElement {
        let first: SVGElement = set.payload(of: track)
        let moving: [MovingAttribute] = movingAttributes(of: first, in: track)
        var element: SVGElement = first
        element.place = nil
        element.wraps = false
        var references: ArraySlice<Track> = track.references[...]
        for (index, attribute) in first.attributes.enumerated() {
            switch attribute.value {
            case .link: if let next = references.popFirst() { element.attributes[index].value = .link(define(next)) }
            case .url: if let next = references.popFirst() { element.attributes[index].value = .url(define(next)) }
            case .text(let name) where attribute.name == .id:
                element.attributes[index].value = .text(names.id(for: name))
            case .number(_, let decimals) where first.isRegion(attribute.name):
                element.attributes[index].value = .number(side(attribute.name, of: track.region), decimals: decimals)
            default: element.attributes[index].value = restated(attribute, among: moving, of: track)
            }
        }
        if track.startsHidden { element.add([.display: .text("none")]) }
        if !track.switches.isEmpty {
            element.children.append(smil.visibility(startsHidden: track.startsHidden, switches: track.switches))
        }
        if track.moves { element.children += animations(of: moving, in: track, like: first) }
        for child in track.children { element.children.append(self.element(for: child)) }
        return element
    }

    /// One for each of the track's channels.
    private func movingAttributes(of element: SVGElement, in track: Track) -> [MovingAttribute] {
        var result: [MovingAttribute] = []
        result.reserveCapacity(track.channels.count)
        element.forEachMovingValue { (name: SVGAttribute.Name, value: SVGValue, _) in
            for kind in value.channelKinds {
                let tolerance: Double = track.channels[result.count].tolerance
                result.append(MovingAttribute(name: name, kind: kind, tolerance: tolerance))
            }
        }
        return result
    }

    private func side(_ name: SVGAttribute.Name, of region: Rect) -> Double {
        let sides: [SVGAttribute.Name: Double] = [.x: region.minX, .y: region.minY, .width: region.width]
        return sides[name] ?? region.height
    }

    /// With the decimals that the element needs when it is largest.
    private func restated(_ attribute: SVGAttribute, among moving: [MovingAttribute], of track: Track) -> SVGValue {
        guard attribute.value.canMove, let channel = moving.firstIndex(where: { $0.name == attribute.name }) else {
            return attribute.value
        }
        if case .transform(let transform, _, _) = attribute.value {
            let scale: MovingAttribute = moving[channel + 3]
            return .transform(transform, decimals: moving[channel].decimals, linearDecimals: scale.decimals + 1)
        }
        return moving[channel].value(track.firstValue(ofChannel: channel), like: attribute.value)
    }

    /// Once one step of a transform moves, the others must be stated as animations too.
    private func animations(of moving: [MovingAttribute], in track: Track, like element: SVGElement) -> [SVGElement] {
        let transforms: Bool = moving.indices.contains { moving[$0].kind.isTransform && track.moves(channel: $0) }
        var result: [SVGElement] = []
        var hasStep: Bool = false
        for (channel, attribute) in moving.enumerated() {
            let isStep: Bool = attribute.kind.isTransform
            let first: ArraySlice<Double> = track.firstValue(ofChannel: channel)
            let neutral: Double = attribute.kind == .scale ? 1 : 0
            let isIdentity: Bool = first.allSatisfy { abs($0 - neutral) <= attribute.tolerance / 100 }
            guard track.moves(channel: channel) || transforms && isStep && !isIdentity else { continue }
            let keys: KeyFrames? = track.keyFrames(
                ofChannel: channel, until: smil.end, staysPositive: attribute.staysPositive)
            result.append(
                smil.animation(
                    of: attribute, keys: keys, first: first, like: element[attribute.name], adds: isStep && hasStep))
            hasStep = hasStep || isStep
        }
        return result
    }

    /// Definitions that turn out alike are written once.
    private mutating func define(_ track: Track) -> Int {
        if let id = idsByTrack[track.number] { return id }
        var element: SVGElement = element(for: track)
        let id: Int = idsByContent[element] ?? definitions.count
        idsByTrack[track.number] = id
        guard id == definitions.count else { return id }
        idsByContent[element] = id
        element.attributes.insert(SVGAttribute(name: .id, value: .id(id)), at: 0)
        definitions.append(element)
        return id
    }
}
