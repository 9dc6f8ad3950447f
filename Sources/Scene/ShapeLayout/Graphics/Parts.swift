import ShapeSystem

/// A summary of the graphics inside another. It is packed into one word, since every graphic holds one.
struct Parts: BitwiseCopyable {
    /// Far more than any memory limit allows, and it leaves room for the depth.
    private static var heaviest: Int { 1 << 46 }

    /// From the top: the weight, 15 bits of depth, and one for `hasMatch`.
    private var bits: Int = 0

    init() {}

    init(_ graphics: some Sequence<Graphic>) {
        for graphic in graphics { add(graphic) }
    }

    private init(weight: Int, depth: Int, hasMatch: Bool) {
        bits = min(weight, Parts.heaviest) << 16 | depth << 1 | (hasMatch ? 1 : 0)
    }

    /// For what a block has yet to make, which may hold a `.matched`.
    static var unknown: Parts { Parts(weight: 0, depth: 0, hasMatch: true) }

    /// How many graphics placing them visits.
    var weight: Int { bits >> 16 }
    var depth: Int { bits >> 1 & 0x7FFF }

    /// Whether a transition around them would find a `.matched` inside.
    var hasMatch: Bool {
        get { bits & 1 == 1 }
        set { bits = bits & ~1 | (newValue ? 1 : 0) }
    }

    /// With the graphic that holds them.
    var wrapped: Parts { Parts(weight: weight + 1, depth: depth + 1, hasMatch: hasMatch) }

    /// A `.matched` inside a graphic that only guides, such as a clip, takes no part in transitions.
    mutating func add(_ graphic: Graphic, isDrawn: Bool = true) {
        let other: Parts = graphic.record.value.parts
        self = Parts(
            weight: weight + other.weight, depth: max(depth, other.depth),
            hasMatch: hasMatch || (isDrawn && other.hasMatch))
    }
}
