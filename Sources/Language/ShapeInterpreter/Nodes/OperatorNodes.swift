import ShapeGeometry
import ShapeSyntax
import ShapeSystem

/// Any operator on any values. Each subclass adds a short cut for two numbers.
class BinaryNode: Node {
    private let left: Operand
    private let right: Operand
    private let span: Span
    private let operation: BinaryOperator

    required init(_ operation: BinaryOperator, _ left: Operand, _ right: Operand, at span: Span) {
        self.operation = operation
        self.left = left
        self.right = right
        self.span = span
    }

    static func type(for operation: BinaryOperator) -> BinaryNode.Type {
        switch operation {
        case .add: AddNode.self
        case .subtract: SubtractNode.self
        case .multiply: MultiplyNode.self
        case .divide: DivideNode.self
        case .remainder: RemainderNode.self
        case .less: LessNode.self
        case .lessOrEqual: LessOrEqualNode.self
        case .greater: GreaterNode.self
        case .greaterOrEqual: GreaterOrEqualNode.self
        case .equal: EqualNode.self
        default: BinaryNode.self
        }
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try apply(try left.evaluate(frame), try right.evaluate(frame), frame.machine)
    }

    @inline(__always) final func calculate(_ frame: CallFrame, _ body: (Double, Double) -> Double) throws -> Value {
        let a: Value = try left.evaluate(frame)
        let b: Value = try right.evaluate(frame)
        if a.word | b.word == 0 {
            let result: Double = body(a.number, b.number)
            if abs(result) <= .greatestFiniteMagnitude { return Value(result) }
        }
        return try apply(a, b, frame.machine)
    }

    @inline(__always) final func compare(_ frame: CallFrame, _ body: (Double, Double) -> Bool) throws -> Value {
        let a: Value = try left.evaluate(frame)
        let b: Value = try right.evaluate(frame)
        return a.word | b.word == 0 ? Value(body(a.number, b.number)) : try apply(a, b, frame.machine)
    }

    @inline(never) private func apply(_ a: Value, _ b: Value, _ machine: Machine) throws -> Value {
        try machine.at(span) {
            try machine.spend(Cost.slowOperator)
            return try machine.apply(operation, a, b)
        }
    }
}

final class AddNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try calculate(frame, +) }
}

final class SubtractNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try calculate(frame, -) }
}

final class MultiplyNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try calculate(frame, *) }
}

final class DivideNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try calculate(frame, /) }
}

/// Its short cut is for indexes that wrap around.
final class RemainderNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value {
        try calculate(frame) { (a: Double, b: Double) in
            guard let whole = a.asIndex(below: 1 << 31), let divisor = b.asIndex(below: 1 << 31), whole > 0, divisor > 0
            else {
                return .nan
            }
            return Double(UInt32(whole) % UInt32(divisor))
        }
    }
}

final class LessNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try compare(frame, <) }
}

final class LessOrEqualNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try compare(frame, <=) }
}

final class GreaterNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try compare(frame, >) }
}

final class GreaterOrEqualNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try compare(frame, >=) }
}

final class EqualNode: BinaryNode {
    override func evaluate(_ frame: CallFrame) throws -> Value { try compare(frame, ==) }
}

final class NegateNode: Node {
    private let operand: Operand
    private let span: Span

    init(_ operand: Operand, at span: Span) {
        self.operand = operand
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try operand.evaluate(frame)
        if value.isScalar { return Value(value.kind, number: -value.number) }
        if value.kind == .varying { return try frame.machine.tracer.negate(value) }
        guard let point = value.point else {
            throw Fault("cannot use '-' on \(value.kind.noun)", at: span).respelling(value, as: .number)
        }
        return try frame.machine.at(span) { try frame.machine.arena.value(-point) }
    }
}

/// `c ? a : b`, which also serves for `&&`, `||` and `!`.
final class ConditionalNode: Node {
    private let condition: Condition
    private let chosen: Operand
    private let other: Operand
    /// How many of the function's slots are in use around it.
    private let liveSlots: Int

    init(_ condition: Condition, _ chosen: Operand, _ other: Operand, liveSlots: Int) {
        self.condition = condition
        self.chosen = chosen
        self.other = other
        self.liveSlots = liveSlots
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let test: Value = try condition.operand.evaluate(frame)
        guard test.kind == .boolean else { return try evaluateBoth(test, frame) }
        return try test.count != 0 ? chosen.evaluate(frame) : other.evaluate(frame)
    }

    @inline(never) private func evaluateBoth(_ test: Value, _ frame: CallFrame) throws -> Value {
        try condition.tracer(for: test, frame).branch(on: test, at: condition.span, frame, liveSlots: liveSlots) {
            try $0 ? chosen.evaluate(frame) : other.evaluate(frame)
        }
    }
}

final class CoalesceNode: Node {
    private let left: Operand
    private let right: Operand

    init(_ left: Operand, _ right: Operand) {
        self.left = left
        self.right = right
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try left.evaluate(frame)
        return value.kind == .nothing ? try right.evaluate(frame) : value
    }
}
