import ShapeGeometry

/// The numbers of a pose that move together: an attribute, or one step of a transform.
struct Slot: Sendable {
    enum Kind: String, Sendable {
        case number, numbers, color, points, path
        /// A transform takes these four slots, in this order.
        case translate, rotate, skewX, scale

        /// Nil for a value that cannot be interpolated.
        init?(_ value: SVGValue) {
            switch value {
            case .number: self = .number
            case .numbers: self = .numbers
            case .color: self = .color
            case .points: self = .points
            case .path: self = .path
            case .transform: self = .translate
            case .text, .id, .link, .url, .image, .verbatim: return nil
            }
        }

        var isTransform: Bool { self == .translate || self == .rotate || self == .skewX || self == .scale }
    }

    let name: SVGAttribute.Name
    let kind: Kind
    /// In the pose's numbers.
    let range: Range<Int>
    /// How far a number may stray. Infinite for an attribute that is left out, which says nothing about its scale.
    var tolerance: Double

    /// `Precision` picks decimals whose last place is at most 0.02 pixels, so five of those are at most 0.1.
    static func tolerance(decimals: Int) -> Double { (0..<decimals).reduce(5) { (value: Double, _) in value / 10 } }

    /// Enough that rounding takes little of the tolerance.
    var decimals: Int { tolerance.isFinite ? Precision.decimals(forUnit: 0.1 / tolerance) : 0 }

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

extension Pose {
    private typealias Default = (name: SVGAttribute.Name, value: SVGValue)

    /// Fills `slots` and `numbers`, and hashes their layout.
    mutating func readSlots(into hasher: inout Hasher) {
        let defaults: [Default] = Self.defaults(of: element.tag)
        slots.reserveCapacity(defaults.count + 6)
        numbers.reserveCapacity(defaults.count + 12)
        for (name, fallback) in defaults {
            let value: SVGValue? = element[name].flatMap { Slot.Kind($0) == nil ? nil : $0 }
            read(name, value ?? fallback, isStated: value != nil)
        }
        for attribute in element.attributes where !element.isRegion(attribute.name) && element.tag != .svg {
            guard Slot.Kind(attribute.value) != nil, !defaults.contains(where: { $0.name == attribute.name })
            else { continue }
            read(attribute.name, attribute.value, isStated: true)
            hasher.combine(attribute.name)
            hasher.combine(numbers.count)
            if case .path(let path, _) = attribute.value { path.verbs.withUnsafeBytes { hasher.combine(bytes: $0) } }
        }
    }

    private mutating func read(_ name: SVGAttribute.Name, _ value: SVGValue, isStated: Bool) {
        var start: Int = numbers.count
        func close(_ kind: Slot.Kind, _ tolerance: Double) {
            slots.append(
                Slot(name: name, kind: kind, range: start..<numbers.count, tolerance: isStated ? tolerance : .infinity))
            start = numbers.count
        }
        func add(_ first: Double, _ second: Double) {
            numbers.append(first)
            numbers.append(second)
        }
        switch value {
        case .number(let number, let decimals):
            numbers.append(number)
            close(.number, Slot.tolerance(decimals: decimals))
        case .numbers(let list, let decimals):
            numbers += list
            close(.numbers, Slot.tolerance(decimals: decimals))
        case .color(let rgb):
            add(Double(rgb >> 16), Double(rgb >> 8 & 255))
            numbers.append(Double(rgb & 255))
            close(.color, 1.25)
        case .points(let points, let decimals):
            for point in points { add(point.x, point.y) }
            close(.points, Slot.tolerance(decimals: decimals))
        case .path(let path, let decimals):
            for point in path.points { add(point.x, point.y) }
            close(.path, Slot.tolerance(decimals: decimals))
        case .transform(let transform, let decimals, let linearDecimals):
            let steps: TransformSteps = TransformSteps(transform)
            let linear: Double = 2 * Slot.tolerance(decimals: linearDecimals)
            let degrees: Double = min(linear / transform.largestScale * 180 / .pi, 1)
            let slant: Double = 1 + steps.shear * steps.shear
            add(transform.tx, transform.ty)
            close(.translate, Slot.tolerance(decimals: decimals))
            numbers.append(steps.rotation)
            close(.rotate, degrees)
            numbers.append(steps.skew)
            close(.skewX, degrees / slant)
            add(steps.scale.x, steps.scale.y)
            close(.scale, linear / slant.squareRoot())
        case .text, .id, .link, .url, .image, .verbatim: break
        }
    }

    /// The attributes that the builder leaves out when they have these values.
    private static func defaults(of tag: SVGElement.Tag) -> [Default] {
        switch tag {
        case .rect: rectangular
        case .line: straight
        case .use: used
        case .g, .circle, .ellipse, .path, .polygon, .polyline: drawn
        case .radialGradient: [(.gradientTransform, identity)]
        case .stop: [(.stopOpacity, one)]
        case .feFlood: [(.floodOpacity, one)]
        case .feOffset: zeros(.dx, .dy)
        default: []
        }
    }

    private static func zeros(_ names: SVGAttribute.Name...) -> [Default] {
        names.map { ($0, .number(0, decimals: 0)) }
    }

    private static let one: SVGValue = .number(1, decimals: 0)
    private static let identity: SVGValue = .transform(.identity, decimals: 0, linearDecimals: 0)
    private static let drawn: [Default] =
        [
            (.transform, identity), (.opacity, one), (.fill, .color(0)), (.fillOpacity, one), (.strokeOpacity, one),
            (.strokeWidth, one),
        ] + zeros(.dashOffset)
    private static let rectangular: [Default] = drawn + zeros(.x, .y, .rx)
    private static let straight: [Default] = drawn + zeros(.x1, .y1, .x2, .y2)
    private static let used: [Default] = drawn + zeros(.x, .y)
}
