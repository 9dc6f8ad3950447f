import ShapeInterpreter
import ShapeLibrary

/// Reads bytes as a series of choices, and writes scripts from them. Once the bytes run out, every choice is the first.
struct Choices {
    private var bytes: ArraySlice<UInt8>

    private static let extremes = [
        "0", "-1", "1e-9", "1e9", "-1e9", "1e15", "1e18", "1e30", "1e150", "1e308", "-1e308", "1e-150", "1e-308",
        "5e-324",
    ]

    init(_ bytes: [UInt8]) { self.bytes = bytes[...] }

    mutating func next(_ count: Int) -> Int { Int(bytes.popFirst() ?? 0) % count }

    mutating func pick(_ options: [String]) -> String { options[next(options.count)] }

    /// Mostly within `0...limit`, and sometimes extreme.
    mutating func number(_ limit: Double = 48) -> String {
        let choice = next(256)
        return choice < 244 ? (Double(choice) / 243 * limit).source : pick(Choices.extremes)
    }

    mutating func several(_ most: Int, separator: String = ", ", _ item: (inout Choices) -> String) -> String {
        (0...next(most)).map { _ in item(&self) }.joined(separator: separator)
    }

    /// Calls of any built-ins with any values, most of them of a kind that the parameter's name suggests.
    mutating func builtinCalls() -> String {
        several(3, separator: "\n") { "print(\($0.call(depth: 0)))" } + "\n" + call(depth: 0)
    }

    private static let declarations = Library.topics.flatMap(\.builtins).map { builtin in
        var isCalled = false
        if case .function = builtin.form { isCalled = true }
        if case .modifier = builtin.form { isCalled = true }
        let parameters = Signature(builtin).parameters.map {
            (label: $0.labels[0], isOptional: $0.isOptional, symbols: $0.symbols)
        }
        return (name: builtin.name, isMember: builtin.isMember, isCalled: isCalled, parameters: parameters)
    }

    private mutating func call(depth: Int) -> String {
        let builtin = Choices.declarations[next(Choices.declarations.count)]
        let receiver = builtin.isMember ? "(\(value(depth: depth)))." : ""
        let arguments = builtin.parameters.dropFirst(builtin.isMember ? 1 : 0).compactMap { parameter -> String? in
            guard !parameter.isOptional || next(3) == 1 else { return nil }
            let symbols = parameter.symbols.map { "." + $0 }
            let text = !symbols.isEmpty && next(8) > 0 ? pick(symbols) : value(depth: depth)
            return parameter.label == "values" ? "\(text), \(value(depth: depth))" : "\(parameter.label): \(text)"
        }
        return receiver + builtin.name + (builtin.isCalled ? "(\(arguments.joined(separator: ", ")))" : "")
    }

    private mutating func value(depth: Int) -> String {
        switch next(depth < 3 ? 18 : 11) {
        case 0: String(next(6))
        case 1: number(2)
        case 2: pick(Choices.extremes)
        case 3: "\(number(720))deg"
        case 4: point()
        case 5: color()
        case 6: pick(["\"\"", "\"a b\"", "\"é\\u{301}\\n😀\"", "\"M0 0L9 9\"", "\"1e5\"", "\"../x\"", "\"\\0\""])
        case 7: pick(["true", "false", "nil", ".forever", "canvas", "[:]", "[]"])
        case 8:
            "(\(pick(["0", "1", "-1e15"] + Choices.extremes))\(pick(["..<", "..."]))\(pick(["3", "9e15"] + Choices.extremes)))"
        case 9, 10: pick(["circle()", "star(radius: 9)", "line((0, 0), (9, 9))"])
        case 11, 12: "[\(several(4) { $0.value(depth: depth + 1) })]"
        case 13: "[a: \(value(depth: depth + 1))]"
        case 14: "{ \(pick(["", "a in", "a, b in"])) \(several(3, separator: "; ") { $0.call(depth: depth + 1) }) }"
        case 15: "{ a in \(pick(["a", "-a", "[a]", "a > 1"])) }"
        default: call(depth: depth + 1)
        }
    }
}
