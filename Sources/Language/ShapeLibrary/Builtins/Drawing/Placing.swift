import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSystem

extension Library {
    static var placing: [Builtin] {
        [
            Builtin(
                .modifier, "frame",
                "Offers a graphic a box of this size, and aligns it there. A frame does not clip.",
                example: "star().fill(orange).frame(100, 100)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let width = parameters.add("width", .size.or(.point).optional)
                let height = parameters.add("height", .size.optional)
                let alignment = parameters.addTrailing("alignment", .anchor, default: ".center")
                return { call in
                    let size: Size
                    if let both = call.argument(width).value.point, call.isNil(height) {
                        size = Size(
                            call.size(both.x, in: call.argument(width)), call.size(both.y, in: call.argument(width)))
                    } else {
                        size = try Size(call.read(width, as: .size.optional) ?? -1, call[height] ?? -1)
                    }
                    return try call.modify(content, .frame(size, alignment: call[alignment]))
                }
            },
            Builtin(
                .modifier, "padding",
                "Adds room around a graphic: 16 on every side if nothing is given. `x` is for both left and right, and `y` for top and bottom.",
                example: "circle(radius: 30).padding(x: 20, y: 8).background(yellow)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let amount = parameters.add("amount", .number.optional)
                let x = parameters.add("x|horizontal", .number.optional)
                let y = parameters.add("y|vertical", .number.optional)
                let top = parameters.add("top", .number.optional)
                let left = parameters.add("left|leading", .number.optional)
                let bottom = parameters.add("bottom", .number.optional)
                let right = parameters.addTrailing("right|trailing", .number.optional)
                return { call in
                    let fallback: Double = [amount, x, y, top, left, bottom, right].allSatisfy(call.isNil) ? 16 : 0
                    func side(_ own: Parameter<OptionalKind<NumberKind>>, _ axis: Parameter<OptionalKind<NumberKind>>)
                        throws -> Double
                    {
                        try call[own] ?? call[axis] ?? call[amount] ?? fallback
                    }
                    let topLeft: Point = try Point(side(left, x), side(top, y))
                    let bottomRight: Point = try Point(side(right, x), side(bottom, y))
                    return try call.modify(content, .padding(topLeft: topLeft, bottomRight: bottomRight))
                }
            },
            Builtin(
                .modifier, "position",
                "Takes the whole box, and puts the graphic's anchor at a point measured from the top left.",
                example: "circle(radius: 10).position(40, 60)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let x = parameters.add("x|point", .number.or(.point))
                let y = parameters.add("y", .number.or(.anchor).optional)
                let anchor = parameters.addTrailing("anchor", .anchor, default: ".center")
                return { call in
                    guard let point = call.argument(x).value.point else {
                        return try call.modify(content, .position(call.point(x, y), anchor: call[anchor]))
                    }
                    // In `position(point, .top)` the anchor stands where `y` would.
                    return try call.modify(
                        content, .position(point, anchor: call.read(y, as: .anchor.optional) ?? call[anchor]))
                }
            },
            Builtin(
                .modifier, "offset", "Moves a graphic without changing the layout.",
                example: "circle(radius: 20).offset(x: 60)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let x = parameters.add("x|point", .number.or(.point), default: "0")
                let y = parameters.addTrailing("y", .number, default: "0")
                return { call in try call.modify(content, .offset(call.point(x, y))) }
            },
            Builtin(
                .modifier, "rotate", "Turns a graphic clockwise about an anchor.",
                example: "rectangle(100, 40).rotate(30deg)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let angle = parameters.add("angle|by", .direction)
                let anchor = parameters.addTrailing("anchor", .anchor, default: ".center")
                return { call in try call.transform(content, .rotation(call[angle]), anchor: call[anchor]) }
            },
            Builtin(
                .modifier, "scale",
                "Scales a graphic about an anchor: by one factor, by a point, or by `x` and `y`.",
                example: "circle(radius: 30).scale(x: 2, y: 0.5)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let factor = parameters.add("factor", .number.or(.point).optional)
                let anchor = parameters.add("anchor", .anchor.or(.number), default: ".center")
                let x = parameters.add("x", .number.optional)
                let y = parameters.addTrailing("y", .number.optional)
                return { call in
                    guard !call.isNil(factor) || !call.isNil(x) || !call.isNil(y) else {
                        throw call.argument(factor).mustBe("given, unless 'x' or 'y' is")
                    }
                    // In `scale(2, 3)` the second number stands where the anchor would.
                    if call.argument(anchor).value.isNumber {
                        let scale: Transform = try .scale(
                            call.read(factor, as: .number) * (call[x] ?? 1),
                            call.read(anchor, as: .number) * (call[y] ?? 1))
                        return try call.transform(content, scale, anchor: Anchor.center.unitPoint)
                    }
                    let both: Point =
                        switch try call[factor] ?? .first(1) {
                        case .first(let number): Point(number, number)
                        case .second(let point): point
                        }
                    let scale: Transform = try .scale(both.x * (call[x] ?? 1), both.y * (call[y] ?? 1))
                    return try call.transform(content, scale, anchor: call.read(anchor, as: .anchor))
                }
            },
            Builtin(
                .modifier, "skew", "Slants a graphic, as CSS's `skew` does.",
                example: "rectangle(100, 60).skew(x: -15deg)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let x = parameters.add("x", .direction, default: "0deg")
                let y = parameters.add("y", .direction, default: "0deg")
                let anchor = parameters.addTrailing("anchor", .anchor, default: ".center")
                return { call in
                    try call.transform(
                        content, Transform(1, call.slope(y), call.slope(x), 1, 0, 0), anchor: call[anchor])
                }
            },
            Builtin(
                .modifier, "transform",
                "Maps (x, y), measured from the graphic's top left, to (a x + c y + tx, b x + d y + ty).",
                example: "rectangle(60, 60).transform(1, 0.3, 0, 1, 10, 0)"
            ) { parameters in
                let content = parameters.addReceiver(.content)
                let a = parameters.add("a", .number)
                let b = parameters.add("b", .number)
                let c = parameters.add("c", .number)
                let d = parameters.add("d", .number)
                let tx = parameters.add("tx", .number)
                let ty = parameters.addTrailing("ty", .number)
                return { call in
                    let matrix: Transform = try Transform(call[a], call[b], call[c], call[d], call[tx], call[ty])
                    return try call.transform(content, matrix, anchor: .zero)
                }
            },
        ]
    }
}

extension Call {
    @inline(__always) fileprivate func transform(
        _ content: Parameter<ContentKind>, _ transform: Transform, anchor: Point
    ) throws -> Value {
        try modify(content, .transform(Stored(transform, in: arena), anchor: anchor))
    }

    fileprivate func slope(_ angle: Parameter<DirectionKind>) throws -> Double {
        let unit: Point = Point.polar(1, try self[angle])
        guard unit.x != 0 else { throw argument(angle).mustBe("other than a right angle") }
        return unit.y / unit.x
    }
}
