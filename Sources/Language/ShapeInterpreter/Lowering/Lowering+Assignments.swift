import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

extension Lowering {
    func assign(_ expression: Expression, to target: Expression, _ operation: BinaryOperator?, at span: Span) throws
        -> Operand
    {
        guard let name = target.name else {
            return try update(target, operation.map { .combine($0) } ?? .assign, with: expression, at: span)
        }
        if operation == nil, let shortening = try shorten(name, to: expression) { return shortening }
        let isChangedInPlace: Bool = analysis.isChangedInPlace(analysis.declaration(usedAt: name.span))
        if operation == nil, isChangedInPlace, case .binary(.add, let left, let right) = expression.kind,
            left.name?.text == name.text, case .list = right.kind
        {
            return try assign(right, to: target, .add, at: expression.span)
        }
        let reader: Int? = operation == nil ? nil : ownerSlot(of: analysis.declaration(usedAt: name.span))
        var value: Operand = try holding(reader) { try lower(expression) }
        if name.text == "_", operation == nil { return try operand(StoreNode(value, slot: function.reserve(1))) }
        guard let slot = variableSlot(name) else { return nothing }
        if let operation {
            value = try combine(operation, Operand(slot: slot), value, at: span)
        }
        guard isChangedInPlace else { return try operand(StoreNode(value, slot: slot)) }
        if operation == .add { return try operand(LengtheningNode(value, slot: slot)) }
        return try operand(StoreNode(operand(DisownNode(value)), slot: slot))
    }

    /// Nil unless the statement is `list = list.dropLast(…)` or the like, with the built-in.
    private func shorten(_ name: Name, to expression: Expression) throws -> Operand? {
        guard expression.shortenedName?.text == name.text, case .call(let syntax) = expression.kind,
            case .member(_, let member) = syntax.callee.kind, analysis.declaration(usedAt: member.span) == nil,
            !analysis.fieldNames.contains(member.text), let slot = variableSlot(name)
        else { return nil }
        function.size += 1
        // The result takes the variable's place, so what is lent needs no more care.
        function.mayLend = !analysis.holdsChange(expression)
        defer { (function.lent, function.mayLend) = ([], nil) }
        return try operand(ShorteningNode(withTemporarySlots { try call(syntax.callee, syntax.arguments) }, slot: slot))
    }

    /// Nil unless the statement is `list.append(item)`.
    func lowerAppend(_ expression: Expression) throws -> Operand? {
        guard analysis.appends.contains(expression.span), let list = expression.appendedList,
            case .call(let call) = expression.kind
        else { return nil }
        return try update(list, .append, with: call.arguments[0].value, at: expression.span)
    }

    /// Nil unless it is `list.removeLast()` or the like.
    func lowerChange(_ expression: Expression, _ syntax: CallSyntax) throws -> Operand? {
        guard analysis.isChange(expression), let (target, name) = expression.change,
            let builtin = builtins.modifiers[name.text], let slot = target.rootName.flatMap(variableSlot)
        else { return nil }
        let entry: BuiltinEntry = try entry(for: builtin)
        let arguments: [ArgumentSyntax] =
            [ArgumentSyntax(value: Expression(.nothing, at: target.span))] + syntax.arguments
        if mayCallField(expression), !fits(arguments, entry) { return nil }
        let isInUse: Bool = function.held.contains(slot)
        let sources: [Expression] = keys(of: target)
        let base: Int = function.reserve(sources.count)
        let keys: [Placement] = try sources.indices.map { Placement(operand: try lower(sources[$0]), slot: base + $0) }
        guard let call = try prepare(entry, name, arguments, isChange: true) else { return nothing }
        return try operand(
            ChangeNode(
                call, slot: slot, isInUse: isInUse, givesItem: !unusedChanges.contains(expression.span),
                keys: store.array(keys), base: base, at: name.span))
    }

    /// Whether a record's field may be meant by what looks like a change.
    func mayCallField(_ change: Expression) -> Bool {
        change.change.map { analysis.fieldNames.contains($0.name.text) } ?? false
    }

    private func update(_ target: Expression, _ change: UpdateNode.Change, with value: Expression, at span: Span) throws
        -> Operand
    {
        guard let root = target.rootName, let slot = variableSlot(root) else { return nothing }
        let sources: [Expression] = keys(of: target) + [value]
        let base: Int = function.reserve(sources.count)
        let operands: [Placement] = try sources.indices.map {
            Placement(operand: try lower(sources[$0]), slot: base + $0)
        }
        return try operand(
            UpdateNode(
                change, slot: slot, mayOwn: ownerSlot(of: analysis.declaration(usedAt: root.span)) != nil,
                operands: store.array(operands), base: base, at: span))
    }

    private func keys(of target: Expression) -> [Expression] {
        switch target.kind {
        case .member(let base, let name): keys(of: base) + [Expression(.string(name.text), at: name.span)]
        case .index(let base, let key): keys(of: base) + [key]
        case .unwrap(let base): keys(of: base)
        default: []
        }
    }

    /// Nil unless the name is a variable of the function being lowered.
    private func variableSlot(_ name: Name) -> Int? {
        guard let declaration = analysis.declaration(usedAt: name.span), declaration.isVariable,
            case .slot(let slot, let owner) = storage[ObjectIdentifier(declaration)], owner === function
        else { return nil }
        topLevel.note(declaration, slot: slot, isChanged: true)
        function.changes[slot, default: 0] += 1
        return slot
    }
}
