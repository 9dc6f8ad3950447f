import ShapeInterpreter
import ShapeLanes
import ShapeScene

extension TracedCall {
    func color(_ name: String) throws -> Value? {
        if let channel = [".red", ".green", ".blue", ".alpha"].firstIndex(of: name) {
            return try value(lanes(0, .color)[channel])
        }
        let channels: [Lane]? =
            switch name {
            case "rgb": try (0..<4).map { try number($0).clamped }
            case "hsb": try hexcone()
            case "oklch": try oklch()
            case ".opacity": try lanes(0, .color).prefix(3) + [lanes(0, .color)[3] * number(1).clamped]
            case ".mix": try mixed()
            default: nil
            }
        return try channels.map { try tracer.value(.color, $0) }
    }

    private func turns(_ index: Int) throws -> Lane {
        try kind(index) == .angle ? lanes(index, .angle)[0] / 360 : number(index)
    }

    private func hexcone() throws -> [Lane] {
        let hue: Lane = try turns(0)
        // A whole hue below 0 gives 6 in the built-in, which is the same colour as 0.
        let sixths: Lane = (hue - hue.floor) * 6
        let top: Lane = try number(2).clamped
        let range: Lane = try top * number(1).clamped
        let drops: [Lane] = [2 - (sixths - 3).magnitude, (sixths - 2).magnitude - 1, (sixths - 4).magnitude - 1]
        return try drops.map { top - range * $0.clamped } + [number(3).clamped]
    }

    private func oklch() throws -> [Lane] {
        let hue: Lane = try turns(2)
        return try graph.call(
            "oklch", [number(0), number(1), (hue - hue.floor) * 2 * .pi, number(3)], steps: 16 * Cost.oklchColor
        ) {
            Color(lightness: $0.x, chroma: $0.y, hue: $0.z, alpha: $0.w).channels
        }
    }

    private func mixed() throws -> [Lane]? {
        guard let space = ColorSpace.symbols.match(argument(3)) else { return nil }
        let (from, to, progress): ([Lane], [Lane], Lane) = try (lanes(0, .color), lanes(1, .color), number(2))
        let between: [Lane] = zip(components(of: from, in: space), components(of: to, in: space)).map {
            $0 + ($1 - $0) * progress
        }
        let areSame: Lane = zip(from, to).reduce(graph.constant(1)) { $0 * $1.0.equals($1.1) }
        return zip(from, ending(color(of: between, in: space), from: from, to: to, progress)).map(areSame.select)
    }

    /// Those of a `PremultipliedColor`.
    func components(of color: [Lane], in space: ColorSpace) -> [Lane] {
        guard space == .oklab else { return color.prefix(3).map { $0 * color[3] } + [color[3]] }
        return graph.call("oklab", color, steps: 16 * Cost.colorMix / 2) {
            PremultipliedColor(Color(red: $0.x, green: $0.y, blue: $0.z, alpha: $0.w), in: .oklab).components
        }
    }

    func color(of components: [Lane], in space: ColorSpace) -> [Lane] {
        func product(_ rows: Oklab.Rows, _ vector: [Lane]) -> [Lane] {
            [rows.0, rows.1, rows.2].map { vector[0] * $0.x + vector[1] * $0.y + vector[2] * $0.z }
        }
        func encoded(_ light: Lane) -> Lane {
            let root: Lane = light.cubeRoot
            return light.isAbove(0.0031308).select(root * 1.055 * root.squareRoot.squareRoot - 0.055, light * 12.92)
        }
        var straight: [Lane] = components.prefix(3).map { $0 / components[3] }
        if space == .oklab {
            straight = product(Oklab.toLight, product(Oklab.toRoots, straight).map { $0 * $0 * $0 }).map(encoded)
        }
        return (straight + [components[3]]).map { components[3].isAbove(0).and($0.clamped) }
    }
}

extension Color {
    fileprivate var channels: SIMD4<Double> { SIMD4(red, green, blue, alpha) }
}
