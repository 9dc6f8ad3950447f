import ShapeSyntax

/// Which names depend on the frame's time, as far as the text of a script shows.
struct TimeDependence {
    static let clockValues: Set<String> = ["t", "frame", "phase"]
    private static let clockFunctions: Set<String> = [
        "tween", "keyframes", "follow", "wave", "during", "sequence", "simulate",
    ]

    /// Pairs of a flow and a name in it. Past so many, the rest of a script goes unchecked.
    private static let mostWork: Int = 500_000

    /// In the order of the text.
    private let uses: [Use]
    /// By declaration, the read of the clock that its value, or what it has captured, comes from.
    private var moving: [Int: Name] = [:]
    /// The same for functions that read the clock that runs when they are called.
    private var ticking: [Int: Name] = [:]

    init(_ modules: [Module], analysis: Analysis) {
        uses = analysis.uses.sorted { $0.name.span.start < $1.name.span.start }
        let flows: [Flow] = FlowFinder(modules, analysis: analysis).flows
        var readers: [Int: [(use: Use, flow: Flow)]] = [:]
        var waiting: [(use: Use, flow: Flow)] = []
        var work: Int = 0
        for flow in flows where work < TimeDependence.mostWork {
            for use in uses(in: flow.source) {
                work += 1
                if let declaration = use.declaration {
                    readers[declaration.index, default: []].append((use, flow))
                } else if ownRead(of: use) != nil {
                    waiting.append((use, flow))
                }
            }
        }
        while let (use, flow) = waiting.popLast() {
            let target: Int = flow.target.index
            let known: Int = moving.count + ticking.count
            moving[target] = moving[target] ?? read(behind: use, in: flow.source, isCode: flow.isCode)
            if flow.isCode, !isInside(flow.source, use.declaration) {
                ticking[target] = ticking[target] ?? tick(of: use)
            }
            if moving.count + ticking.count > known { waiting += readers[target] ?? [] }
        }
    }

    /// The first name that makes a value depend on the time, and the read of the clock behind it. A function may read
    /// the clock itself.
    func cause(in value: Expression) -> (use: Name, read: Name)? {
        uses(in: value.span).lazy.compactMap { (use: Use) in
            read(behind: use, in: value.span, isCode: value.isCode).map { (use.name, $0) }
        }.first
    }

    private func read(behind use: Use, in source: Span, isCode: Bool) -> Name? {
        if isInside(source, use.declaration) { return nil }
        return use.declaration.flatMap { moving[$0.index] } ?? (isCode ? nil : tick(of: use))
    }

    private func tick(of use: Use) -> Name? { use.declaration.flatMap { ticking[$0.index] } ?? ownRead(of: use) }

    private func ownRead(of use: Use) -> Name? {
        let name: String = use.name.text
        let reads: Bool = TimeDependence.clockValues.contains(name) || TimeDependence.clockFunctions.contains(name)
        return use.declaration == nil && reads ? use.name : nil
    }

    /// What a stretch declares itself comes from the other names in it.
    private func isInside(_ span: Span, _ declaration: Declaration?) -> Bool {
        declaration.map { (span.start..<span.end).contains($0.name.span.start) } ?? false
    }

    private func uses(in span: Span) -> ArraySlice<Use> {
        var low: Int = 0
        var high: Int = uses.count
        while low < high {
            let middle: Int = (low + high) / 2
            if uses[middle].name.span.start < span.start { low = middle + 1 } else { high = middle }
        }
        return uses[low...].prefix { $0.name.span.start < span.end }
    }
}

extension Analysis {
    /// Numbers the calls of `simulate`, and reports each whose inputs change from frame to frame.
    mutating func checkSimulations(in modules: [Module]) {
        let calls: [(name: Name, syntax: CallSyntax)] = uses.compactMap { (use: Use) in
            guard use.declaration == nil, use.name.text == "simulate", case .call(let call) = use.role else {
                return nil
            }
            return (use.name, call)
        }
        guard !calls.isEmpty else { return }
        let dependence: TimeDependence = TimeDependence(modules, analysis: self)
        for (ordinal, call) in calls.sorted(by: { $0.name.span.start < $1.name.span.start }).enumerated() {
            findings[call.name.span, default: CallFindings()].ordinal = ordinal
            guard faults.count < Faults.most,
                let (use, read) = call.syntax.arguments.lazy.compactMap({ dependence.cause(in: $0.value) }).first
            else { continue }
            faults.append(
                Fault(
                    "a simulation is the same in every frame, so it cannot use '\(use.text)', which depends on the frame's time",
                    at: use.span,
                    hint: read.text == "simulate"
                        ? "put both states into one simulation, as a record"
                        : "work the value out inside the block, where t is the time of each step",
                    notes: read.span == use.span ? [] : [Fault.Note("the time is read here", at: read.span)]))
        }
    }
}
