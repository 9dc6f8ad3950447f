import ShapeGeometry
import ShapeLanes
import ShapeScene
import ShapeSyntax
import ShapeSystem

/// A number, an angle or a boolean in one lane, a point in two, or a colour in four.
private struct Varying: BitwiseCopyable {
    let kind: Value.Kind
    let lanes: ArenaArray<Int32>
}

extension Value {
    /// What a lane would hold of it. Nil for a kind that lanes cannot hold.
    fileprivate var parts: (numbers: SIMD4<Double>, count: Int)? {
        switch kind {
        case .number, .angle, .boolean: (SIMD4(number, 0, 0, 0), 1)
        case .point: point.map { (SIMD4($0.x, $0.y, 0, 0), 2) }
        case .color: color.map { (SIMD4($0.red, $0.green, $0.blue, $0.alpha), 4) }
        default: nil
        }
    }
}

/// The language's operators, on values that vary. Each gives what `Machine.apply` would give for each pixel.
extension Tracer {
    /// For one that varies, the kind that it has at each pixel.
    package func kind(of value: Value) -> Value.Kind {
        value.payload(.varying, as: Varying.self)?.pointee.kind ?? value.kind
    }

    /// Refuses a value of another kind.
    package func lanes(of value: Value, as wanted: Value.Kind) throws -> [Lane] {
        guard kind(of: value) == wanted else { throw Tracer.refusal }
        if let varying = value.payload(.varying, as: Varying.self) { return varying.pointee.lanes.map(graph.lane) }
        guard let (numbers, count) = value.parts else { throw Tracer.refusal }
        return (0..<count).map { graph.constant(numbers[$0]) }
    }

    package func value(_ kind: Value.Kind, _ lanes: [Lane]) throws -> Value {
        try pay()
        return try machine.arena.value(.varying, Varying(kind: kind, lanes: machine.arena.array(lanes.map(\.id))))
    }

    func select(_ condition: Lane, _ yes: Value, _ no: Value) throws -> Value {
        // A slot that neither side has touched may hold anything.
        guard yes.word != no.word || yes.number.bitPattern != no.number.bitPattern else { return yes }
        let kind: Value.Kind = kind(of: yes)
        return try value(kind, zip(lanes(of: yes, as: kind), lanes(of: no, as: kind)).map(condition.select))
    }

    func negate(_ operand: Value) throws -> Value {
        let kind: Value.Kind = kind(of: operand)
        guard kind == .number || kind == .angle || kind == .point else { throw Tracer.refusal }
        return try value(kind, lanes(of: operand, as: kind).map { -$0 })
    }

    func point(_ x: Value, _ y: Value) throws -> Value {
        try value(.point, lanes(of: x, as: .number) + lanes(of: y, as: .number))
    }

    func apply(_ operation: BinaryOperator, _ left: Value, _ right: Value) throws -> Value {
        let kinds: (Value.Kind, Value.Kind) = (kind(of: left), kind(of: right))
        let (a, b): ([Lane], [Lane]) = try (lanes(of: left, as: kinds.0), lanes(of: right, as: kinds.1))
        func isQuantity(_ kind: Value.Kind) -> Bool { kind == .number || kind == .angle || kind == .point }
        let areAlike: Bool = kinds.0 == kinds.1
        let areScalars: Bool = areAlike && (kinds.0 == .number || kinds.0 == .angle)
        switch operation {
        case .add where areAlike && isQuantity(kinds.0): return try value(kinds.0, zip(a, b).map(+))
        case .subtract where areAlike && isQuantity(kinds.0): return try value(kinds.0, zip(a, b).map(-))
        case .multiply where kinds.1 == .number && isQuantity(kinds.0): return try value(kinds.0, a.map { $0 * b[0] })
        case .multiply where kinds.0 == .number && isQuantity(kinds.1): return try value(kinds.1, b.map { $0 * a[0] })
        case .divide where areScalars: return try value(.number, [a[0] / b[0]])
        case .divide where kinds.1 == .number && isQuantity(kinds.0): return try value(kinds.0, a.map { $0 / b[0] })
        case .remainder where areScalars: return try value(kinds.0, [remainder(a[0], b[0])])
        case .less where areScalars: return try value(.boolean, [a[0].isBelow(b[0])])
        case .greater where areScalars: return try value(.boolean, [b[0].isBelow(a[0])])
        case .lessOrEqual where areScalars: return try value(.boolean, [b[0].isBelow(a[0]).not])
        case .greaterOrEqual where areScalars: return try value(.boolean, [a[0].isBelow(b[0]).not])
        case .equal, .notEqual:
            guard areAlike, kinds.0 != .color else { throw Tracer.refusal }
            let areEqual: Lane = zip(a, b).reduce(graph.constant(1)) { $0 * $1.0.equals($1.1) }
            return try value(.boolean, [operation == .equal ? areEqual : areEqual.not])
        default: throw Tracer.refusal
        }
    }

    private func remainder(_ a: Lane, _ b: Lane) -> Lane {
        graph.call("%", [a, b], steps: 12) { (given: SIMD4<Double>) in
            let isQuick: Bool = abs(given.x) <= abs(given.y) * 0x1p32 && given.y != 0
            return SIMD4(repeating: isQuick ? given.x.flooredRemainder(dividingBy: given.y) : .nan)
        }[0]
    }

    /// Pixels whose item is of another kind than the first are left to the interpreter.
    func item(of list: Value, at index: Value) throws -> Value {
        guard let items = list.list, let first = items.first, let count = first.parts?.count else {
            throw Tracer.refusal
        }
        // From now on a change makes a copy, so other threads can read these items.
        list.disown()
        nonisolated(unsafe) let shared: Items = items
        let kind: Value.Kind = first.kind
        let parts: [Lane] = try graph.call(
            "\(list.firstItem) \(items.count) \(kind)", lanes(of: index, as: .number), steps: 2
        ) {
            guard let place = $0.x.asIndex(below: shared.count), shared[place].kind == kind else {
                return SIMD4(repeating: .nan)
            }
            return shared[place].parts?.numbers ?? .zero
        }
        return try value(kind, Array(parts.prefix(count)))
    }
}
