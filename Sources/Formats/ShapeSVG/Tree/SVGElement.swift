import ShapeScene

package struct SVGElement: Hashable, Sendable {
    package enum Tag: String, Sendable {
        case svg, title, defs, g, use, image
        case circle, ellipse, rect, line, polygon, polyline, path
        case linearGradient, radialGradient, stop, clipPath, mask
        case filter, feGaussianBlur, feOffset, feFlood, feComposite, feMerge, feMergeNode, feComponentTransfer, feFuncA
        case feColorMatrix
        case animate, animateTransform
    }

    package var tag: Tag
    package var attributes: [SVGAttribute]
    package var children: [SVGElement]
    /// Of the node that the element stands for.
    package var origin: SourceMark
    /// In an animation, the rest of that node's `SiblingIdentity`, kept small. Nil for a part of another element.
    var place: (occurrence: Int32, rank: Int32)?
    /// In an animation, whether a trim passes the start of the outline. Its dashes do not blend with other trims.
    var wraps: Bool = false

    package init(
        _ tag: Tag, _ attributes: KeyValuePairs<SVGAttribute.Name, SVGValue?> = [:], children: [SVGElement] = [],
        origin: SourceMark = SourceMark()
    ) {
        self.tag = tag
        self.attributes = []
        self.children = children
        self.origin = origin
        add(attributes)
    }

    /// Callers are ignored, so that a definition is stored once however many calls of a function make it.
    package static func == (a: SVGElement, b: SVGElement) -> Bool {
        a.tag == b.tag && a.origin.site == b.origin.site && a.place?.rank == b.place?.rank && a.wraps == b.wraps
            && a.attributes == b.attributes && a.children == b.children
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(tag)
        hasher.combine(origin.bits)
        hasher.combine(place?.rank)
        hasher.combine(attributes)
        hasher.combine(children)
    }

    package subscript(name: SVGAttribute.Name) -> SVGValue? { attributes.first { $0.name == name }?.value }

    /// Leaves out those that are nil.
    package mutating func add(_ more: KeyValuePairs<SVGAttribute.Name, SVGValue?>) {
        attributes.reserveCapacity(attributes.count + more.count { $0.value != nil })
        for (name, value) in more {
            if let value { attributes.append(SVGAttribute(name: name, value: value)) }
        }
    }

    /// An animation's `fill` is no paint: it says what happens at the end.
    var paint: [SVGAttribute] { tag == .animate || tag == .animateTransform ? [] : attributes.filter(\.isPaint) }

    /// About what it takes in memory, without its children.
    var footprint: Int { attributes.reduce(96) { $0 + MemoryLayout<SVGAttribute>.stride + $1.value.footprint } }
}
