import ShapeGeometry
import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

extension ParameterKind where Self == PointKind {
    static var point: Self { Self() }
}

struct PointKind: DistinctKind {
    var type: ParameterType { ParameterType("a point") }

    @inline(__always) func matches(_ value: Value) -> Bool { value.kind == .point }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Point {
        guard let point = argument.value.point else {
            throw argument.mustBe("a point", hint: "write a point as (x, y)", wanting: .point)
        }
        return point
    }
}

extension ParameterKind where Self == PointsKind {
    static var points: Self { Self() }
}

struct PointsKind: DistinctKind {
    var type: ParameterType { ParameterType("a list of points") }

    func matches(_ value: Value) -> Bool { value.kind == .list }

    func read(_ argument: Argument, in call: Call) throws -> ArenaArray<Point> {
        guard let items = argument.value.list else { throw argument.mustBe("a list of points") }
        try call.machine.spend(items.count / Cost.pointsPerStep)
        return try call.arena.array(count: items.count) { (position: Int) in
            guard let point = items[position].point else {
                throw argument.part(items[position]).mustBe("made of points", hint: "write a point as (x, y)")
            }
            return point
        }
    }
}

extension ParameterKind where Self == BoxKind {
    static var box: Self { Self() }
}

struct BoxKind: DistinctKind {
    var type: ParameterType { ParameterType("a box") }

    @inline(__always) func matches(_ value: Value) -> Bool { value.kind == .box }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Rect {
        guard let box = argument.value.box else { throw argument.mustBe("a box") }
        return box
    }
}

extension Call {
    /// Two numbers, or a point in the place of the first.
    @inline(__always) func point<Y>(_ x: Parameter<EitherKind<NumberKind, PointKind>>, _ y: Parameter<Y>) throws
        -> Point
    {
        switch try self[x] {
        case .first(let number):
            guard !isNil(y) else { throw argument(x).mustBe("a point, or be followed by 'y'") }
            return Point(number, try read(y, as: .number))
        case .second(let point):
            guard !isWritten(y) else { throw argument(y).mustBe("left out after a point") }
            return point
        }
    }
}

extension ParameterKind where Self == AreaKind {
    static var boxWithArea: Self { Self() }
}

struct AreaKind: ParameterKind {
    var type: ParameterType { BoxKind().type }

    func read(_ argument: Argument, in call: Call) throws -> Rect {
        guard let box = argument.value.box, box.hasArea else {
            throw argument.mustBe(
                "a box with a width and a height",
                hint: argument.value.box.map { "it is \($0.width.source) × \($0.height.source)" }
                    ?? "write box(x, y, width, height)")
        }
        return box
    }
}

extension ParameterKind where Self == CornersKind {
    static var corners: Self { Self() }
}

struct CornersKind: DistinctKind {
    var type: ParameterType { ParameterType("a list of four") }

    @inline(__always) func matches(_ value: Value) -> Bool { value.kind == .list }

    func read(_ argument: Argument, in call: Call) throws -> ArenaArray<Double> {
        guard let radii = argument.value.list, radii.count == 4 else {
            throw argument.mustBe("one radius or four", hint: "write [topLeft, topRight, bottomRight, bottomLeft]")
        }
        return try call.arena.array(count: 4) { try SizeKind().read(argument.part(radii[$0]), in: call) }
    }
}
