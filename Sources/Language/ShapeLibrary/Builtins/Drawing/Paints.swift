import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSystem

extension Library {
    static var paints: [Builtin] {
        [
            Builtin(
                .modifier, "fill(paint|color: black, rule: .nonZero)",
                "Fills a shape with a colour or a gradient. Paints stack in the order written. On a container, they go to the shapes that have none.",
                example: "circle(radius: 50).fill(yellow).stroke(orange, width: 6)"
            ) { call in
                try call.modify(.fill(call[1].brush(), Symbols.fillRules.read(call[2])))
            },
            Builtin(
                .modifier,
                "stroke(paint|color: black, width: 1, cap: .butt, join: .miter, miterLimit: 10, dash: [], dashPhase: 0, align|alignment: .center)",
                "Draws a shape's outline. `dash` lists the lengths of dashes and gaps in turn. Only transforms written after a stroke scale its width.",
                example: "rectangle(120, 80).stroke(blue, width: 4, join: .round, dash: [12, 6])"
            ) { call in
                let pen: Pen = Pen(
                    width: try call.size(2), cap: try Symbols.caps.read(call[3]), join: try Symbols.joins.read(call[4]),
                    miterLimit: try call[5].number(in: 1...Double.infinity, "1 or more"))
                let recipe: StrokeRecipe = StrokeRecipe(
                    pen: pen, dashes: try dashes(call), dashPhase: try call[7].number(),
                    alignment: try Symbols.strokeAlignments.read(call[8]))
                return try call.modify(.stroke(call[1].brush(), Stored(recipe, in: call.arena)))
            },
        ]
    }

    private static func dashes(_ call: Call) throws -> ArenaArray<Double> {
        guard let lengths = call[6].value.list else {
            throw call[6].mustBe("a list of lengths", hint: "write it as [8, 4]")
        }
        guard !lengths.isEmpty else { return ArenaArray() }
        return try call.arena.array(count: lengths.count * (1 + lengths.count % 2)) { (index: Int) in
            let length: Value = lengths[index % lengths.count]
            guard length.isNumber else { throw call[6].part(length).mustBe("made of numbers") }
            return call.size(call[6].part(length), length.number)
        }
    }

    static var gradients: [Builtin] {
        [
            Builtin(
                .function, "linearGradient(colors, from: .top, to: .bottom, stops?, space: .oklab)",
                "Colours along a line. Places are anchors or unit points in the shape's box. `stops` gives each colour's place in 0...1.",
                example: "rectangle(200, 100).fill(linearGradient([pink, indigo], from: .left, to: .right))"
            ) { call in
                try gradient(.linear(from: call[1].anchor(), to: call[2].anchor()), call)
            },
            Builtin(
                .function, "radialGradient(colors, center: .center, radius?, stops?, space: .oklab)",
                "Colours outward from a centre. With no radius, it is half the shorter side of the shape's box.",
                example: "circle(radius: 80).fill(radialGradient([white, orange], center: (0.35, 0.3), radius: 110))"
            ) { call in
                try gradient(.radial(center: call[1].anchor(), radius: call.optionalSize(2)), call)
            },
            Builtin(
                .function, "angularGradient(colors, center: .center, from: 0deg, to: 360deg, stops?, space: .oklab)",
                "Colours around a centre, clockwise from 3 o'clock. Outside the sweep, an angle takes the colour of the nearer end. For a trimmed ring, end the sweep where the trim ends, so that its first cap keeps the first colour.",
                example: "circle(radius: 70).stroke(angularGradient([red, yellow, green, blue, red]), width: 20)"
            ) { call in
                let (from, to): (Double, Double) = try call.sweep(2, limit: 1e9)
                return try gradient(.angular(center: call[1].anchor(), from: from, to: to), call)
            },
        ]
    }

    /// Every gradient has its colours first, and its stops and its space last.
    private static func gradient(_ geometry: GradientRecipe.Geometry, _ call: Call) throws -> Value {
        guard let colors = call[0].value.list, !colors.isEmpty else {
            throw call[0].mustBe("a list of one or more colours", hint: "write it as [red, blue]")
        }
        let places: Argument = call[call.count - 2]
        guard places.isNil || places.value.list?.count == colors.count else {
            throw places.mustBe("a list with a number for each of the \(colors.count) colours")
        }
        try call.machine.spend(colors.count)
        var previous: Double = 0
        let stops: ArenaArray<GradientStop> = try call.arena.array(count: colors.count) { (index: Int) in
            let given: Argument? = places.value.list.map { places.part($0[index]) }
            let location: Double = Color.clamped(
                try given?.number() ?? Double(index) / Double(max(1, colors.count - 1)))
            if let given, location < previous { throw given.mustBe("in rising order") }
            previous = location
            return GradientStop(color: try call[0].part(colors[index]).color(), location: location)
        }
        return try call.arena.value(
            .gradient, GradientRecipe(geometry, stops: stops, space: Symbols.spaces.read(call[call.count - 1])))
    }
}
