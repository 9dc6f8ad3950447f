import ShapeGeometry
import ShapeTracks

/// Which attributes of an element become channels of its pose.
extension SVGElement {
    /// How an element comes by a value that can move.
    enum ValueSource {
        /// The attribute has a default, which the element takes or overrides. Either way its form is the same.
        case leftOut, overridden
        case stated
    }

    private typealias Default = (name: SVGAttribute.Name, value: SVGValue)

    /// In the order of the channels.
    @inline(__always) func forEachMovingValue(_ body: (SVGAttribute.Name, SVGValue, ValueSource) -> Void) {
        let defaults: [Default] = Self.defaults(of: tag)
        for (name, fallback) in defaults {
            if let value = self[name], value.canMove {
                body(name, value, .overridden)
            } else {
                body(name, fallback, .leftOut)
            }
        }
        for attribute in attributes where attribute.value.canMove && !isRegion(attribute.name) && tag != .svg {
            if !defaults.contains(where: { $0.name == attribute.name }) {
                body(attribute.name, attribute.value, .stated)
            }
        }
    }

    /// Adds the channels to a pose, and hashes their layout.
    func addChannels(to pose: inout Pose, form: inout Hasher) {
        let usual: Int = Self.defaults(of: tag).count
        pose.reserve(channels: usual + 6, numbers: usual + 12)
        forEachMovingValue { (name: SVGAttribute.Name, value: SVGValue, source: ValueSource) in
            Self.add(value, isLeftOut: source == .leftOut, to: &pose)
            guard source == .stated else { return }
            form.combine(name)
            form.combine(pose.numbers.count)
            if case .path(let path, _) = value { path.verbs.withUnsafeBytes { form.combine(bytes: $0) } }
        }
    }

    /// Whether the attribute bounds a mask or a filter. Those do not move: one region covers every frame.
    func isRegion(_ name: SVGAttribute.Name) -> Bool {
        (tag == .mask || tag == .filter) && (name == .x || name == .y || name == .width || name == .height)
    }

    /// Null for all but a mask or a filter.
    var region: Rect {
        guard isRegion(.x), case .number(let x, _) = self[.x], case .number(let y, _) = self[.y],
            case .number(let width, _) = self[.width], case .number(let height, _) = self[.height]
        else { return .null }
        return Rect(minX: x, minY: y, maxX: x + width, maxY: y + height)
    }

    private static func add(_ value: SVGValue, isLeftOut: Bool, to pose: inout Pose) {
        func tolerance(_ decimals: Int) -> Double {
            isLeftOut ? .infinity : MovingAttribute.tolerance(decimals: decimals)
        }
        switch value {
        case .number(let number, let decimals): pose.addChannel(number, tolerance: tolerance(decimals))
        case .numbers(let numbers, let decimals): pose.addChannel(numbers, tolerance: tolerance(decimals))
        case .color(let rgb): pose.addChannel(rgb: rgb, tolerance: isLeftOut ? .infinity : colorTolerance)
        case .points(let points, let decimals): pose.addChannel(points, tolerance: tolerance(decimals))
        case .path(let path, let decimals): pose.addChannel(path.points, tolerance: tolerance(decimals))
        case .transform(let transform, let decimals, let linearDecimals):
            pose.addChannels(transform, tolerance: tolerance(decimals), linearTolerance: 2 * tolerance(linearDecimals))
        case .text, .id, .link, .url, .image, .verbatim: break
        }
    }

    /// In levels out of 255.
    private static let colorTolerance: Double = 1.25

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
