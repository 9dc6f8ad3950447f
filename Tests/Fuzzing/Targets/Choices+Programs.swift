/// Writes valid scripts that change lists and records in every way, in and out of simulations.
extension Choices {
    mutating func program() -> String {
        let parts = [4, 8, 4].map { most in several(most, separator: "\n") { $0.change(depth: 0) } }
        return """
            var (a, b, r) = ([1, 2], [[3], (0..<40).map { $0 }], [:])
            \(parts[0])
            let start = [a, b, r]
            let end = simulate(start, rate: \(pick(["3", "30"]))) { state, step in
                var (a, b, r) = state
                \(parts[1])
                [a.suffix(60), b.prefix(9).map { $0.suffix(60) }, r]
            }
            let before = "\\(end)"
            (a, b, r) = end
            \(parts[2])
            assert(before == "\\(end)")
            print(a, b, r)
            """
    }

    private mutating func item() -> String {
        pick(["1", "a.count", "floor(random(0, 9))", "(a.popLast() ?? 0)", "(r[2] ?? 5)", "b[0].count { $0 > 1 }"])
    }

    private mutating func list() -> String {
        pick(["a", "b[0]", "b.last!", "a.dropFirst()", "b[0][0..<b[0].count]", "a.shuffled()", "repeating(7, 33)"])
    }

    private mutating func change(depth: Int) -> String {
        switch next(depth < 2 ? 16 : 12) {
        case 0: "a.append(\(item()))"
        case 1: "a.insert(\(item()), at: 0)"
        case 2: "b[0].insert(\(item()), at: floor(b[0].count / 2))"
        case 3: "a.removeAll { $0 == \(next(4)) }"
        case 4: "b.insert(\(list()), at: \(next(2)))"
        case 5: "a = \(list())"
        case 6: "a += \(list())"
        case 7: "r[\(pick(["2", "(a.count, 0)", "\"k\\(a.count)\""]))] = \(item())"
        case 8: "r.remove(\(pick(["2", "r.keys.first ?? 0"])))"
        case 9: "(a, b[0]) = (b[0], a)"
        case 10: "if b.count > 1 { a = b.remove\(pick(["First", "Last"]))() }"
        case 11: "b.swapAt(0, b.count - 1)"
        case 12: "if let x = a.first, x > 0 { \(change(depth: depth + 1)) }"
        case 13: "for x in \(list()).prefix(20) where x != 1 { \(change(depth: depth + 1)) }"
        case 14: "for i in 0..<20 { guard i != a.count else { continue }; r[i] = i; \(change(depth: depth + 1)) }"
        default: "while let x = a.popLast(), x > 2 { b[0].append(x) }"
        }
    }
}
