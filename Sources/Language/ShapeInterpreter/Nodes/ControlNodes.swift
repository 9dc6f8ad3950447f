import ShapeSyntax
import ShapeSystem

final class BlockNode: Node {
    private let leading: ArenaArray<Operand>
    private let last: Operand

    init(_ leading: ArenaArray<Operand>, last: Operand) {
        self.leading = leading
        self.last = last
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        for statement in leading {
            let result: Value = try statement.evaluate(frame)
            if result.isSignal { return result }
        }
        return try last.evaluate(frame)
    }
}

/// A flat chain of `else if`, so that its length costs no stack.
final class BranchNode: Node {
    struct Branch: BitwiseCopyable {
        let condition: Condition
        let body: Operand
    }

    private let branches: ArenaArray<Branch>
    private let otherwise: Operand
    /// How many of the function's slots are in use around it.
    private let liveSlots: Int

    init(_ branches: ArenaArray<Branch>, otherwise: Operand, liveSlots: Int) {
        self.branches = branches
        self.otherwise = otherwise
        self.liveSlots = liveSlots
    }

    override func evaluate(_ frame: CallFrame) throws -> Value { try evaluate(from: 0, frame) }

    @inline(__always) private func evaluate(from first: Int, _ frame: CallFrame) throws -> Value {
        var index: Int = first
        while index < branches.count {
            let test: Value = try branches[index].condition.operand.evaluate(frame)
            guard test.kind == .boolean else { return try evaluateBoth(test, at: index, frame) }
            if test.count != 0 { return try branches[index].body.evaluate(frame) }
            index &+= 1
        }
        return try otherwise.evaluate(frame)
    }

    @inline(never) private func evaluateBoth(_ test: Value, at index: Int, _ frame: CallFrame) throws -> Value {
        let branch: Branch = branches[index]
        return try branch.condition.tracer(for: test, frame).branch(
            on: test, at: branch.condition.span, frame, liveSlots: liveSlots
        ) {
            try $0 ? branch.body.evaluate(frame) : evaluate(from: index + 1, frame)
        }
    }
}

/// The parts of a condition, which are tried in order until one fails.
final class ClausesNode: Node {
    private let clauses: ArenaArray<Condition>

    init(_ clauses: ArenaArray<Condition>) { self.clauses = clauses }

    override func evaluate(_ frame: CallFrame) throws -> Value { Value(try clauses.allSatisfy { try $0.holds(frame) }) }
}

/// The analysis cannot see every way out of a guard's block, and the names after it would be unset.
final class GuardEndNode: Node {
    private let span: Span

    init(at span: Span) { self.span = span }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        throw Fault("the block of 'guard' must leave", at: span, hint: "end it with 'return', 'break' or 'continue'")
    }
}

final class SwitchNode: Node {
    struct Case: BitwiseCopyable {
        let pattern: Operand
        let body: Operand
    }

    private let subject: Operand
    private let cases: ArenaArray<Case>
    private let otherwise: Operand
    private let span: Span

    init(_ subject: Operand, cases: ArenaArray<Case>, otherwise: Operand, at span: Span) {
        self.subject = subject
        self.cases = cases
        self.otherwise = otherwise
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try subject.evaluate(frame)
        let match: Case? = try cases.first { (candidate: Case) in
            let pattern: Value = try candidate.pattern.evaluate(frame)
            if value.isScalar, let range = pattern.range { return range.contains(value) }
            return try frame.machine.at(span) { try frame.machine.areEqual(value, pattern) }
        }
        let result: Value = try (match?.body ?? otherwise).evaluate(frame)
        return result.kind == .breaking ? .nothing : result
    }
}

struct LoopBody: BitwiseCopyable {
    let operand: Operand
    /// The steps that a turn costs: one, and more for a long body.
    let cost: Int
    let span: Span

    /// Nil to go on, or else what the loop gives.
    @inline(__always) func turn(_ frame: CallFrame) throws -> Value? {
        try frame.machine.at(span) { try frame.machine.spend(cost) }
        let result: Value = try operand.evaluate(frame)
        guard result.isSignal, result.kind != .continuing else { return nil }
        return result.kind == .breaking ? .nothing : result
    }
}

final class ForNode: Node {
    private let sequence: Operand
    private let sequenceSpan: Span
    private let slot: Int
    private let body: LoopBody

    init(_ sequence: Operand, at span: Span, slot: Int, body: LoopBody) {
        self.sequence = sequence
        sequenceSpan = span
        self.slot = slot
        self.body = body
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try sequence.evaluate(frame)
        guard let items = try frame.machine.at(sequenceSpan, { try frame.machine.items(of: value) }) else {
            let hints: [Value.Kind: String] = [
                .number: "count with a range: 0..<n", .record: "go through its .keys or .values",
            ]
            throw Fault(
                "'for' needs a range or a list, but this is \(value.brief)", at: sequenceSpan, hint: hints[value.kind])
        }
        for index in 0..<items.count {
            frame.slots[slot] = items[index]
            if let result = try body.turn(frame) { return result }
        }
        return .nothing
    }
}

final class WhileNode: Node {
    private let condition: Condition
    private let body: LoopBody

    init(_ condition: Condition, body: LoopBody) {
        self.condition = condition
        self.body = body
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        while try condition.holds(frame) {
            if let result = try body.turn(frame) { return result }
        }
        return .nothing
    }
}

/// A `return`, or the last expression of a function that may have collected something before it.
final class ResultNode: Node {
    private let operand: Operand
    private let isReturn: Bool
    private let span: Span

    init(_ operand: Operand, isReturn: Bool, at span: Span) {
        self.operand = operand
        self.isReturn = isReturn
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try operand.evaluate(frame)
        frame.machine.state.resultSpan = span
        guard isReturn else { return value }
        frame.machine.state.returned = value
        return Value(.returning)
    }
}

/// An expression that stands as a statement.
final class CollectNode: Node {
    private let operand: Operand
    private let keepsList: Bool
    private let span: Span

    init(_ operand: Operand, keepsList: Bool, at span: Span) {
        self.operand = operand
        self.keepsList = keepsList
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let value: Value = try operand.evaluate(frame)
        try frame.machine.at(span) { try frame.machine.collect(value, keepsList: keepsList, at: span) }
        return .nothing
    }
}
