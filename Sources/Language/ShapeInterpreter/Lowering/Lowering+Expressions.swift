import ShapeAnalysis
import ShapeScene
import ShapeSyntax
import ShapeSystem

extension Lowering {
    func lower(_ expression: Expression) throws -> Operand {
        let (read, lender): (Operand, Int?) = try borrow(expression)
        return lender == nil ? read : try operand(DisownNode(read))
    }

    func condition(_ expression: Expression) throws -> Condition {
        Condition(operand: try lower(expression), span: expression.span)
    }

    /// For an argument or an operand, inside `lending`.
    func lend(_ expression: Expression) throws -> Operand {
        let (read, lender): (Operand, Int?) = try borrow(expression, lendsCaptures: true)
        if let lender { function.lent.append(lender) }
        return read
    }

    /// A call or an operator, which `body` lowers.
    func lending(_ body: () throws -> Operand) throws -> Operand {
        let outer: [Int] = function.lent
        function.lent = []
        defer { function.lent = outer }
        let result: Operand = try body()
        return function.lent.isEmpty ? result : try operand(LendingNode(result, slots: store.array(function.lent)))
    }

    /// The slot of a variable that this function changes in place.
    func ownerSlot(of declaration: Declaration?) -> Int? {
        guard let declaration, analysis.isChangedInPlace(declaration),
            case .slot(let slot, let owner) = storage[ObjectIdentifier(declaration)], owner === function
        else { return nil }
        return slot
    }

    /// Reads through a variable without sharing it, so that `list[i]` and `list.count` leave it cheap to change. The
    /// lender is that variable's slot.
    func borrow(_ expression: Expression, lendsCaptures: Bool = false) throws -> (operand: Operand, lender: Int?) {
        function.size += 1
        return try withTemporarySlots {
            switch expression.kind {
            case .name(let name): return (try read(name), ownerSlot(of: analysis.declaration(usedAt: name.span)))
            case .index(let base, let key):
                let (container, lender): (Operand, Int?) = try borrow(base)
                return (try operand(IndexNode(container, lower(key), at: expression.span)), lender)
            case .member(let base, let name):
                let (container, lender): (Operand, Int?) = try borrow(base)
                return (try member(name, of: container), lender)
            case .closure(let syntax):
                return (try closure(syntax, lendsCaptures: lendsCaptures, at: expression.span), nil)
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
        case .symbol(let name): return try constant(store.value(symbol: name))
        case .interpolation(let parts):
            return try lending { try operand(InterpolationNode(store.array(parts.map(lend)), at: span)) }
        case .point(let x, let y): return try operand(PointNode(lower(x), lower(y), at: span))
        case .list(let items): return try operand(CollectionNode(store.array(items.map(lower)), names: nil, at: span))
        case .record(let fields):
            let names: FieldNames = try store.fieldNames(count: fields.count) { try intern(fields[$0].name.text) }
            return try operand(
                CollectionNode(store.array(fields.map { try lower($0.value) }), names: names, at: span))
        case .negate(let inner): return try operand(NegateNode(lower(inner), at: span))
        case .not(let inner):
            return try operand(ConditionalNode(condition(inner), constant(Value(false)), constant(Value(true))))
        case .binary(let operation, let left, let right): return try binary(operation, left, right, at: span)
        case .conditional(let test, let chosen, let other):
            return try operand(ConditionalNode(condition(test), lower(chosen), lower(other)))
        case .call(let syntax): return try lending { try call(syntax.callee, syntax.arguments) }
        case .missing, .nothing, .closure, .name, .index, .member: return nothing
        }
    }

    private func binary(_ operation: BinaryOperator, _ left: Expression, _ right: Expression, at span: Span) throws
        -> Operand
    {
        if operation == .coalesce { return try operand(CoalesceNode(lower(left), lower(right))) }
        guard operation == .and || operation == .or else {
            return try lending { try combine(operation, lend(left), lend(right), at: span) }
        }
        let yes: Operand = try constant(Value(true))
        let no: Operand = try constant(Value(false))
        let first: Condition = try condition(left)
        let second: Operand = try operand(ConditionalNode(condition(right), yes, no))
        return try operand(operation == .and ? ConditionalNode(first, second, no) : ConditionalNode(first, yes, second))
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

    private func member(_ name: Name, of base: Operand) throws -> Operand {
        let slot: Int = function.reserve(1)
        var property: Operand?
        var kinds: [Value.Kind] = []
        if let builtin = builtins.members[name.text], case .property(let owners) = builtin.form {
            let site: CallSite = CallSite(try entry(for: builtin), span: name.span, arguments: [], places: [])
            property = try operand(
                BuiltinCallNode(
                    store.keep(site, bytes: 0).object, arguments: ArenaArray(), base: slot, count: 1, at: name.span))
            kinds = owners
        }
        return try operand(
            MemberNode(
                base, key: intern(name.text), property: property, of: kinds, slot: slot, at: name.span,
                explain: explanation(ofMissing: name)))
    }
}
