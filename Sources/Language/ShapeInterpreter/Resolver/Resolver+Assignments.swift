import ShapeSyntax
import ShapeSystem

extension Resolver {
    func assign(_ expression: Expression, to target: Expression, _ operation: BinaryOperator?, at span: Span) throws
        -> Operand
    {
        guard case .name(let text) = target.kind else {
            return try update(target, operation.map { .combine($0) } ?? .assign, with: expression, at: span)
        }
        var value: Operand = try resolve(expression)
        if text == "_", operation == nil { return try operand(StoreNode(value, slot: function.reserve(1))) }
        guard let slot = variableSlot(Name(text, at: target.span)) else { return nothing }
        if let operation {
            value = try combine(operation, Operand(slot: slot), value, at: span)
        }
        return try operand(
            StoreNode(isChangedInPlace(scope.find(text)) ? operand(DisownNode(value)) : value, slot: slot))
    }

    /// Nil unless the statement is `list.append(item)`.
    func resolveAppend(_ expression: Expression) throws -> Operand? {
        guard let list = expression.appendedList, let root = list.rootName, scope.find(".append") == nil,
            !fieldNames.contains("append") || scope.find(root.text)?.isVariable == true,
            case .call(_, let arguments) = expression.kind, arguments.count == 1,
            (arguments[0].label?.text ?? "item") == "item"
        else { return nil }
        return try update(list, .append, with: arguments[0].value, at: expression.span)
    }

    private func update(_ target: Expression, _ change: UpdateNode.Change, with value: Expression, at span: Span) throws
        -> Operand
    {
        guard let root = target.rootName, let slot = variableSlot(root) else { return nothing }
        let sources: [Expression] = keys(of: target) + [value]
        let base: Int = function.reserve(sources.count)
        let operands: [Placement] = try sources.indices.map {
            Placement(operand: try resolve(sources[$0]), slot: base + $0)
        }
        return try operand(UpdateNode(change, slot: slot, operands: store.array(operands), base: base, at: span))
    }

    private func keys(of target: Expression) -> [Expression] {
        switch target.kind {
        case .member(let base, let name): keys(of: base) + [Expression(.string(name.text), at: name.span)]
        case .index(let base, let key): keys(of: base) + [key]
        default: []
        }
    }

    /// Nil, with a fault noted, unless the name is a variable of the function being resolved.
    private func variableSlot(_ name: Name) -> Int? {
        guard let declaration = scope.find(name.text) else {
            let message: String =
                builtins.names[name.text] == nil
                ? "there is nothing named '\(name.text)'" : "the built-in '\(name.text)' cannot be changed"
            report(
                Fault(
                    message, at: name.span,
                    hint: "declare it: let \(name.text) = …, or var \(name.text) = … if it changes"))
            return nil
        }
        let notes: [Fault.Note] = [Fault.Note("it is declared here", at: declaration.name.span)]
        guard declaration.isVariable, case .slot(let slot, let owner) = declaration.storage else {
            report(
                Fault(
                    "'\(name.text)' is a constant, so it cannot be changed", at: name.span,
                    hint: "declare it with 'var'", notes: notes))
            return nil
        }
        guard owner === function else {
            report(
                Fault(
                    "a block or a function cannot change the outer variable '\(name.text)'", at: name.span,
                    hint: "use a 'for' loop, or give the new value as a result", notes: notes))
            return nil
        }
        if case .some(let outermost) = scope.outwards.first(where: { $0.parent == nil }),
            outermost.declarations[name.text] === declaration
        {
            topLevelWrites += 1
        }
        return slot
    }
}
