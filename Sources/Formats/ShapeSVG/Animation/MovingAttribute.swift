import ShapeGeometry

/// What one channel of a track means in SVG: an attribute, or one step of a transform.
struct MovingAttribute {
    enum Kind: String {
        case numbers, color, points, path
        /// A transform takes these four channels, in this order.
        case translate, rotate, skewX, scale

        var isTransform: Bool { self == .translate || self == .rotate || self == .skewX || self == .scale }
    }

    let name: SVGAttribute.Name
    let kind: Kind
    /// How far a number may stray.
    let tolerance: Double

    /// `Precision` picks decimals whose last place is at most 0.02 pixels, so five of those are at most 0.1.
    static func tolerance(decimals: Int) -> Double { (0..<decimals).reduce(5) { (value: Double, _) in value / 10 } }

    /// Enough that rounding takes little of the tolerance.
    var decimals: Int { tolerance.isFinite ? Precision.decimals(forUnit: 0.1 / tolerance) : 0 }

    /// Whether it is a length, which SVG refuses below 0.
    var staysPositive: Bool { [.r, .rx, .ry, .width, .height, .strokeWidth, .dashArray, .stdDeviation].contains(name) }

    /// `template` is the attribute's value in any frame.
    func value(_ numbers: ArraySlice<Double>, like template: SVGValue?) -> SVGValue {
        var points: [Point] {
            stride(from: numbers.startIndex, to: numbers.endIndex, by: 2).map { Point(numbers[$0], numbers[$0 + 1]) }
        }
        switch (kind, template) {
        case (.color, _): return .color(numbers.reduce(0) { $0 << 8 | UInt32(min(max($1, 0), 255).rounded()) })
        case (.points, _): return .points(points, decimals: decimals)
        case (.path, .path(var path, _)):
            path.points = points
            return .path(path, decimals: decimals)
        default: return .numbers(Array(numbers), decimals: decimals)
        }
    }
}

extension SVGValue {
    /// One for each channel that the value takes.
    var channelKinds: [MovingAttribute.Kind] {
        switch self {
        case .number, .numbers: [.numbers]
        case .color: [.color]
        case .points: [.points]
        case .path: [.path]
        case .transform: [.translate, .rotate, .skewX, .scale]
        case .text, .id, .link, .url, .image, .verbatim: []
        }
    }

    var canMove: Bool {
        switch self {
        case .number, .numbers, .color, .points, .path, .transform: true
        case .text, .id, .link, .url, .image, .verbatim: false
        }
    }

    /// The generated id that it refers to.
    var definition: Int? {
        switch self {
        case .link(let id), .url(let id): id
        default: nil
        }
    }
}
