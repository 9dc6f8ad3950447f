import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

extension Lowering {
    /// A final block is the last thing that its function runs, so its last expression is the function's result.
    func lower(_ block: Block, isFinal: Bool) throws -> Operand {
        try withinBlock {
            try sequence(steps(of: block, isFinal: isFinal).flatMap { $0 })
        }
    }

    /// The operands of each statement.
    func steps(of block: Block, isFinal: Bool) throws -> [[Operand]] {
        let functions: [PendingFunction] = try declareFunctions(in: block)
        let last: Int? = block.lastIndex { (statement: Statement) in
            switch statement.kind {
            case .function, .modifier: isAtTopLevel
            default: true
            }
        }
        var steps: [[Operand]] = try block.indices.map { (index: Int) in
            if isAtTopLevel { topLevel.used = [:] }
            return try lower(block[index], isFinal: isFinal && index == last)
        }
        try finish(functions, in: block, steps: &steps)
        return steps
    }

    private func lower(_ statement: Statement, isFinal: Bool) throws -> [Operand] {
        function.size += 1
        switch statement.kind {
        case .function, .modifier: return []
        case .binding(let pattern, let value, let isVariable):
            return try bind(pattern, to: value, isVariable: isVariable)
        case .guard(let test, let otherwise): return [try lowerGuard(test, otherwise: otherwise, at: statement.span)]
        case .parameter(let syntax): return try declare(syntax)
        case .import(let path, _): return try lowerImport(path)
        default:
            if isAtTopLevel { return try topLevelAction(statement, isFinal: isFinal) }
            return [try withTemporarySlots { try action(statement, isFinal: isFinal) }]
        }
    }

    func action(_ statement: Statement, isFinal: Bool) throws -> Operand {
        let span: Span = statement.span
        switch statement.kind {
        case .expression(let expression): return try lowerAppend(expression) ?? use(expression, isFinal: isFinal)
        case .assignment(let target, let operation, let value):
            return try assign(value, to: target, operation, at: span)
        case .branch(let branches, let otherwise):
            let live: Int = function.nextSlot
            let lowered: [BranchNode.Branch] = try branches.map { (test: Expression, body: Block) in
                try withinBlock {
                    try BranchNode.Branch(condition: condition(test), body: lower(body, isFinal: isFinal))
                }
            }
            return try operand(
                BranchNode(store.array(lowered), otherwise: lower(otherwise ?? [], isFinal: isFinal), liveSlots: live))
        case .choice(let subject, let cases, let otherwise):
            let value: Operand = try lower(subject)
            let lowered: [SwitchNode.Case] = try cases.flatMap { (patterns: [Expression], block: Block) in
                let tests: [Operand] = try patterns.map(lower)
                let body: Operand = try lower(block, isFinal: isFinal)
                return tests.map { SwitchNode.Case(pattern: $0, body: body) }
            }
            return try operand(
                SwitchNode(
                    value, cases: store.array(lowered), otherwise: lower(otherwise ?? [], isFinal: isFinal), at: span
                ))
        case .forLoop(let pattern, let items, let block): return try forLoop(pattern, items, block, at: span)
        case .whileLoop(let test, let block):
            let size: Int = function.size
            return try withinBlock {
                try operand(
                    WhileNode(condition(test), body: loop(block, after: [], since: size, at: span.through(test.span))))
            }
        case .break: return try constant(Value(.breaking))
        case .continue: return try constant(Value(.continuing))
        case .return(let value):
            guard let value else { return try operand(ResultNode(unset, isReturn: true, at: span)) }
            guard function.parent != nil else { return nothing }
            if isFinal, !function.hasCollected { return try lower(value) }
            return try operand(ResultNode(lower(value), isReturn: true, at: span))
        case .function, .modifier, .binding, .guard, .parameter, .import: return nothing
        }
    }

    private func use(_ expression: Expression, isFinal: Bool) throws -> Operand {
        // The item that `list.removeLast()` gives may be left unused.
        let isChange: Bool = analysis.isChange(expression)
        if isChange, !isFinal || function.hasCollected { unusedChanges.insert(expression.span) }
        let value: Operand = try lower(expression)
        if isChange, !mayCallField(expression), !function.hasCollected || !isFinal { return value }
        if isFinal {
            return function.hasCollected ? try operand(ResultNode(value, isReturn: false, at: expression.span)) : value
        }
        function.hasCollected = true
        return try operand(CollectNode(value, keepsList: function.loops == 0, at: expression.span))
    }

    /// A variable that the loop goes through stays owned, unless the loop changes it.
    private func forLoop(_ pattern: Pattern, _ items: Expression, _ block: Block, at span: Span) throws -> Operand {
        let borrowed: (operand: Operand, lender: Int?) = try borrow(items)
        let lender: Int? = borrowed.lender
        var source: Operand = borrowed.operand
        let changes: Int? = lender.flatMap { function.changes[$0] }
        return try withinBlock {
            let slot: Int = function.reserve(1)
            let size: Int = function.size
            var first: [Operand] = try declare(pattern, in: slot)
            if lender != nil {
                first.insert(try operand(StoreNode(operand(DisownNode(Operand(slot: slot))), slot: slot)), at: 0)
            }
            let body: LoopBody = try loop(block, after: first, since: size, at: span.through(items.span))
            if let lender, function.changes[lender] != changes { source = try operand(DisownNode(source)) }
            return try operand(ForNode(source, at: items.span, slot: slot, body: body))
        }
    }

    private func loop(_ block: Block, after first: [Operand], since size: Int, at span: Span) throws -> LoopBody {
        function.loops += 1
        defer { function.loops -= 1 }
        let body: Operand = try sequence(first + [lower(block, isFinal: false)])
        return LoopBody(operand: body, cost: function.cost(since: size), span: span)
    }
}
