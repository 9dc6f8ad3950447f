import ShapeGeometry
import ShapeInterpreter
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Machine {
    /// Exactly `from` at 0, and exactly `to` at 1.
    func blend(_ from: Value, _ to: Value, _ progress: Double) throws -> Value {
        guard from.isScalar, from.kind == to.kind else {
            return try sum([from, to], weights: [1 - progress, progress])
        }
        return progress == 1 ? to : try from.with(from.number + (to.number - from.number) * progress)
    }

    /// The weights add up to 1. Colours are summed in premultiplied Oklab.
    func sum(_ values: [Value], weights: [Double]) throws -> Value {
        try spend(Cost.blend + values.count * Cost.blendedValue)
        let values: [Value] = try values.map(readingColorName)
        let first: Value = values[0]
        for value in values.dropFirst() { try requireBlendable(first, value) }
        if let items = first.list {
            return try arena.list(count: items.count) { (index: Int) in
                try sum(values.compactMap { $0.list?[index] }, weights: weights)
            }
        }
        if weights.count(where: { $0 != 0 }) == 1, let index = weights.firstIndex(of: 1) { return values[index] }
        if first.isScalar { return try first.with(zip(values, weights).reduce(0) { $0 + $1.0.number * $1.1 }) }
        if first.kind == .point {
            return try arena.value(zip(values.compactMap(\.point), weights).reduce(Point.zero) { $0 + $1.0 * $1.1 })
        }
        let mixed: PremultipliedColor = zip(values.compactMap(\.color), weights).reduce(PremultipliedColor()) {
            $0 + PremultipliedColor($1.0, in: .oklab) * $1.1
        }
        return try arena.value(mixed.color(in: .oklab))
    }

    /// `.red` is `red`.
    func readingColorName(_ value: Value) throws -> Value {
        try value.symbol.flatMap(Color.init(name:)).map { try arena.value($0) } ?? value
    }

    func requireBlendable(_ a: Value, _ b: Value, at span: Span? = nil) throws {
        guard a.kind == b.kind, a.isScalar || a.kind == .point || a.kind == .color || a.kind == .list else {
            let hint: String =
                a.kind == .graphic
                ? "use morph(a, b, progress) or transition(from, to, progress)"
                : Set([a.kind, b.kind]) == [.number, .angle]
                    ? "give the number a unit, as in 0deg"
                    : "both must be numbers, angles, points, colours, or equally long lists of them"
            throw Fault("cannot animate between \(a.brief) and \(b.brief)", at: span, hint: hint)
        }
        guard a.kind != .list || a.count == b.count else {
            throw Fault(
                "cannot animate between lists of \(a.count) and \(b.count) items", at: span,
                hint: "they must be equally long")
        }
    }
}
