import ShapeAnalysis
import ShapeSystem

/// Reading a variable that is changed in place, without making its next change copy it. See `LendingNode`.
extension Lowering {
    /// For an argument or an operand, inside `lending`.
    func lend(_ expression: Expression, mayBeMissing: Bool = false) throws -> Operand {
        let mayLend: Bool = function.mayLend == true
        let (read, lender): (Operand, Int?) = try borrow(expression, isLent: mayLend, mayBeMissing: mayBeMissing)
        guard let lender else { return read }
        guard mayLend else { return try operand(DisownNode(read)) }
        function.lent.append(lender)
        return read
    }

    /// A call or an operator, which `body` lowers. One that changes a variable on the way lends nothing.
    func lending(_ expression: Expression, _ body: () throws -> Operand) throws -> Operand {
        let first: Int = function.lent.count
        let outer: Bool? = function.mayLend
        function.mayLend = outer ?? !analysis.holdsChange(expression)
        defer {
            function.lent.removeSubrange(first...)
            function.mayLend = outer
        }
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
