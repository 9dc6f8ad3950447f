import ShapeGeometry

/// How a graphic answers any offer. It is worked out once, when the graphic is made, so layout is one pass down.
package struct Sizing: BitwiseCopyable {
    var minimum: Size
    /// From the top to the first line of text, at the minimum size. NaN if there is no text.
    var baseline: Double = .nan
    var fillsWidth: Bool
    var fillsHeight: Bool

    package static var flexible: Sizing { Sizing(width: nil, height: nil) }

    /// A side that is nil takes what is offered.
    package init(width: Double?, height: Double?) {
        minimum = Size(width ?? 0, height ?? 0)
        fillsWidth = width == nil
        fillsHeight = height == nil
    }

    init(horizontal: AxisSizing, vertical: AxisSizing) {
        minimum = Size(horizontal.minimum, vertical.minimum)
        fillsWidth = horizontal.isFlexible
        fillsHeight = vertical.isFlexible
    }

    var horizontal: AxisSizing { AxisSizing(minimum: minimum.width, isFlexible: fillsWidth) }
    var vertical: AxisSizing { AxisSizing(minimum: minimum.height, isFlexible: fillsHeight) }

    /// A graphic with no text stands on its bottom edge.
    var ascent: Double { baseline.isNaN ? minimum.height : baseline }

    func size(for offer: Size) -> Size { Size(horizontal.length(for: offer.width), vertical.length(for: offer.height)) }

    /// Takes the baseline of a child that is aligned in this box, unless it has one already.
    mutating func adoptBaseline(of child: Sizing, alignment: Double) {
        if baseline.isNaN { baseline = child.baseline + (minimum.height - child.minimum.height) * alignment }
    }

    func blended(with other: Sizing, _ progress: Double) -> Sizing {
        guard progress > 0, progress < 1 else { return progress > 0 ? other : self }
        var result: Sizing = Sizing(
            horizontal: horizontal.union(other.horizontal), vertical: vertical.union(other.vertical))
        result.minimum = minimum.lerp(to: other.minimum, progress)
        result.adoptBaseline(of: self, alignment: 0.5)
        return result
    }
}

/// The needs of one axis: of a graphic, or of a row or a column.
struct AxisSizing: BitwiseCopyable {
    var minimum: Double = 0
    var isFlexible: Bool = false

    func length(for offer: Double) -> Double { isFlexible ? max(minimum, offer) : minimum }

    func union(_ other: AxisSizing) -> AxisSizing {
        AxisSizing(minimum: max(minimum, other.minimum), isFlexible: isFlexible || other.isFlexible)
    }
}

extension Collection<AxisSizing> {
    func total(spacing: Double) -> AxisSizing {
        AxisSizing(
            minimum: Swift.max(0, reduce(0) { $0 + $1.minimum } + spacing * Double(Swift.max(0, count - 1))),
            isFlexible: contains(where: \.isFlexible))
    }

    /// What to offer each track so that together they fill `length`. One that needs more than its even share keeps
    /// what it needs, and the others share the rest.
    func share(of length: Double, spacing: Double) -> Double {
        var room: Double = length - spacing * Double(count - 1) - reduce(0) { $0 + ($1.isFlexible ? 0 : $1.minimum) }
        var sharers: Double = Double(count(where: \.isFlexible))
        for need in filter({ $0.isFlexible && $0.minimum > 0 }).map(\.minimum).sorted(by: >) where need * sharers > room
        {
            room -= need
            sharers -= 1
        }
        return sharers > 0 ? Swift.max(0, room / sharers) : 0
    }
}

extension Size {
    /// A spring may overshoot, but a side stays at 0 or more.
    func lerp(to other: Size, _ progress: Double) -> Size {
        Size(max(0, width + (other.width - width) * progress), max(0, height + (other.height - height) * progress))
    }
}

extension Point {
    /// As a unit point.
    static var center: Point { Point(0.5, 0.5) }
}
