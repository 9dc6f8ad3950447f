import ShapeAnalysis
import ShapeSyntax

/// What a statement takes from the rest of the script, and what it does to it.
struct Effects {
    /// The outer names that it uses. A modifier's comes with its dot.
    let names: [Name]
    /// Those of them that it calls.
    let calls: Set<String>
    /// The outer variables that it changes.
    let writes: Set<String>
    /// Whether it has an expression that stands alone, and so may add to the scene.
    let mayDraw: Bool
    /// Whether it has a `return` that ends the script.
    let mayEnd: Bool
    /// Where it gives a path to one of `Draft.fileReaders`.
    let paths: [Span]

    /// The analysis is of this statement alone.
    init(of statement: Statement, analysis: Analysis) {
        let outer: [Use] = analysis.uses.filter { $0.declaration?.isTopLevel ?? true }
        names = outer.map(\.name)
        calls = Set(outer.compactMap { if case .call = $0.role { $0.name.text } else { nil } })
        writes = Set(outer.filter(\.isWrite).map(\.name.text))
        paths = outer.compactMap { (use: Use) in
            guard case .call(let call) = use.role, Draft.fileReaders.contains(use.name.text) else { return nil }
            return call.arguments.first { $0.label == nil || $0.label?.text == "path" }?.value.span
        }
        mayDraw = statement.runsAny { (inner: Statement) in
            guard case .expression(let value) = inner.kind else { return false }
            return !value.isPlainChange && !value.isCalledForEffect
        }
        mayEnd = statement.runsAny { if case .return = $0.kind { true } else { false } }
    }

    /// Whether what comes after it would go differently without it.
    var steersScript: Bool { mayEnd || !writes.isEmpty }
}

extension Statement {
    /// Looks at it and into its blocks, but not into functions.
    fileprivate func runsAny(where isWanted: (Statement) -> Bool) -> Bool {
        isWanted(self) || blocks.joined().contains { $0.runsAny(where: isWanted) }
    }
}
