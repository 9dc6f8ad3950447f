import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSyntax
import ShapeSystem

extension Library {
    static var paths: [Builtin] {
        [
            Builtin(
                .function, "path",
                "A custom outline: SVG path data, or a block of path steps that is given its box. `shape name(…) in box { … }` declares a function that makes one. With `viewBox`, that box of the path's coordinates is fitted into the box offered.",
                example:
                    "path { box in\n    moveTo(box.midX, box.minY)\n    lineTo(box.maxX, box.maxY)\n    lineTo(box.minX, box.maxY)\n    close()\n}.frame(100, 100)"
            ) { parameters in
                let outline = parameters.addTrailing("data|body", .pathData.or(.block))
                let viewBox = parameters.add("viewBox", .boxWithArea.optional)
                return { call in
                    let view: Rect? = try call[viewBox]
                    let figure: Value =
                        switch try call[outline] {
                        case .first(let path):
                            try call.figure(.path(call.arena.array(path.verbs), call.arena.array(path.points)))
                        case .second(let block):
                            try call.figure(.custom(call.deferred(block, boxOrigin: view?.origin ?? .zero)))
                        }
                    return try view.map { try call.modify(figure.graphic, .viewBox(Stored($0, in: call.arena))) }
                        ?? figure
                }
            },
            Builtin(
                .function, "moveTo", "Starts a new subpath at a point.",
                example: "path { moveTo(10, 10); lineTo(90, 50) }.stroke()"
            ) { parameters in
                let x = parameters.add("x|point", .number.or(.point))
                let y = parameters.addTrailing("y", .number.optional)
                return { call in try call.step(.move(call.point(x, y))) }
            },
            Builtin(
                .function, "lineTo", "Draws a line to a point. As the first step, it moves there.",
                example: "path { box in moveTo(0, 0); lineTo(box.center) }.stroke()"
            ) { parameters in
                let x = parameters.add("x|point", .number.or(.point))
                let y = parameters.addTrailing("y", .number.optional)
                return { call in try call.step(.line(call.point(x, y))) }
            },
            Builtin(
                .function, "quadTo", "Draws a quadratic Bézier curve.",
                example: "path { moveTo(10, 90); quadTo((90, 90), control: (50, 0)) }.stroke()"
            ) { parameters in
                let end = parameters.add("end", .point)
                let control = parameters.addTrailing("control", .point)
                return { call in try call.step(.quad(call[end], control: call[control])) }
            },
            Builtin(
                .function, "curveTo", "Draws a cubic Bézier curve.",
                example: "path { moveTo(10, 90); curveTo((90, 10), (60, 90), (40, 10)) }.stroke()"
            ) { parameters in
                let end = parameters.add("end", .point)
                let control1 = parameters.add("control1", .point)
                let control2 = parameters.addTrailing("control2", .point)
                return { call in try call.step(.curve(call[end], call[control1], call[control2])) }
            },
            Builtin(
                .function, "arcAround",
                "Draws an arc, joined to an open subpath by a straight line.",
                example: "path { box in moveTo(box.center); arcAround(box.center, 80, 0deg, 120deg); close() }"
            ) { parameters in
                let center = parameters.add("center", .point)
                let radius = parameters.add("radius", .size)
                let from = parameters.add("from", .degrees)
                let to = parameters.addTrailing("to", .degrees)
                return { call in
                    let sweep: Sweep = try call.sweep(from, to)
                    return try call.step(
                        .arc(center: call[center], radius: call[radius], from: sweep.from, to: sweep.to))
                }
            },
            Builtin(
                .function, "lines", "Starts a new subpath through a list of points.",
                example: "path { lines([(50, 10), (90, 90), (10, 90)]); close() }"
            ) { parameters in
                let points = parameters.addTrailing("points", .points)
                return { call in try call.step(.lines(call[points])) }
            },
            Builtin(
                .function, "close", "Joins the subpath back to its start.",
                example: "path { lines([(50, 10), (90, 90), (10, 90)]); close() }.stroke()"
            ) { _ in
                { call in try call.step(.close) }
            },
        ]
    }
}

extension ParameterKind where Self == PathDataKind {
    fileprivate static var pathData: Self { Self() }
}

private struct PathDataKind: ParameterKind {
    var type: ParameterType { ParameterType("a string of SVG path data") }

    func read(_ argument: Argument, in call: Call) throws -> Path {
        guard let data = argument.value.string else { throw argument.mustBe("SVG path data or a block of path steps") }
        try call.machine.spend(data.utf8.count * Cost.pathDataByte)
        // An arc of 14 characters may become 24 points.
        try call.arena.charge(data.utf8.count * 32)
        do {
            return try Path(svgData: data)
        } catch {
            let near: Substring = data.dropFirst(max(0, error.offset - 12)).prefix(24)
            throw Fault(
                "the path data is broken at character \(error.offset + 1): \(error.message)", at: argument.span,
                hint: "it is near \(String(near).source)")
        }
    }
}

extension Call {
    fileprivate func step(_ action: PathStep.Action) throws -> Value {
        try arena.value(.step, PathStep(action: action, span: span))
    }
}
