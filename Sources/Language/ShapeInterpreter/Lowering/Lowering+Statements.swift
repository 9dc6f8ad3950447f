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
            let writes: Int = topLevelWrites
            let operands: [Operand] = try lower(block[index], isFinal: isFinal && index == last)
            return isInImport && isAtTopLevel && topLevelWrites == writes && block[index].isAction ? [] : operands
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
        case .parameter(let syntax): return try declare(syntax)
        case .import(let path, _): return try lowerImport(path)
        default: return [try withTemporarySlots { try action(statement, isFinal: isFinal) }]
        }
    }

    private func action(_ statement: Statement, isFinal: Bool) throws -> Operand {
        let span: Span = statement.span
        switch statement.kind {
        case .expression(let expression): return try lowerAppend(expression) ?? use(expression, isFinal: isFinal)
        case .assignment(let target, let operation, let value):
            return try assign(value, to: target, operation, at: span)
        case .branch(let branches, let otherwise):
            let lowered: [BranchNode.Branch] = try branches.map {
                BranchNode.Branch(condition: try condition($0.condition), body: try lower($0.body, isFinal: isFinal))
            }
            return try operand(BranchNode(store.array(lowered), otherwise: lower(otherwise ?? [], isFinal: isFinal)))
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
        case .forLoop(let pattern, let items, let block):
            let source: Operand = try lower(items)
            return try withinBlock {
                let slot: Int = function.reserve(1)
                let size: Int = function.size
                let unpacking: [Operand] = try declare(pattern, in: slot)
                let body: LoopBody = try loop(block, after: unpacking, since: size, at: span.through(items.span))
                return try operand(ForNode(source, at: items.span, slot: slot, body: body))
            }
        case .whileLoop(let test, let block):
            let size: Int = function.size
            return try operand(
                WhileNode(condition(test), body: loop(block, after: [], since: size, at: span.through(test.span))))
        case .break: return try constant(Value(.breaking))
        case .continue: return try constant(Value(.continuing))
        case .return(let value):
            guard let value else { return try operand(ResultNode(unset, isReturn: true, at: span)) }
            guard function.parent != nil else { return nothing }
            if isFinal, !function.hasCollected { return try lower(value) }
            return try operand(ResultNode(lower(value), isReturn: true, at: span))
        case .function, .modifier, .binding, .parameter, .import: return nothing
        }
    }

    private func use(_ expression: Expression, isFinal: Bool) throws -> Operand {
        let value: Operand = try lower(expression)
        if isFinal {
            return function.hasCollected ? try operand(ResultNode(value, isReturn: false, at: expression.span)) : value
        }
        function.hasCollected = true
        return try operand(CollectNode(value, keepsList: function.loops == 0, at: expression.span))
    }

    private func loop(_ block: Block, after first: [Operand], since size: Int, at span: Span) throws -> LoopBody {
        function.loops += 1
        defer { function.loops -= 1 }
        let body: Operand = try sequence(first + [lower(block, isFinal: false)])
        return LoopBody(operand: body, cost: function.cost(since: size), span: span)
    }
}

extension Statement {
    /// An imported file runs these only if they change one of its variables, since it draws nothing. Its assertions always run.
    fileprivate var isAction: Bool {
        switch kind {
        case .binding, .parameter, .import: return false
        case .expression(let expression): return expression.calledName != "assert"
        default: return true
        }
    }
}
