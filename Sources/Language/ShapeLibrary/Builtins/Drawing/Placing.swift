import ShapeGeometry
import ShapeInterpreter
import ShapeLayout
import ShapeSystem

extension Library {
    static var placing: [Builtin] {
        [
            Builtin(
                .modifier, "frame(width?, height?, alignment: .center)",
                "Offers a graphic a box of this size, and aligns it there. A frame does not clip.",
                example: "star().fill(orange).frame(100, 100)"
            ) { call in
                if let size = call[1].value.point, call[2].isNil {
                    return try call.modify(
                        .frame(
                            Size(call.size(call[1], size.x), call.size(call[1], size.y)), alignment: call[3].anchor()))
                }
                return try call.modify(
                    .frame(Size(call.optionalSize(1) ?? -1, call.optionalSize(2) ?? -1), alignment: call[3].anchor()))
            },
            Builtin(
                .modifier,
                "padding(amount?, x|horizontal?, y|vertical?, top?, left|leading?, bottom?, right|trailing?)",
                "Adds room around a graphic: 16 on every side if nothing is given. `x` is for both left and right, and `y` for top and bottom.",
                example: "circle(radius: 30).padding(x: 20, y: 8).background(yellow)"
            ) { call in
                let fallback: Double = (1..<call.count).allSatisfy { call[$0].isNil } ? 16 : 0
                func side(_ own: Int, axis: Int) throws -> Double {
                    try [own, axis, 1].first { !call[$0].isNil }.map { try call[$0].number() } ?? fallback
                }
                return try call.modify(
                    .padding(
                        topLeft: Point(side(5, axis: 2), side(4, axis: 3)),
                        bottomRight: Point(side(7, axis: 2), side(6, axis: 3))))
            },
            Builtin(
                .modifier, "position(x|point, y?, anchor: .center)",
                "Takes the whole box, and puts the graphic's anchor at a point measured from the top left.",
                example: "circle(radius: 10).position(40, 60)"
            ) { call in
                guard let point = call[1].value.point else {
                    return try call.modify(.position(call.pair(1), anchor: call[3].anchor()))
                }
                return try call.modify(.position(point, anchor: call[call[2].isNil ? 3 : 2].anchor()))
            },
            Builtin(
                .modifier, "offset(x|point: 0, y: 0)", "Moves a graphic without changing the layout.",
                example: "circle(radius: 20).offset(x: 60)"
            ) { call in
                try call.modify(.offset(call.pair(1)))
            },
            Builtin(
                .modifier, "rotate(angle, anchor: .center)", "Turns a graphic clockwise about an anchor.",
                example: "rectangle(100, 40).rotate(30deg)"
            ) { call in
                try call.transform(.rotation(call[1].direction()), anchor: call[2].anchor())
            },
            Builtin(
                .modifier, "scale(factor?, anchor: .center, x?, y?)",
                "Scales a graphic about an anchor: by one factor, by a point, or by `x` and `y`.",
                example: "circle(radius: 30).scale(x: 2, y: 0.5)"
            ) { call in
                guard !call[1].isNil || !call[3].isNil || !call[4].isNil else {
                    throw call[1].mustBe("given, unless 'x' or 'y' is")
                }
                // In `scale(2, 3)` the second number stands where the anchor would.
                if call[2].value.isNumber {
                    return try call.transform(
                        .scale(call[1].number(), call[2].number()), anchor: Anchor.center.unitPoint)
                }
                func factor(_ index: Int) throws -> Double { call[index].isNil ? 1 : try call[index].number() }
                let both: Point = try call[1].value.point ?? Point(factor(1), factor(1))
                return try call.transform(.scale(both.x * factor(3), both.y * factor(4)), anchor: call[2].anchor())
            },
            Builtin(
                .modifier, "skew(x: 0deg, y: 0deg, anchor: .center)", "Slants a graphic, as CSS's `skew` does.",
                example: "rectangle(100, 60).skew(x: -15deg)"
            ) { call in
                func slope(_ index: Int) throws -> Double {
                    let unit: Point = Point.polar(1, try call[index].direction())
                    guard unit.x != 0 else { throw call[index].mustBe("other than a right angle") }
                    return unit.y / unit.x
                }
                return try call.transform(Transform(1, slope(2), slope(1), 1, 0, 0), anchor: call[3].anchor())
            },
            Builtin(
                .modifier, "transform(a, b, c, d, tx, ty)",
                "Maps (x, y), measured from the graphic's top left, to (a x + c y + tx, b x + d y + ty).",
                example: "rectangle(60, 60).transform(1, 0.3, 0, 1, 10, 0)"
            ) { call in
                try call.transform(
                    Transform(
                        call[1].number(), call[2].number(), call[3].number(), call[4].number(), call[5].number(),
                        call[6].number()), anchor: .zero)
            },
        ]
    }
}

extension Call {
    @inline(__always) fileprivate func transform(_ transform: Transform, anchor: Point) throws -> Value {
        try modify(.transform(Stored(transform, in: arena), anchor: anchor))
    }
}
