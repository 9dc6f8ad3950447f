import ShapeGeometry
import ShapeScene

/// Follows a filter's primitives on stacks of layers, in the place of pixels.
struct FilterSteps {
    private static let mostLayers: Int = 32

    /// What a length of 1 is along each axis.
    let unit: Point
    /// Whether the element has no see-through parts. Some steps are exact only then.
    let isOpaque: Bool
    private(set) var result: [FilterLayer] = [FilterLayer()]
    /// The first step that layers can only come near.
    private(set) var roughStep: Element?
    private var named: [String: [FilterLayer]] = [
        "SourceGraphic": [FilterLayer()], "SourceAlpha": [FilterLayer(tint: .black)],
    ]

    init(unit: Point, isOpaque: Bool) {
        self.unit = unit
        self.isOpaque = isOpaque
    }

    /// False if layers cannot stand for what it does.
    mutating func add(_ step: Element, parts: [Element], _ style: Style) -> Bool {
        let inputs: [String] = ([step["in"], step["in2"]] + parts.map { $0["in"] }).compactMap { $0 }
        guard !inputs.contains(where: ["BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint"].contains),
            let layers = layers(after: step, parts: parts, style), layers.count <= FilterSteps.mostLayers
        else { return false }
        if ["x", "y", "width", "height"].contains(where: { step[$0] != nil }) { noteRough(step) }
        result = layers
        if let name = step["result"] { named[name] = layers }
        return true
    }

    private mutating func noteRough(_ step: Element) { roughStep = roughStep ?? step }

    private func input(_ name: String?) -> [FilterLayer] { name.flatMap { named[$0] } ?? result }

    /// One number for both axes, or one for each.
    private func pair(_ text: String?) -> Point {
        let numbers: [Double] = ValueScanner.numbers(in: text ?? "")
        guard let x = numbers.first, let y = numbers.last, numbers.count <= 2, x >= 0, y >= 0 else { return .zero }
        return Point(x * unit.x, y * unit.y)
    }

    private func offset(of step: Element, fallback: String) -> Point {
        func number(_ name: String) -> Double { ValueScanner.numbers(in: step[name] ?? fallback).first ?? 0 }
        return Point(number("dx") * unit.x, number("dy") * unit.y)
    }

    private mutating func layers(after step: Element, parts: [Element], _ style: Style) -> [FilterLayer]? {
        var layers: [FilterLayer] = input(step["in"])
        let flood: Color = style.color(.floodColor, opacity: .floodOpacity)
        let isOneCopy: Bool = layers.count == 1 && !layers[0].isFlood && !layers[0].isCutOut && !layers[0].isInner
        if ["feGaussianBlur", "feOffset"].contains(step.name),
            layers.contains(where: { $0.isFlood || $0.isCutOut || $0.isInner })
        {
            noteRough(step)
        }
        if ["dx", "dy"].contains(where: { step[$0]?.hasSuffix("%") == true }) { noteRough(step) }
        switch step.name {
        case "feGaussianBlur": return layers.map { $0.blurred(by: pair(step["stdDeviation"])) }
        case "feOffset":
            for index in layers.indices {
                layers[index].offset = layers[index].offset + offset(of: step, fallback: "0")
            }
            return layers
        case "feFlood": return flood.alpha > 0 ? [FilterLayer(isFlood: true, tint: flood)] : []
        case "feMerge": return parts.filter { $0.name == "feMergeNode" }.flatMap { input($0["in"]) }
        case "feBlend":
            return step["mode"] ?? "normal" == "normal" || input(step["in2"]).isEmpty
                ? input(step["in2"]) + layers : nil
        case "feComposite" where step["operator"] == "arithmetic":
            // The element less its copy, as Figma writes an inner shadow.
            let factors: [Double] = ["k1", "k2", "k3", "k4"].map {
                ValueScanner.numbers(in: step[$0] ?? "0").first ?? 0
            }
            let whole: [FilterLayer] = input(step["in2"])
            guard factors == [0, -1, 1, 0], isOneCopy, layers[0].tint == .black, layers[0].opacity == 1,
                whole.count == 1,
                whole[0].isInPlace, whole[0].tint == .black, whole[0].opacity == 1
            else { return nil }
            layers[0].isInner = true
            return layers
        case "feComposite": return FilterSteps.composite(layers, input(step["in2"]), step["operator"] ?? "over")
        case "feDropShadow" where isOneCopy:
            var shadow: FilterLayer = layers[0].blurred(by: pair(step["stdDeviation"] ?? "2"))
            shadow.tint = flood.opacity(shadow.tint?.alpha ?? 1)
            shadow.offset = shadow.offset + offset(of: step, fallback: "2")
            return [shadow] + layers
        case "feMorphology" where isOneCopy && layers[0].tint != nil && layers[0].sigma == .zero:
            // Scaling is exact for a rectangle alone.
            noteRough(step)
            layers[0].spread = pair(step["radius"]) * (step["operator"] == "dilate" ? 1 : -1)
            return layers
        case "feColorMatrix" where layers.count == 1 && step["type"] ?? "matrix" == "matrix":
            return recolored(layers[0], by: step, style).map { [$0] }
        case "feComponentTransfer" where isOneCopy && parts.count == 1 && parts[0].name == "feFuncA":
            return faded(layers[0], by: parts[0])
        default: return nil
        }
    }

