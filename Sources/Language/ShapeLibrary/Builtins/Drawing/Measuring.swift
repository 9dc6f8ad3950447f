import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSystem

extension Library {
    static var measuring: [Builtin] {
        [
            Builtin(
                .function, "measure",
                "The box that layout would give a graphic, with its top left at (0, 0). It is offered the canvas, or the sides that are given.",
                example: #"measure(text("Hello", size: 40).padding(8)).width"#
            ) { parameters in
                let graphic = parameters.add("graphic", .graphic)
                let width = parameters.add("width", .size.optional)
                let height = parameters.add("height", .size.optional)
                return { call in
                    let offer: Size = try Size(
                        call[width] ?? call.settings(for: "measure").size.width,
                        call[height] ?? call.settings(for: "measure").size.height)
                    return try call.value(Rect(size: call[graphic].size(offered: offer)))
                }
            },
            Builtin(
                .function, "bounds",
                "The box around a graphic's ink, as if it were drawn on the canvas, or nil if it has none. Strokes and clips count; blurs and shadows do not.",
                example:
                    "let ink = bounds(star(radius: 60))\nrectangle(ink.width, ink.height).stroke(gray).position(ink.center)\nstar(radius: 60)"
            ) { parameters in
                let graphic = parameters.add("graphic", .graphic)
                return { call in
                    let ink: Rect = try call.withScene(of: call[graphic], for: "bounds") { try $0.inkBounds(&$1) }
                    return ink.isNull ? .nothing : try call.value(ink)
                }
            },
            Builtin(
                .modifier, "tight",
                "Makes a graphic's box that of its outlines, as they lie when it is offered the canvas. Layout, anchors and the gradients written after it then follow them.",
                example: #"path("M300 200l60 40-80 30z").tight().fill(linearGradient([red, blue])).rotate(20deg)"#
            ) { parameters in
                let content = parameters.addReceiver(.content)
                return { call in
                    guard let graphic = try call[content] else { return .nothing }
                    let box: Rect = try call.outline(of: graphic, for: "tight", onlyForBounds: true).path.bounds
                    return try call.modify(
                        graphic, .tight(Stored(box.isNull ? Rect(size: .zero) : box, in: call.arena)))
                }
            },
            Builtin(
                .function, "pathLength", "The length of a shape's outlines, as if it were drawn on the canvas.",
                example: "pathLength(circle(radius: 50))"
            ) { parameters in
                let shape = parameters.add("shape", .graphic)
                return { call in try Value(finite: call.route(of: call[shape], for: "pathLength").length) }
            },
            along(
                "pointAlong", "The point of the canvas at a fraction of a shape's length, or nil if it has no outline."
            ) { (call, point, _) in
                try call.arena.value(point)
            },
            along(
                "angleAlong",
                "The direction in which a shape's outline runs at a fraction of its length, or nil if it has none."
            ) { (_, _, tangent) in
                Value(radians: tangent.angle)
            },
            Builtin(
                .function, "reader",
                "Takes the box that it is offered, and gives that to a block. What the block draws is centred there.",
                example: #"reader { box in text("\(box.width) wide") }.frame(200, 40)"#
            ) { parameters in
                let content = parameters.addTrailing("content", .block)
                return { call in Value(try call.make.reader(call.deferred(call[content]))) }
            },
            Builtin(
                .function, "connector",
                "An open line between two points or boxes, from edge to edge, that stops `gap` short of each. It is empty if they leave no room.",
                example: "connector(box(20, 20, 80, 40), box(200, 120, 80, 40), style: .curved, gap: 4).arrow()"
            ) { parameters in
                let from = parameters.add("from", .point.or(.box))
                let to = parameters.add("to", .point.or(.box))
                let style = parameters.add("style", .choice(ConnectorStyle.self), default: ".straight")
                let gap = parameters.add("gap", .number, default: "0")
                return { call in
                    for end in [call.argument(from), call.argument(to)]
                    where [.string, .graphic].contains(end.value.kind) {
                        throw end.mustBe(
                            "a point or a box",
                            hint: #"name a graphic with .id("a"), and connect ids.a inside .overlay { box, ids in … }"#)
                    }
                    var path: Path = Path()
                    try path.addConnector(from: call[from].box, to: call[to].box, style: call[style], gap: call[gap])
                    return try call.figure(
                        .path(call.arena.array(path.verbs), call.arena.array(path.points), isLine: true))
                }
            },
        ]
    }

    private static func along(
        _ name: String, _ summary: String, _ answer: @escaping (Call, Point, Point) throws -> Value
    ) -> Builtin {
        Builtin(.function, name, summary, example: "\(name)(circle(radius: 50), 0.25)") { parameters in
            let shape = parameters.add("shape", .graphic)
            let progress = parameters.add("progress", .number)
            return { call in
                try call.route(of: call[shape], for: name).place(at: call[progress]).map {
                    try answer(call, $0.point, $0.tangent)
                } ?? .nothing
            }
        }
    }
}

/// A graphic that has been measured. Work that is cached has an epoch of its own, so the rest of a frame pays the same
/// whether or not that work is skipped.
struct RouteKey: Hashable {
    let graphic: UnsafeRawPointer
    let epoch: UInt32
}

extension Call {
    /// Many questions about one shape cost one measuring.
    fileprivate func route(of graphic: Graphic, for name: String) throws -> PathMeasure {
        let key: RouteKey = RouteKey(graphic: graphic.record.address, epoch: arena.epoch)
        try machine.spend(Cost.placeOnRoute)
        if let known = stage.paid.routes[key] { return known }
        let (path, ranBlocks): (Path, Bool) = try outline(of: graphic, for: name)
        try machine.spend(Cost.measuredPoint * path.points.count)
        let measure: PathMeasure = PathMeasure(path)
        guard !ranBlocks, path.points.count > Cost.fewestRememberedPoints else { return measure }
        try arena.charge(Cost.routePointBytes * path.points.count)
        stage.paid.routes[key] = measure
        return measure
    }
}

extension Either<Point, Rect> {
    fileprivate var box: Rect {
        switch self {
        case .first(let point): Rect(origin: point, size: .zero)
        case .second(let box): box
        }
    }
}
