import ShapeSyntax

/// Faults that several parts of the language raise in the same words.
@usableFromInline
package enum Problems {
    @usableFromInline package static var notFinite: any Error {
        Fault("this result is not a finite number", hint: "numbers go up to about 1.8e308")
    }

    static var noFieldYet: Fault {
        Fault(
            "the record does not have this field yet", hint: "assign to it first, or read it with .get(name, default)")
    }

    package static func notWhole(_ subject: String, _ number: Double) -> Fault {
        Fault("\(subject) must be whole, but this is \(number.source)", hint: "round it with floor(…)")
    }

    static func notBoolean(_ value: Value, at span: Span) -> Fault {
        let hints: [Value.Kind: String] = [
            .number: "compare it: x != 0", .list: "write !list.isEmpty", .string: "write !text.isEmpty",
        ]
        return Fault(
            "a condition must be true or false, but this is \(value.brief)", at: span,
            hint: hints[value.kind] ?? "compare it: x != nil")
    }

    static func operands(_ operation: BinaryOperator, _ a: Value, _ b: Value) -> Fault {
        let kinds: Set<Value.Kind> = [a.kind, b.kind]
        // What is scaled and starts as `.zero` is nearly always a point.
        func wanted(beside other: Value) -> Value.Kind {
            operation == .multiply || operation == .divide ? .point : other.kind
        }
        let hint: String? =
            if kinds == [.number, .angle] {
                "give the number a unit, as in 90deg, or turn the angle into a number: angle / 1deg"
            } else if kinds.contains(.span) {
                #"put spans together in a list: text(["a", span(…)])"#
            } else if kinds.contains(.string), operation == .add {
                #"put a value into a string with "\(value)""#
            } else if kinds.contains(.graphic) {
                "put graphics together with zstack { … }"
            } else if kinds.contains(.nothing) {
                "give nil a default with ??"
            } else if kinds.contains(.color) {
                "blend colours with a.mix(b, by: 0.5)"
            } else {
                nil
            }
        return Fault("cannot use '\(operation.rawValue)' on \(a.brief) and \(b.brief)", hint: hint)
            .respelling(a, as: wanted(beside: b)).respelling(b, as: wanted(beside: a))
    }
}

extension Fault {
    /// Swift's `.zero`, `.infinity` and `.pi` are plain symbols here. This mends one that stands where a value of some kind
    /// is wanted, even if it was written far from there.
    package func respelling(_ value: Value, as wanted: Value.Kind) -> Fault {
        let zeros: [Value.Kind: String] = [.point: "(0, 0)", .angle: "0deg"]
        let ours: [String: String] = [
            "zero": zeros[wanted] ?? "0", "infinity": "1e308", "greatestFiniteMagnitude": "1e308", "pi": "pi",
        ]
        guard edits.isEmpty, let name = value.symbol, let spelling = ours[name] else { return self }
        let fault: Fault = hinting(
            spelling == "1e308" ? "every number is finite: write 1e308" : "write \(spelling) for .\(name)")
        return value.symbolSpan.map { fault.replacing($0, with: spelling) } ?? fault
    }
}
