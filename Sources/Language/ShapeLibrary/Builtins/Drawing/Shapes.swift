import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeScene
import ShapeSystem

extension Library {
    static var shapes: [Builtin] {
        [
            Builtin(
                .function, "circle(radius?)", "A circle. With no radius, the largest that fits its box.",
                example: "circle(radius: 40).fill(orange)"
            ) { call in
                try call.figure(.circle, radius: 0)
            },
            Builtin(
                .function, "ellipse(width?, height?)", "An ellipse. A side that is left out takes the whole box.",
                example: "ellipse(120, 60).fill(teal)"
            ) { call in
                try call.figure(.ellipse, width: call.optionalSize(0), height: call.optionalSize(1))
            },
            Builtin(
                .function, "rectangle(width?, height?, corner: 0, style: .circular)",
                "A rectangle. The corner radius is at most half the shorter side.",
                example: "rectangle(120, 80, corner: 20, style: .continuous).fill(blue)"
            ) { call in
                try call.figure(
                    .rectangle(corner: call.size(2), style: Symbols.corners.read(call[3])), width: call.optionalSize(0),
                    height: call.optionalSize(1))
            },
            Builtin(
                .function, "capsule(width?, height?)", "A rectangle whose shorter sides are half circles.",
                example: "capsule(120, 40).fill(green)"
            ) { call in
                try call.figure(.capsule, width: call.optionalSize(0), height: call.optionalSize(1))
            },
            Builtin(
                .function, "polygon(sides|points, radius?)",
                "A regular polygon with its first corner at the top, or a closed outline through a list of points in its box.",
                example: "polygon(6, radius: 50).stroke(purple, width: 3)"
            ) { call in
                guard call[0].value.kind == .list else {
                    return try call.figure(.polygon(sides: call[0].whole(atLeast: 3)), radius: 1)
                }
                guard call[1].isNil else { throw call[1].mustBe("left out when there are points") }
                return try call.figure(.points(call.points(0), isClosed: true, isSmooth: false))
            },
            Builtin(
                .function, "star(corners: 5, smoothness: 0.45, radius?, recenter: false)",
                "A star whose inner corners lie at `smoothness` times its radius. `recenter` evens the gaps above and below it.",
                example: "star(7, smoothness: 0.6, radius: 60).fill(yellow)"
            ) { call in
                try call.figure(
                    .star(corners: call[0].whole(), smoothness: call.size(1), recenter: call[3].boolean()), radius: 2)
            },
            Builtin(
                .function, "wedge(from, to, radius?, inner: 0)",
                "A slice of a circle, with a hole of `inner` times its radius. 0deg is at 3 o'clock, and angles grow clockwise.",
                example: "wedge(-90deg, 45deg, radius: 60, inner: 0.5).fill(pink)"
            ) { call in
                let (from, to): (Double, Double) = try call.sweep(0)
                return try call.figure(.wedge(from: from, to: to, inner: min(1, call.size(3))), radius: 2)
            },
            Builtin(
                .function, "arc(from, to, radius?)",
                "Part of a circle's outline, clockwise when `to` is the larger angle.",
                example: "arc(135deg, 405deg, radius: 60).stroke(blue, width: 8, cap: .round)"
            ) { call in
                let (from, to): (Double, Double) = try call.sweep(0)
                return try call.figure(.arc(from: from, to: to), radius: 2)
            },
            Builtin(
                .function, "line(from, to)", "A line between two points of its box, whose origin is at the top left.",
                example: "line((20, 20), (200, 120)).stroke(red, width: 4)"
            ) { call in
                try call.figure(
                    .points(call.arena.array(count: 2) { try call[$0].point() }, isClosed: false, isSmooth: false))
            },
            Builtin(
                .function, "polyline(points)", "Straight lines through a list of points.",
                example: "polyline([(20, 100), (80, 30), (140, 90), (200, 20)])"
            ) { call in
                try call.figure(.points(call.points(0), isClosed: false, isSmooth: false))
            },
            Builtin(
                .function, "spline(points, closed: false)", "A smooth curve through every point of a list.",
                example: "spline([(20, 100), (80, 30), (140, 90), (200, 20)])"
            ) { call in
                try call.figure(.points(call.points(0), isClosed: call[1].boolean(), isSmooth: true))
            },
        ]
    }

    static var outlines: [Builtin] {
        [
            Builtin(
                .modifier, "trim(from: 0, to: 1)",
                "Keeps a span of the outline, in fractions of its length. On one closed outline the span may wrap past the start.",
                example: "circle(radius: 50).trim(to: 0.7).stroke(blue, width: 10, cap: .round)"
            ) { call in
                try call.modify(.trim(Trim(from: call[1].number(), to: call[2].number())))
            },
            Builtin(
                .modifier, "inset(by)",
                "Moves an outline, or each side of a box, inward. A negative distance moves it outward.",
                example: "star(radius: 80).stroke(gray)\nstar(radius: 80).inset(8).fill(orange)"
            ) { call in
                guard let box = call[0].value.box else { return try call.modify(.inset(call[1].number())) }
                return try call.value(box.inset(by: call[1].number()))
            },
            Builtin(
                .function, "morph(a|from, b|to, progress)",
                "An outline part of the way from one shape to another. With no paint of its own, it blends theirs.",
                example: "morph(circle(radius: 60), star(radius: 80), 0.5).fill(indigo)"
            ) { call in
                Value(try call.make.morph(call.graphic(call[0]), call.graphic(call[1]), progress: call[2].number()))
            },
            Builtin(
                .modifier, "along(shape, progress, orient: false)",
                "Centres a graphic on an outline, at a fraction of its length. With `orient`, its right side points the way.",
                example:
                    "let track = ellipse(200, 100)\ntrack.stroke(gray)\ncircle(radius: 8).fill(red).along(track, 0.3)"
            ) { call in
                try call.modify(.along(call.graphic(call[1]), progress: call[2].number(), orients: call[3].boolean()))
            },
        ]
    }
}
