import ShapeGeometry
import ShapeSyntax
import ShapeSystem

final class PointNode: Node {
    private let x: Operand
    private let y: Operand
    private let span: Span

    init(_ x: Operand, _ y: Operand, at span: Span) {
        self.x = x
        self.y = y
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let a: Value = try x.evaluate(frame)
        let b: Value = try y.evaluate(frame)
        guard a.isNumber, b.isNumber else {
            if a.kind == .varying || b.kind == .varying { return try frame.machine.tracer.point(a, b) }
            throw Fault(
                "the parts of a point must be numbers, but one is \((a.isNumber ? b : a).brief)", at: span,
                hint: "write other pairs as lists: [a, b]"
            ).respelling(a, as: .number).respelling(b, as: .number)
        }
        return try frame.machine.at(span) { try frame.machine.arena.value(.point, Point(a.number, b.number)) }
    }
}

/// A list, or a record if it has names.
final class CollectionNode: Node {
    private let items: ArenaArray<Operand>
    private let names: FieldNames?
    private let span: Span

    init(_ items: ArenaArray<Operand>, names: FieldNames?, at span: Span) {
        self.items = items
        self.names = names
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        try frame.machine.at(span) {
            guard let names else {
                return try frame.machine.arena.list(count: items.count) { try items[$0].evaluate(frame) }
            }
            return try frame.machine.arena.record(names: names) { try items[$0].evaluate(frame) }
        }
    }
}

/// A record whose keys are worked out.
final class KeyedRecordNode: Node {
    struct Field: BitwiseCopyable {
        let key: Operand
        let value: Operand
        let span: Span
    }

    private let fields: ArenaArray<Field>
    private let span: Span

    init(_ fields: ArenaArray<Field>, at span: Span) {
        self.fields = fields
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        return try machine.at(span) {
            try machine.buildingRecord { (record: inout Value) in
                for field in fields {
                    let key: Value = try field.key.evaluate(frame)
                    let value: Value = try field.value.evaluate(frame)
                    try machine.at(field.span) {
                        try machine.set(key, in: &record) { (old: Value?) in
                            guard old == nil else { throw Fault("this record already has the key \(key.keySource)") }
                            return value
                        }
                    }
                }
            }
        }
    }
}

final class InterpolationNode: Node {
    private let parts: ArenaArray<Operand>
    private let span: Span

    init(_ parts: ArenaArray<Operand>, at span: Span) {
        self.parts = parts
        self.span = span
    }

    override func evaluate(_ frame: CallFrame) throws -> Value {
        let machine: Machine = frame.machine
        return try machine.at(span) {
            var result: Value = try machine.arena.value("", origin: span)
            for part in parts {
                let value: Value = try part.evaluate(frame)
                let piece: Value = value.kind == .string ? value : try machine.arena.value(machine.source(of: value))
                result = try machine.arena.concatenate(result, piece)
            }
            return result
        }
    }
}
