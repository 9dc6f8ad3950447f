import ShapeScene

/// One element in one frame, split into what it is and the numbers that can move.
struct Pose: Sendable {
    /// A gradient, a clip, a mask, a filter or a `use`d element that an attribute refers to.
    struct Reference: Sendable {
        let target: Pose
        /// A glyph, an image or a colour wheel. It never moves, and its key covers its numbers too.
        let isFixed: Bool
    }

    /// With no children.
    var element: SVGElement
    /// A hash of all that cannot be interpolated. Poses with one key have the same slots, and can be one element.
    var key: Int = 0
    var slots: [Slot] = []
    var numbers: [Double] = []
    var references: [Reference] = []
    var children: [Pose] = []

    /// Includes the numbers.
    var fingerprint: Int {
        var hasher: Hasher = Hasher()
        hasher.combine(key)
        hasher.combine(element.attributes.filter { $0.value.definition == nil })
        for pose in references.map(\.target) + children { hasher.combine(pose.fingerprint) }
        return hasher.finalize()
    }

    /// About what it takes in memory, without its children.
    var footprint: Int { element.footprint + 200 + slots.count * MemoryLayout<Slot>.stride + numbers.count * 8 }
}

extension SVGValue {
    /// The generated id that it refers to.
    var definition: Int? {
        switch self {
        case .link(let id), .url(let id): id
        default: nil
        }
    }
}

extension SVGElement {
    /// Whether the attribute bounds a mask or a filter. Those do not move: one region covers every frame.
    func isRegion(_ name: SVGAttribute.Name) -> Bool {
        (tag == .mask || tag == .filter) && (name == .x || name == .y || name == .width || name == .height)
    }
}
