import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSystem

extension Library {
    static var shapes: [Builtin] {
        [
            Builtin(
                .function, "circle", "A circle. With no radius, the largest that fits its box.",
                example: "circle(radius: 40).fill(orange)"
            ) { parameters in
                let radius = parameters.addTrailing("radius", .size.optional)
                return { call in try call.figure(.circle, radius: call[radius]) }
            },
            Builtin(
                .function, "ellipse", "An ellipse. A side that is left out takes the whole box.",
                example: "ellipse(120, 60).fill(teal)"
            ) { parameters in
                let width = parameters.add("width", .size.optional)
                let height = parameters.addTrailing("height", .size.optional)
                return { call in try call.figure(.ellipse, width: call[width], height: call[height]) }
            },
            Builtin(
                .function, "rectangle",
                "A rectangle. `corner` is one radius, or four that run clockwise from the top left. Each is at most half the shorter side.",
                example: "rectangle(120, 80, corner: 20, style: .continuous).fill(blue)"
            ) { parameters in
                let width = parameters.add("width", .size.optional)
                let height = parameters.add("height", .size.optional)
                let corner = parameters.add("corner", .size.or(.corners), default: "0")
                let style = parameters.addTrailing("style", .choice(CornerStyle.self), default: ".circular")
                return { call in
                    let figure: Figure =
                        switch try call[corner] {
                        case .first(let radius): .rectangle(corner: radius, style: try call[style])
                        case .second(let radii): .unevenRectangle(corners: radii, style: try call[style])
                        }
                    return try call.figure(figure, width: call[width], height: call[height])
                }
            },
            Builtin(
                .function, "capsule", "A rectangle whose shorter sides are half circles.",
                example: "capsule(120, 40).fill(green)"
            ) { parameters in
                let width = parameters.add("width", .size.optional)
                let height = parameters.addTrailing("height", .size.optional)
                return { call in try call.figure(.capsule, width: call[width], height: call[height]) }
            },
            Builtin(
                .function, "polygon",
                "A regular polygon with its first corner at the top, or a closed outline through a list of points in its box.",
                example: "polygon(6, radius: 50).stroke(purple, width: 3)"
            ) { parameters in
                let outline = parameters.add("sides|points", .whole(atLeast: 3).or(.points))
                let radius = parameters.addTrailing("radius", .size.optional)
                return { call in
                    guard call.argument(outline).value.kind != .list || call.isNil(radius) else {
                        throw call.argument(radius).mustBe("left out when there are points")
                    }
                    switch try call[outline] {
                    case .first(let sides): return try call.figure(.polygon(sides: sides), radius: call[radius])
                    case .second(let points): return try call.figure(.points(points, isClosed: true, isSmooth: false))
                    }
                }
            },
            Builtin(
                .function, "star",
                "A star whose inner corners lie at `smoothness` times its radius. `recenter` evens the gaps above and below it.",
                example: "star(7, smoothness: 0.6, radius: 60).fill(yellow)"
            ) { parameters in
                let corners = parameters.add("corners", .count, default: "5")
                let smoothness = parameters.add("smoothness", .size, default: "0.45")
                let radius = parameters.add("radius", .size.optional)
                let recenter = parameters.addTrailing("recenter", .boolean, default: "false")
                return { call in
                    try call.figure(
                        .star(corners: call[corners], smoothness: call[smoothness], recenter: call[recenter]),
                        radius: call[radius])
                }
            },
            Builtin(
                .function, "wedge",
                "A slice of a circle, with a hole of `inner` times its radius. 0deg is at 3 o'clock, and angles grow clockwise.",
                example: "wedge(-90deg, 45deg, radius: 60, inner: 0.5).fill(pink)"
            ) { parameters in
                let from = parameters.add("from", .degrees)
                let to = parameters.add("to", .degrees)
                let radius = parameters.add("radius", .size.optional)
                let inner = parameters.addTrailing("inner", .size, default: "0")
                return { call in
                    let sweep: Sweep = try call.sweep(from, to)
                    return try call.figure(
                        .wedge(from: sweep.from, to: sweep.to, inner: min(1, call[inner])), radius: call[radius])
                }
            },
            Builtin(
                .function, "arc",
                "Part of a circle's outline, clockwise when `to` is the larger angle.",
                example: "arc(135deg, 405deg, radius: 60).stroke(blue, width: 8, cap: .round)"
            ) { parameters in
                let from = parameters.add("from", .degrees)
                let to = parameters.add("to", .degrees)
                let radius = parameters.addTrailing("radius", .size.optional)
                return { call in
                    let sweep: Sweep = try call.sweep(from, to)
                    return try call.figure(.arc(from: sweep.from, to: sweep.to), radius: call[radius])
                }
            },
            Builtin(
                .function, "line", "A line between two points of its box, whose origin is at the top left.",
                example: "line((20, 20), (200, 120)).stroke(red, width: 4)"
            ) { parameters in
                let from = parameters.add("from", .point)
                let to = parameters.addTrailing("to", .point)
                return { call in
                    let ends: ArenaArray<Point> = try call.arena.array(count: 2) { try call[$0 == 0 ? from : to] }
                    return try call.figure(.points(ends, isClosed: false, isSmooth: false))
                }
            },
            Builtin(
                .function, "polyline", "Straight lines through a list of points.",
                example: "polyline([(20, 100), (80, 30), (140, 90), (200, 20)])"
            ) { parameters in
                let points = parameters.addTrailing("points", .points)
                return { call in try call.figure(.points(call[points], isClosed: false, isSmooth: false)) }
            },
            Builtin(
                .function, "spline",
                "A smooth curve through every point of a list. With `monotone`, it never passes the two points that it lies between.",
                example: "spline([(20, 100), (80, 30), (140, 90), (200, 20)])"
            ) { parameters in
                let points = parameters.add("points", .points)
                let closed = parameters.addTrailing("closed", .boolean, default: "false")
                let monotone = parameters.add("monotone", .boolean, default: "false")
                return { call in
                    try call.figure(
                        .points(call[points], isClosed: call[closed], isSmooth: true, isMonotone: call[monotone]))
                }
            },
        ]
    }

}
