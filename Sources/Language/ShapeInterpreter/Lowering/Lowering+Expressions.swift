import ShapeAnalysis
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Lowering {
    /// With `mayBeMissing`, a record that lacks the key in `record[key]` gives nil.
    func lower(_ expression: Expression, mayBeMissing: Bool) throws -> Operand {
        if expression.isPartOfResult {
            return try lending(expression) { try lend(expression, mayBeMissing: mayBeMissing) }
        }
        let (read, lender): (Operand, Int?) = try borrow(expression, mayBeMissing: mayBeMissing)
        return lender == nil ? read : try operand(DisownNode(read))
    }

    func lower(_ expression: Expression) throws -> Operand { try lower(expression, mayBeMissing: false) }

    /// Reads through a variable without sharing it, so that `list[i]` and `list.count` leave it cheap to change. The
    /// lender is that variable's slot. What `isLent` lives no longer than the `lending` around it.
    func borrow(_ expression: Expression, isLent: Bool = false, mayBeMissing: Bool = false) throws -> (
        operand: Operand, lender: Int?
    ) {
        function.size += 1
        let span: Span = expression.span
        return try withTemporarySlots {
            switch expression.kind {
            case .name(let name): return (try read(name), ownerSlot(of: analysis.declaration(usedAt: name.span)))
            case .index(let base, let key):
                let (container, lender): (Operand, Int?) = try borrow(base, isLent: isLent)
                let node: IndexNode = IndexNode(
                    container, try holding(lender) { try lower(key) }, isLent: isLent, mayBeMissing: mayBeMissing,
                    at: span)
                return (try operand(node), lender)
            case .member(let base, let name):
                let (container, lender): (Operand, Int?) = try borrow(base, isLent: isLent)
                return (try member(name, of: container, written: base), lender)
            case .unwrap(let inner):
                let (value, lender): (Operand, Int?) = try borrow(inner, isLent: isLent)
                return (try operand(UnwrapNode(value, at: span)), lender)
            case .binary(.coalesce, let left, let right):
                let node: CoalesceNode = try CoalesceNode(
                    lower(left, mayBeMissing: true), lower(right, mayBeMissing: mayBeMissing))
                return (try operand(node), nil)
            case .closure(let syntax): return (try closure(syntax, lendsCaptures: isLent, at: span), nil)
            case .call(let syntax):
                func made() throws -> Operand {
                    try lowerChange(expression, syntax) ?? call(syntax.callee, syntax.arguments)
                }
                return (try isLent ? made() : lending(expression, made), nil)
            default: return (try value(expression), nil)
            }
        }
    }

    private func value(_ expression: Expression) throws -> Operand {
        let span: Span = expression.span
        switch expression.kind {
        case .number(let number): return try constant(Value(number))
        case .angle(let degrees): return try constant(Value(degrees: degrees))
        case .color(let rgba): return try constant(store.value(Color(rgba: rgba)))
        case .boolean(let flag): return try constant(Value(flag))
        case .string(let text): return try constant(intern(text))
        case .symbol(let name):
            let isAsWritten: Bool = span.end - span.start == 1 + name.utf8.count
            return try constant(store.value(symbol: name, origin: isAsWritten ? span : nil))
        case .interpolation(let parts):
            return try lending(expression) {
                try operand(InterpolationNode(store.array(parts.map { try lend($0) }), at: span))
            }
        case .point(let x, let y): return try operand(PointNode(lower(x), lower(y), at: span))
        case .list(let items): return try operand(CollectionNode(store.array(items.map(lower)), names: nil, at: span))
        case .record(let fields):
            let names: FieldNames = try store.fieldNames(count: fields.count) { try intern(fields[$0].name.text) }
            return try operand(
                CollectionNode(store.array(fields.map { try lower($0.value) }), names: names, at: span))
        case .keyedRecord(let fields):
            let lowered: [KeyedRecordNode.Field] = try fields.map {
                try KeyedRecordNode.Field(key: lower($0.key), value: lower($0.value), span: $0.key.span)
            }
            return try operand(KeyedRecordNode(store.array(lowered), at: span))
        case .negate(let inner): return try operand(NegateNode(lower(inner), at: span))
        case .not(let inner):
            return try conditional(condition(inner), constant(Value(false)), constant(Value(true)))
        case .binary(let operation, let left, let right): return try binary(operation, left, right, at: span)
        case .conditional(let test, let chosen, let other):
            return try conditional(condition(test), lower(chosen), lower(other))
        case .missing, .nothing, .closure, .name, .index, .member, .unwrap, .call, .clauses: return nothing
        }
    }

    private func binary(_ operation: BinaryOperator, _ left: Expression, _ right: Expression, at span: Span) throws
        -> Operand
    {
        guard operation == .and || operation == .or else {
            let asksForNil: Bool = (operation == .equal || operation == .notEqual) && (left.isNil || right.isNil)
            return try lending(Expression(.binary(operation, left, right), at: span)) {
                try combine(
                    operation, lend(left, mayBeMissing: asksForNil), lend(right, mayBeMissing: asksForNil), at: span)
            }
        }
        let yes: Operand = try constant(Value(true))
        let no: Operand = try constant(Value(false))
        let first: Condition = try condition(left)
        let second: Operand = try conditional(condition(right), yes, no)
        return try operation == .and ? conditional(first, second, no) : conditional(first, yes, second)
    }

    private func conditional(_ condition: Condition, _ chosen: Operand, _ other: Operand) throws -> Operand {
        try operand(ConditionalNode(condition, chosen, other, liveSlots: function.nextSlot))
    }

    func combine(_ operation: BinaryOperator, _ left: Operand, _ right: Operand, at span: Span) throws -> Operand {
        // An error is left for the run, which may never come this way.
        if let a = left.constantNumber, let b = right.constantNumber,
            [.add, .subtract, .multiply, .divide].contains(operation),
            let folded = try? machine.apply(operation, Value(a), Value(b))
        {
            return try constant(folded)
        }
        return try operand(BinaryNode.type(for: operation).init(operation, left, right, at: span)).withShortCut(
            for: operation, left, right)
    }

    private func member(_ name: Name, of base: Operand, written: Expression) throws -> Operand {
        let slot: Int = function.reserve(1)
        var property: Operand?
        let kinds: [Value.Kind] = builtins.properties[name.text]?.owners ?? []
        if let builtin = builtins.properties[name.text] {
            let site: CallSite = CallSite(try entry(for: builtin), span: name.span, arguments: [], places: [])
            property = try operand(
                BuiltinCallNode(
                    store.keep(site, bytes: 0).object, arguments: ArenaArray(), base: slot, count: 1, at: name.span))
        }
        return try operand(
            MemberNode(
                base, key: intern(name.text), property: property, of: kinds, slot: slot, at: name.span,
                explain: explanation(ofMissing: name, of: written)))
    }
}

extension Expression {
    fileprivate var isNil: Bool { if case .nothing = kind { true } else { false } }

    /// Whether it takes a field or an item of what a call gives, as `list.suffix(20).count` does.
    fileprivate var isPartOfResult: Bool {
        switch kind {
        case .member(let base, _), .index(let base, _): if case .call = base.kind { true } else { base.isPartOfResult }
        default: false
        }
    }
}
