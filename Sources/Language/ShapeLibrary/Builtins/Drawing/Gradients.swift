import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSystem

extension Library {
    static var gradients: [Builtin] {
        [
            Builtin(
                .function, "linearGradient",
                "Colours along a line. Places are anchors or unit points in the shape's box. `stops` gives each colour's place in 0...1.",
                example: "rectangle(200, 100).fill(linearGradient([pink, indigo], from: .left, to: .right))"
            ) { parameters in
                let colors = parameters.add("colors", .colors)
                let from = parameters.add("from", .anchor, default: ".top")
                let to = parameters.add("to", .anchor, default: ".bottom")
                let stops = parameters.add("stops", .stops.optional)
                let space = parameters.addTrailing("space", .choice(ColorSpace.self), default: ".oklab")
                return { call in try call.gradient(.linear(from: call[from], to: call[to]), colors, stops, space) }
            },
            Builtin(
                .function, "radialGradient",
                "Colours outward from a centre. With no radius, it is half the shorter side of the shape's box.",
                example: "circle(radius: 80).fill(radialGradient([white, orange], center: (0.35, 0.3), radius: 110))"
            ) { parameters in
                let colors = parameters.add("colors", .colors)
                let center = parameters.add("center", .anchor, default: ".center")
                let radius = parameters.add("radius", .size.optional)
                let stops = parameters.add("stops", .stops.optional)
                let space = parameters.addTrailing("space", .choice(ColorSpace.self), default: ".oklab")
                return { call in
                    try call.gradient(.radial(center: call[center], radius: call[radius]), colors, stops, space)
                }
            },
            Builtin(
                .function, "angularGradient",
                "Colours around a centre, clockwise from 3 o'clock. Outside the sweep, an angle takes the colour of the nearer end. For a trimmed ring, end the sweep where the trim ends, so that its first cap keeps the first colour.",
                example: "circle(radius: 70).stroke(angularGradient([red, yellow, green, blue, red]), width: 20)"
            ) { parameters in
                let colors = parameters.add("colors", .colors)
                let center = parameters.add("center", .anchor, default: ".center")
                let from = parameters.add("from", .degrees, default: "0deg")
                let to = parameters.add("to", .degrees, default: "360deg")
                let stops = parameters.add("stops", .stops.optional)
                let space = parameters.addTrailing("space", .choice(ColorSpace.self), default: ".oklab")
                return { call in
                    let sweep: Sweep = try call.sweep(from, to, limit: 1e9)
                    return try call.gradient(
                        .angular(center: call[center], from: sweep.from, to: sweep.to), colors, stops, space)
                }
            },
        ]
    }
}

extension Call {
    fileprivate func gradient(
        _ geometry: GradientRecipe.Geometry, _ colors: Parameter<ColorsKind>,
        _ stops: Parameter<OptionalKind<UncheckedKind>>,
        _ space: Parameter<ChoiceKind<ColorSpace>>
    ) throws -> Value {
        let shades: Items = try self[colors]
        let places: Argument = argument(stops)
        guard places.isNil || places.value.list?.count == shades.count else {
            throw places.mustBe("a list with a number for each of the \(shades.count) colours")
        }
        try machine.spend(shades.count * Cost.gradientStop)
        var previous: Double = 0
        let ramp: ArenaArray<GradientStop> = try arena.array(count: shades.count) { (index: Int) in
            let given: Argument? = places.value.list.map { places.part($0[index]) }
            let location: Double = Color.clamped(
                try given?.number() ?? Double(index) / Double(max(1, shades.count - 1)))
            if let given, location < previous { throw given.mustBe("in rising order") }
            previous = location
            return GradientStop(color: try argument(colors).part(shades[index]).color(), location: location)
        }
        return try arena.value(.gradient, GradientRecipe(geometry, stops: ramp, space: self[space]))
    }
}

extension ParameterKind where Self == UncheckedKind {
    fileprivate static var stops: Self { dependent("a list with a number for each colour") }
}

extension ParameterKind where Self == ColorsKind {
    fileprivate static var colors: Self { Self() }
}

/// Each item is checked with its stop.
private struct ColorsKind: ParameterKind {
    var type: ParameterType { ParameterType("a list of one or more colours") }

    func read(_ argument: Argument, in call: Call) throws -> Items {
        guard let colors = argument.value.list, !colors.isEmpty else {
            throw argument.mustBe(type.description, hint: "write it as [red, blue]")
        }
        return colors
    }
}
