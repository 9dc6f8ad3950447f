import ShapeInterpreter
import ShapeSyntax

extension ParameterKind where Self == NumberKind {
    static var number: Self { Self() }
}

struct NumberKind: DistinctKind {
    var type: ParameterType { ParameterType("a number") }

    @inline(__always) func matches(_ value: Value) -> Bool { value.isNumber }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double { try argument.number() }
}

extension ParameterKind where Self == BoundedKind {
    /// `allowed` puts the range in words.
    static func number(in range: ClosedRange<Double>, _ allowed: StaticString) -> Self {
        Self(low: range.lowerBound, high: range.upperBound, allowed: allowed)
    }

    static var seconds: Self { number(in: 0...Double.infinity, "0 seconds or more") }
    /// Large enough to divide by.
    static var positive: Self { number(in: Double.leastNormalMagnitude...Double.infinity, "above 0") }
}

struct BoundedKind: ParameterKind {
    let low: Double
    let high: Double
    let allowed: StaticString

    var type: ParameterType { ParameterType("a number that is \(allowed)") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        let number: Double = try argument.number()
        guard number >= low, number <= high else { throw argument.mustBe(allowed.description) }
        return number
    }
}

extension ParameterKind where Self == WholeKind {
    static var count: Self { whole(atLeast: 0) }

    static func whole(atLeast least: Int, atMost most: Int = .max) -> Self { Self(least: least, most: most) }
}

struct WholeKind: ParameterKind {
    let least: Int
    let most: Int

    var type: ParameterType { ParameterType("a whole number from \(least)" + (most == .max ? "" : " to \(most)")) }

    /// A huge count is cut to one that still passes every limit, so arithmetic on it cannot overflow.
    func read(_ argument: Argument, in call: Call) throws -> Int {
        let number: Double = try argument.number()
        guard number == number.rounded(.down) else {
            throw argument.mustBe("a whole number", hint: "round it with floor(…)")
        }
        guard number >= Double(least) else { throw argument.mustBe("\(least) or more") }
        guard most == .max || number <= Double(most) else {
            throw argument.mustBe("at most \(Spelling.grouped(most)), which is the limit")
        }
        return Int(min(number, 0x1p48))
    }
}

extension ParameterKind where Self == SizeKind {
    static var size: Self { Self() }
}

/// A size, a radius or a width.
struct SizeKind: ParameterKind {
    var type: ParameterType { ParameterType("a number from 0") }

    @inline(__always) func read(_ argument: Argument, in call: Call) throws -> Double {
        call.size(try argument.number(), in: argument)
    }
}

extension Argument {
    @inline(__always) func number() throws -> Double {
        guard value.isNumber else { throw notNumber() }
        return value.number
    }

    private func notNumber() -> any Error {
        let hints: [Value.Kind: String?] = [
            .angle: "turn an angle into a number with angle / 1deg", .range: "give its two ends as two arguments",
            .symbol: builtinName == "padding" ? "use a label instead, as in .padding(horizontal: 8)" : nil,
            .string: "read a number from a string with number(…)",
            .nothing: "give nil a default with ??",
        ]
        if value.symbol == "infinity", builtinName == "frame" {
            return mustBe("a number", hint: "a shape fills the box that it is offered: leave this side out")
        }
        return mustBe("a number", hint: hints[value.kind] ?? nil, wanting: .number)
    }
}

extension Call {
    /// A spring may overshoot below 0, which counts as 0.
    @inline(__always) func size(_ number: Double, in argument: Argument) -> Double {
        if number < 0 {
            warn(that: argument.part(Value(number)), countsAs: 0, hint: "if a spring overshoots here, write max(0, …)")
        }
        return max(0, number)
    }

    func warn(that argument: Argument, countsAs bound: Int, hint: String) {
        warn(
            "\(argument.subject) is \(Float(argument.value.number)), which counts as \(bound)", about: argument,
            hint: hint)
    }

    /// Each place warns once.
    func warn(_ message: @autoclosure () -> String, about argument: Argument, hint: String) {
        let place: Span = argument.span ?? span
        guard stage.warnedSpans.insert(place).inserted else { return }
        stage.warnings.append(Remark(warning: Fault(message(), at: place, hint: hint)))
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

extension Argument {
    /// A list of just so many numbers.
    func numbers(count: Int) throws -> [Double] {
        guard let items = value.list, items.count == count else {
            throw mustBe(
                "a list of \(count) numbers", hint: value.list.map { "it has \(Spelling.count($0.count, "item"))" })
        }
        return try items.map { try part($0).number() }
    }
}
