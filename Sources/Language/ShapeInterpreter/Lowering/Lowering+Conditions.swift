import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

extension Lowering {
    /// What it declares keeps its slots until the caller gives them back.
    func condition(_ expression: Expression) throws -> Condition {
        guard case .clauses(let clauses) = expression.kind else {
            return Condition(operand: try lower(expression), span: expression.span)
        }
        let all: ClausesNode = try ClausesNode(store.array(clauses.map(condition)))
        return Condition(operand: try operand(all), span: expression.span)
    }

    /// What the condition declares is for the rest of the block.
    func lowerGuard(_ test: Expression, otherwise: Block, at span: Span) throws -> Operand {
        let passes: Condition = if case .clauses = test.kind { try condition(test) } else { try condition(.test(test)) }
        let branch: BranchNode.Branch = BranchNode.Branch(condition: passes, body: nothing)
        let leaving: Operand = try sequence([lower(otherwise, isFinal: false), operand(GuardEndNode(at: span))])
        return try operand(BranchNode(store.array([branch]), otherwise: leaving, liveSlots: function.nextSlot))
    }

    private func condition(_ clause: Clause) throws -> Condition {
        switch clause {
        case .test(let test):
            let value: Operand = try lower(test)
            return Condition(
                operand: isAtTopLevel ? try watching(value, mayCache: false, at: test.span) : value, span: test.span)
        case .binding(let pattern, let value, let isVariable):
            let steps: [Operand] = try bind(pattern, to: value, isVariable: isVariable, mayBeMissing: true)
            var outcome: Operand = try constant(Value(true))
            if case .name(let name) = pattern, let declaration = analysis.declaration(at: name.span) {
                outcome = try combine(.notEqual, read(declaration, at: name), nothing, at: value.span)
            }
            return Condition(operand: try sequence(steps + [outcome]), span: value.span)
        }
    }
}
