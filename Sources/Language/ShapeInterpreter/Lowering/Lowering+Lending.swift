import ShapeAnalysis
import ShapeSystem

/// Reading a variable that is changed in place, without making its next change copy it. See `LendingNode`.
extension Lowering {
    /// For an argument or an operand, inside `lending`.
    func lend(_ expression: Expression, mayBeMissing: Bool = false) throws -> Operand {
        let (read, lender): (Operand, Int?) = try borrow(expression, isLent: true, mayBeMissing: mayBeMissing)
        if let lender { function.lent.append(lender) }
        return read
    }

    /// A call or an operator, which `body` lowers.
    func lending(_ body: () throws -> Operand) throws -> Operand {
        let first: Int = function.lent.count
        defer { function.lent.removeSubrange(first...) }
        let result: Operand = try body()
        guard function.lent.count > first else { return result }
        return try operand(LendingNode(result, slots: store.array(Set(function.lent[first...]).sorted())))
    }

    /// Lowers what runs while a variable's value is in use, so that a change in it leaves that value alone.
    func holding(_ slot: Int?, _ body: () throws -> Operand) throws -> Operand {
        guard let slot else { return try body() }
        function.held.append(slot)
        defer { function.held.removeLast() }
        return try body()
    }

    /// The slot of a variable that this function changes in place.
    func ownerSlot(of declaration: Declaration?) -> Int? {
        guard let declaration, analysis.isChangedInPlace(declaration),
            case .slot(let slot, let owner) = storage[ObjectIdentifier(declaration)], owner === function
        else { return nil }
        return slot
    }
}
