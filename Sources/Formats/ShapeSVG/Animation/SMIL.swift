import ShapeScene
import ShapeStrings
import ShapeTracks

/// Makes the `animate` elements of one animation. Times are in ticks of half a frame: frames fall on even ticks, and
/// whatever changes at once does so on the odd tick between two, so that no rounding shows a frame's neighbour.
struct SMIL {
    let end: Int
    let seconds: Double
    let loops: Bool

    /// Switches `display` at some frames.
    func visibility(startsHidden: Bool, switches: [Int]) -> SVGElement {
        let values: [SVGValue] = (0...switches.count).map {
            .text($0.isMultiple(of: 2) == startsHidden ? "none" : "inline")
        }
        return element(.display, values: values, ticks: [0] + switches.map { 2 * $0 - 1 }, isDiscrete: true)
    }

    /// With no keys, it holds `first`. A transform's first step replaces the attribute, and the others add to it.
    func animation(
        of attribute: MovingAttribute, keys: KeyFrames?, first: ArraySlice<Double>, like template: SVGValue?, adds: Bool
    )
        -> SVGElement
    {
        var result: SVGElement
        let kind: SVGValue? = attribute.kind.isTransform ? .text(attribute.kind.rawValue) : nil
        if let keys {
            // The steepest slope, in tolerances for each tick.
            var speed: Double = 0
            for key in 1..<keys.ticks.count where keys.ticks[key] > keys.ticks[key - 1] {
                let rise: Double = zip(keys[key], keys[key - 1]).reduce(0) { max($0, abs($1.0 - $1.1)) }
                speed = max(speed, rise / attribute.tolerance / Double(keys.ticks[key] - keys.ticks[key - 1]))
            }
            let isDiscrete: Bool = speed * Double(end) < 0.1
            let kept: [Int] = keys.ticks.indices.filter {
                !isDiscrete || $0 == 0 || keys.ticks[$0] == keys.ticks[$0 - 1]
            }
            result = element(
                attribute.name, kind, values: kept.map { attribute.value(keys[$0], like: template) },
                ticks: kept.map { keys.ticks[$0] }, isDiscrete: isDiscrete, speed: speed)
        } else {
            result = element(
                attribute.name, kind, values: [attribute.value(first, like: nil)], ticks: [0], isDiscrete: true)
        }
        result.add([.additive: adds ? .text("sum") : nil])
        return result
    }

    private func element(
        _ name: SVGAttribute.Name, _ transform: SVGValue? = nil, values: [SVGValue], ticks: [Int], isDiscrete: Bool,
        speed: Double = 0
    ) -> SVGElement {
        let isEven: Bool =
            ticks.count == 1 || !isDiscrete && ticks.indices.allSatisfy { ticks[$0] * (ticks.count - 1) == $0 * end }
        // Switches round alike everywhere, so that one element comes just as another goes.
        let coarse: Int = Precision.decimals(forUnit: 0.04 * Double(end))
        let fine: Int = min(Precision.decimals(forUnit: 0.04 * Double(end) * max(speed, 1)), max(coarse, 9))
        let times: [SVGValue] = ticks.map { .number(Double($0) / Double(end), decimals: $0 % 2 == 0 ? fine : coarse) }
        return SVGElement(
            transform == nil ? .animate : .animateTransform,
            [
                .attributeName: .text(name.rawValue), .type: transform, .values: list(values),
                .keyTimes: isEven ? nil : list(times),
                .calcMode: isDiscrete && ticks.count > 1 ? .text("discrete") : nil,
                .dur: .text(max(seconds, 1e-6).compact(decimals: 6) + "s"),
                (loops ? .repeatCount : .fill): .text(loops ? "indefinite" : "freeze"),
            ])
    }

    private func list(_ values: [SVGValue]) -> SVGValue {
        var writer: SVGWriter = SVGWriter(limits: WorkLimits())
        for value in values {
            if !writer.bytes.isEmpty { writer.put(";") }
            writer.put(value)
        }
        return .verbatim(writer.bytes)
    }
}