    private static func composite(_ top: [FilterLayer], _ other: [FilterLayer], _ name: String) -> [FilterLayer]? {
        if name == "over" { return other + top }
        guard top.count == 1, other.count == 1, !other[0].isFlood else { return nil }
        var layer: FilterLayer = name == "in" ? other[0] : top[0]
        if name == "in", top[0].isFlood {
            layer.tint = top[0].tint?.opacity(top[0].opacity * (other[0].tint?.alpha ?? 1))
        } else if name == "out", other[0].isInPlace, other[0].opacity * (other[0].tint?.alpha ?? 1) == 1, !layer.isFlood
        {
            layer.isCutOut = true
        } else {
            return nil
        }
        return [layer]
    }

    /// For a matrix that scales the opacity, and either keeps the colour or sets one.
    private mutating func recolored(_ input: FilterLayer, by step: Element, _ style: Style) -> FilterLayer? {
        let m: [Double] = ValueScanner.numbers(in: step["values"] ?? "")
        guard m.count == 20, m[15..<18].allSatisfy({ $0 == 0 }), m[19] == 0, m[18] >= 0 else { return nil }
        var layer: FilterLayer = input
        if m[18] > 1 {
            // Figma hardens an element's opacity before it casts a shadow from it.
            guard input.sigma == .zero else { return nil }
            if !isOpaque || input.opacity * (input.tint?.alpha ?? 1) < 1 { noteRough(step) }
        }
        layer.opacity *= min(m[18], 1)
        if m[..<15] == [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0] { return layer }
        // Black has no channels for the other columns to scale.
        let isBlack: Bool = input.tint.map { $0.red + $0.green + $0.blue == 0 } ?? false
        guard (0..<15).allSatisfy({ $0 % 5 == 4 || m[$0] == 0 || (isBlack && $0 % 5 < 3) }) else { return nil }
        func channel(_ value: Double) -> Double {
            guard style[.filterColorSpace] != "sRGB" else { return value }
            return value <= 0.003_130_8 ? 12.92 * value : 1.055 * PortableMath.pow(value, 1 / 2.4) - 0.055
        }
        layer.tint = Color(
            red: channel(m[4]), green: channel(m[9]), blue: channel(m[14]), alpha: input.tint?.alpha ?? 1)
        return layer
    }

    /// For a curve of opacity, as the line between its ends.
    private mutating func faded(_ input: FilterLayer, by curve: Element) -> [FilterLayer]? {
        func number(_ name: String) -> Double? { curve[name].flatMap { ValueScanner.numbers(in: $0).first } }
        let values: [Double] =
            switch curve["type"] {
            case "linear": [number("intercept") ?? 0, (number("intercept") ?? 0) + (number("slope") ?? 1)]
            case "table": ValueScanner.numbers(in: curve["tableValues"] ?? "")
            default: []
            }
        guard values.count > 1, let low = values.first, let high = values.last, low >= 0, low <= high, low < 1,
            high <= 1
        else { return nil }
        if values.count > 2 || low > 0, !isOpaque || input.sigma != .zero { noteRough(curve) }
        var layer: FilterLayer = input
        layer.opacity *= (high - low) / (1 - low)
        return (low > 0 ? [FilterLayer(isFlood: true, tint: Color.black.opacity(low))] : []) + [layer]
    }
}
