import ShapeGeometry
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Machine {
    /// Every operator but `&&`, `||` and `??`, which do not always evaluate their right side.
    package func apply(_ operation: BinaryOperator, _ a: Value, _ b: Value) throws -> Value {
        if a.kind == .varying || b.kind == .varying { return try tracer.apply(operation, a, b) }
        let result: Value? =
            switch operation {
            case .add, .subtract: try sum(a, b, subtracting: operation == .subtract)
            case .multiply: try b.isNumber ? product(a, b.number) : a.isNumber ? product(b, a.number) : nil
            case .divide, .remainder: try quotient(a, b, isRemainder: operation == .remainder)
            case .equal: Value(try areEqual(a, b))
            case .notEqual: Value(try !areEqual(a, b))
            case .less: try isLess(a, b).map { Value($0) }
            case .greater: try isLess(b, a).map { Value($0) }
            case .lessOrEqual: try isLess(b, a).map { Value(!$0) }
            case .greaterOrEqual: try isLess(a, b).map { Value(!$0) }
            case .halfOpenRange, .closedRange: try range(a, b, isClosed: operation == .closedRange)
            case .and, .or, .coalesce: nil
            }
        guard let result else { throw Problems.operands(operation, a, b) }
        guard !result.isScalar || result.number.isFinite else { throw Problems.notFinite }
        return result
    }

    private func sum(_ a: Value, _ b: Value, subtracting: Bool) throws -> Value? {
        if a.isScalar, a.kind == b.kind {
            return Value(a.kind, number: subtracting ? a.number - b.number : a.number + b.number)
        }
        if let p = a.point, let q = b.point { return try arena.value(subtracting ? p - q : p + q) }
        if subtracting { return nil }
        if a.kind == .string || b.kind == .string { return a.kind == b.kind ? try arena.concatenate(a, b) : nil }
        guard let first = try items(of: a), let second = try items(of: b) else { return nil }
        var result: Value = a.kind == .list ? a : try arena.list(count: first.count) { first[$0] }
        for item in second { try arena.append(item, to: &result) }
        return result
    }

    private func product(_ a: Value, _ factor: Double) throws -> Value? {
        a.isScalar ? Value(a.kind, number: a.number * factor) : try a.point.map { try arena.value($0 * factor) }
    }

    private func quotient(_ a: Value, _ b: Value, isRemainder: Bool) throws -> Value? {
        guard b.isScalar, a.kind == b.kind || (b.isNumber && !isRemainder && (a.isScalar || a.kind == .point)) else {
            return nil
        }
        guard b.number != 0 else { throw Fault("division by zero") }
        if let point = a.point { return try arena.value(point / b.number) }
        if isRemainder {
            if abs(a.number) > abs(b.number) * 0x1p32 { try spend(Cost.hugeRemainder) }
            return Value(a.kind, number: a.number.flooredRemainder(dividingBy: b.number))
        }
        return Value(a.kind == b.kind ? .number : .angle, number: a.number / b.number)
    }

    private func range(_ a: Value, _ b: Value, isClosed: Bool) throws -> Value? {
        guard a.isScalar, a.kind == b.kind else { return nil }
        return try arena.value(
            .range, Interval(low: a.number, high: b.number, isClosed: isClosed, isOfAngles: !a.isNumber))
    }

    /// Nil if the two have no order.
    package func isLess(_ a: Value, _ b: Value) throws -> Bool? {
        if a.isScalar, a.kind == b.kind { return a.number < b.number }
        guard let first = a.string, let second = b.string else { return nil }
        try spend(Cost.orderingStrings(bytes: a.count + b.count))
        return first < second
    }

    /// Values of different kinds are unequal. Functions and graphics equal only themselves.
    package func areEqual(_ a: Value, _ b: Value) throws -> Bool {
        if a.kind == .varying || b.kind == .varying { throw Tracer.refusal }
        guard a.kind == b.kind else { return false }
        switch a.kind {
        case .number, .angle, .boolean, .nothing: return a.number == b.number
        case .symbol: return a.count == b.count
        case .point: return a.point == b.point
        case .color: return a.color?.rgba == b.color?.rgba
        case .box: return a.box == b.box
        case .range: return a.range == b.range
        case .string:
            try spend(Cost.comparingStrings(bytes: a.count + b.count))
            return a.isSameString(as: b)
        case .list:
            guard a.count == b.count else { return false }
            try spend(Cost.comparingLists(items: a.count))
            return try (0..<a.count).allSatisfy { try areEqual(a.firstItem[$0], b.firstItem[$0]) }
        case .record:
            guard a.count == b.count, let (names, values) = a.record else { return false }
            try spend(Cost.comparingRecords(fields: a.count))
            return try names.indices.allSatisfy { (index: Int) in
                try position(of: names[index], in: b).map { try areEqual(values[index], b.firstItem[$0]) } ?? false
            }
        default: return a.word == b.word
        }
    }
}

extension Value {
    /// A number or an angle.
    @inlinable package var isScalar: Bool { isNumber || kind == .angle }
}

extension Double {
    /// Takes the sign of the divisor.
    func flooredRemainder(dividingBy divisor: Double) -> Double {
        let rest: Double = PortableMath.remainder(self, divisor)
        guard rest != 0, (rest < 0) != (divisor < 0) else { return rest }
        // A tiny rest can round up to the divisor, which would be an index out of range.
        return rest + divisor == divisor ? 0 : rest + divisor
    }
}
