import ShapeSyntax

/// Cuts a statement down to its assertions, for an imported file, whose drawings never run.
package struct AssertionFinder {
    private let analysis: Analysis
    /// Whether a function does nothing but check. It is false while the function is being looked at.
    private var checks: [Int: Bool] = [:]
    private var depth: Int = 0

    package init(analysis: Analysis) { self.analysis = analysis }

    /// The statement without the expressions that stand alone and are no checks. Nil if it has no check.
    package mutating func assertions(in statement: Statement) -> Statement? {
        standalone(in: [statement]).contains { isCheck($0) } ? pruned([statement]).first : nil
    }

    private mutating func pruned(_ block: Block) -> Block {
        block.compactMap { (statement: Statement) in
            var kept: Statement = statement
            switch statement.kind {
            case .expression(let value):
                if changesVariable(value) { break }
                guard isCheck(value) else { return nil }
                let nowhere: Name = Name("_", at: value.span.emptyAtStart)
                kept.kind = .assignment(target: Expression(.name(nowhere), at: nowhere.span), nil, value)
            case .branch(let branches, let otherwise):
                kept.kind = .branch(
                    branches.map { ($0.condition, pruned($0.body)) }, otherwise: pruned(otherwise ?? []))
            case .choice(let subject, let cases, let otherwise):
                kept.kind = .choice(
                    subject, cases.map { ($0.patterns, pruned($0.body)) }, otherwise: pruned(otherwise ?? []))
            case .forLoop(let pattern, let items, let body): kept.kind = .forLoop(pattern, items, pruned(body))
            case .whileLoop(let condition, let body): kept.kind = .whileLoop(condition, pruned(body))
            case .guard(let condition, let otherwise): kept.kind = .guard(condition, otherwise: pruned(otherwise))
            case .binding, .assignment, .function, .modifier, .parameter, .import, .break, .continue, .return: break
            }
            return kept
        }
    }

    /// A call of `assert`, or one whose function or trailing block does nothing but check.
    private mutating func isCheck(_ expression: Expression) -> Bool {
        guard case .call(let call) = expression.kind else { return false }
        guard let callee = call.callee.name else {
            guard case .closure(let block) = call.arguments.last?.value.kind else { return false }
            return onlyChecks(block)
        }
        guard let declaration = analysis.declaration(usedAt: callee.span) else { return callee.text == "assert" }
        if let known = checks[declaration.index] { return known }
        guard case .function(let syntax) = declaration.kind else { return false }
        checks[declaration.index] = false
        let result: Bool = onlyChecks(syntax)
        checks[declaration.index] = result
        return result
    }

    private mutating func onlyChecks(_ function: FunctionSyntax) -> Bool {
        // A chain of calls may be as long as the script, and the stack is not.
        guard depth < AssertionFinder.deepestCall else { return false }
        depth += 1
        defer { depth -= 1 }
        // It may end with a literal, or hand back what it was given.
        let calls: [Expression] = standalone(in: function.body).filter { (value: Expression) in
            switch value.kind {
            case .number, .boolean, .nothing, .string: false
            default: !function.parameters.contains { $0.name.text == value.name?.text }
            }
        }
        return !calls.isEmpty && calls.allSatisfy { isCheck($0) }
    }

    private func changesVariable(_ value: Expression) -> Bool {
        analysis.appends.contains(value.span) || analysis.isChange(value)
    }

    private static let deepestCall: Int = 64

    private func standalone(in block: Block) -> [Expression] {
        block.flatMap { (statement: Statement) -> [Expression] in
            guard case .expression(let value) = statement.kind else { return statement.blocks.flatMap(standalone) }
            return changesVariable(value) ? [] : [value]
        }
    }
}
