import ShapeAnalysis
import ShapeSyntax
import ShapeSystem

/// What the top level does with its variables, so that work that never varies is done once.
struct TopLevelVariables {
    /// After each, a variable's next change copies it. So only the first few that use variables may be cached.
    static let mostCachedUses: Int = 16

    var cachedUses: Int = 0
    var lastEpoch: UInt32 = 0
    var variations: [ObjectIdentifier: UnsafeMutablePointer<Bool>] = [:]
    /// Those of the statement being lowered, by slot.
    var used: [Int: WatchedVariable] = [:]

    var isAnyChanged: Bool { used.values.contains(where: \.isChanged) }

    mutating func note(_ declaration: Declaration, slot: Int, isChanged: Bool) {
        guard let varies = variations[ObjectIdentifier(declaration)] else { return }
        used[slot] = WatchedVariable(slot: slot, varies: varies, isChanged: isChanged || used[slot]?.isChanged == true)
    }
}

extension Lowering {
    /// Wraps what has just been lowered at the top level.
    func watching(_ inner: Operand, mayCache: Bool, at span: Span) throws -> Operand {
        let variables: [WatchedVariable] = topLevel.used.values.sorted { $0.slot < $1.slot }
        var epoch: UInt32?
        if mayCache, variables.isEmpty || topLevel.cachedUses < TopLevelVariables.mostCachedUses {
            if !variables.isEmpty { topLevel.cachedUses += 1 }
            topLevel.lastEpoch += 2
            epoch = topLevel.lastEpoch
        }
        return try operand(CachingNode(inner, variables: store.array(variables), epoch: epoch, at: span))
    }

    /// Gives the step that notes whether a top-level variable starts out varying.
    func watch(_ name: Name) throws -> Operand {
        guard let declaration = analysis.declaration(at: name.span) else { return nothing }
        let varies: UnsafeMutablePointer<Bool> = try store.make(false)
        topLevel.variations[ObjectIdentifier(declaration)] = varies
        return try operand(VariationNode(varies))
    }

    /// A statement of the top level that declares nothing.
    func topLevelAction(_ statement: Statement, isFinal: Bool) throws -> [Operand] {
        let step: Operand = try withTemporarySlots { try action(statement, isFinal: isFinal) }
        if topLevel.isAnyChanged { return [try watching(step, mayCache: statement.isLoop, at: statement.span)] }
        guard isInImport else { return [step] }
        // An imported file draws nothing, so of the rest only its assertions run.
        if case .expression(let value) = statement.kind, value.calledName == "assert" { return [step] }
        var finder: AssertionFinder = AssertionFinder(analysis: analysis)
        guard let checks = finder.assertions(in: statement) else { return [] }
        // Its faults were noted above.
        let earlier: [Fault] = faults
        defer { faults = earlier }
        return [try operand(AsideNode(withTemporarySlots { try action(checks, isFinal: false) }))]
    }
}

extension Statement {
    fileprivate var isLoop: Bool {
        switch kind {
        case .forLoop, .whileLoop: true
        default: false
        }
    }
}
