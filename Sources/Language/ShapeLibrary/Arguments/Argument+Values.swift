import ShapeGeometry
import ShapeInterpreter
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// Each reader gives the argument as one type, or an error that points at it and says what is allowed.
extension Argument {
    @inline(__always) func number() throws -> Double {
        guard value.isNumber else { throw notNumber() }
        return value.number
    }

    private func notNumber() -> any Error {
        let hints: [Value.Kind: String] = [
            .angle: "turn an angle into a number with angle / 1deg", .range: "give its two ends as two arguments",
            .symbol: "use a label instead, as in .padding(horizontal: 8); a side that is left out fills its box",
            .string: "read a number from a string with number(…)",
            .nothing: "give nil a default with ??",
        ]
        return mustBe("a number", hint: hints[value.kind])
    }

    func number(in range: ClosedRange<Double>, _ allowed: String) throws -> Double {
        guard range.contains(try number()) else { throw mustBe(allowed) }
        return value.number
    }

    func seconds() throws -> Double { try number(in: 0...Double.infinity, "0 seconds or more") }

    /// A huge count is cut to one that still passes every limit, so arithmetic on it cannot overflow.
    func whole(atLeast least: Int = 0) throws -> Int {
        guard try number() == value.number.rounded(.down) else {
            throw mustBe("a whole number", hint: "round it with floor(…)")
        }
        guard value.number >= Double(least) else { throw mustBe("\(least) or more") }
        return Int(min(value.number, 0x1p48))
    }

    @inline(__always) func degrees() throws -> Double {
        guard value.kind == .angle else { throw notAngle() }
        return value.number
    }

    private func notAngle() -> any Error {
        mustBe(
            "an angle",
            hint: value.isNumber
                ? "write \(value.number.source)deg; a computed number takes a unit as x * 1deg or x * 1rad" : nil)
    }

    /// In radians, within one turn.
    @inline(__always) func direction() throws -> Double { Double(degrees: try degrees()) }

    func boolean() throws -> Bool {
        guard let flag = value.boolean else { throw mustBe("true or false") }
        return flag
    }

    func string() throws -> String {
        guard let text = value.string else { throw mustBe("a string") }
        return text
    }

    func point() throws -> Point {
        guard let point = value.point else { throw mustBe("a point", hint: "write a point as (x, y)") }
        return point
    }

    func range() throws -> Interval {
        guard let range = value.range else { throw mustBe("a range", hint: "write a range as 0...1") }
        return range
    }

    func block() throws -> Value {
        guard value.isFunction else { throw mustBe("a block", hint: "write it in braces after the call: { … }") }
        return value
    }

    /// A unit point.
    @inline(__always) func anchor() throws -> Point {
        if let anchor = Symbols.anchors.match(value) ?? Symbols.anchorAliases.match(value)?.anchor {
            return anchor.unitPoint
        }
        return try value.point ?? Symbols.anchors.read(self, or: ["a unit point such as (0.5, 1)"]).unitPoint
    }

    /// As in SwiftUI, `.red` is `red`.
    @inline(__always) func color(or other: String = "") throws -> Color {
        guard let color = value.color else { return try namedColor(or: other) }
        return color
    }

    private func namedColor(or other: String) throws -> Color {
        if let named = value.symbol.flatMap(Color.init(name:)) { return named }
        let hint: String? =
            value.isNumber
            ? "a colour comes first; give a number its label, as in .stroke(width: 2) or .shadow(radius: 8)"
            : value.kind == .gradient
                ? "fill a shape with it instead: rectangle().fill(…)"
                : "write a colour without quotes: red, #ff8800 or rgb(1, 0.5, 0)"
        throw mustBe(
            "a colour\(other)",
            hint: value.symbol.flatMap { Spelling.suggestion(for: $0, among: Color.named.map(\.name)) } ?? hint)
    }
}

extension Double {
    /// Whole turns are dropped exactly first, so a large angle is as smooth as a small one.
    @inline(__always) init(degrees: Double) {
        self = (abs(degrees) <= 360 ? degrees : PortableMath.remainder(degrees, 360)) / 180 * .pi
    }
}

extension Value {
    @inline(__always) init(finite number: Double) throws {
        guard number.isFinite else { throw Problems.notFinite }
        self.init(number)
    }

    /// A number or an angle, like this one.
    func with(_ number: Double) throws -> Value { Value(kind, number: try Value(finite: number).number) }
}

extension Call {
    /// A size, a radius or a width. A spring may overshoot below 0, which counts as 0.
    @inline(__always) func size(_ index: Int) throws -> Double { size(self[index], try self[index].number()) }

    @inline(__always) func size(_ argument: Argument, _ number: Double) -> Double {
        if number < 0 {
            warn(that: argument.part(Value(number)), countsAs: 0, hint: "if a spring overshoots here, write max(0, …)")
        }
        return max(0, number)
    }

    @inline(__always) func optionalSize(_ index: Int) throws -> Double? { self[index].isNil ? nil : try size(index) }

    func warn(that argument: Argument, countsAs bound: Int, hint: String) {
        let place: Span = argument.span ?? span
        guard stage.warnedSpans.insert(place).inserted else { return }
        stage.warnings.append(
            Fault(
                "\(argument.subject) is \(Float(argument.value.number)), which counts as \(bound)", at: place,
                hint: hint))
    }

    /// Two numbers from `index` on, or a point in the place of the first.
    @inline(__always) func pair(_ index: Int) throws -> Point {
        guard let point = self[index].value.point else { return Point(try self[index].number(), try second(of: index)) }
        guard self[index + 1].span == nil else { throw self[index + 1].mustBe("left out after a point") }
        return point
    }

    @inline(__always) private func second(of index: Int) throws -> Double {
        guard !self[index + 1].isNil else { throw self[index].mustBe("a point, or be followed by 'y'") }
        return try self[index + 1].number()
    }

    /// The items of a list, a range or a string. Looking at each one is paid for here.
    func items(_ index: Int, cost: Int = 1) throws -> Items {
        guard let items = try machine.items(of: self[index].value) else { throw self[index].mustBe("a list") }
        try machine.spend(min(items.count, 1 << 48) * cost)
        return items
    }

    func points(_ index: Int) throws -> ArenaArray<Point> {
        guard let items = self[index].value.list else { throw self[index].mustBe("a list of points") }
        try machine.spend(items.count / 4)
        return try arena.array(count: items.count) { (position: Int) in
            guard let point = items[position].point else {
                throw self[index].part(items[position]).mustBe("made of points", hint: "write a point as (x, y)")
            }
            return point
        }
    }

    /// The start of an arc within one turn, and its end at most `limit` degrees from there, in radians.
    func sweep(_ index: Int, limit: Double = 360) throws -> (from: Double, to: Double) {
        let from: Double = try self[index].degrees()
        let sweep: Double = min(max(try self[index + 1].degrees() - from, -limit), limit)
        let start: Double = PortableMath.remainder(from, 360)
        return (start / 180 * .pi, (start + sweep) / 180 * .pi)
    }
}
