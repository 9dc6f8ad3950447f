/// The order in which a program works out its formulas.
struct LaneSchedule {
    enum Step {
        case formula(Int)
        /// Up to the next `paint`, the steps matter only to the pixels for which this condition holds.
        case check(condition: Int)
        /// The condition, and the colour's four channels.
        case paint([Int])
    }

    private(set) var steps: [Step] = []
    private let nodes: [LaneGraph.Node]

    /// A formula that only one outcome's colour needs waits behind that outcome's check. So the code after a loop is not
    /// run for each of its exits.
    init(_ outcomes: [LaneOutcome], of nodes: [LaneGraph.Node]) {
        self.nodes = nodes
        let (unused, shared): (Int, Int) = (-2, -1)
        var owners: [Int] = Array(repeating: unused, count: nodes.count)
        func claim(_ id: Int, for owner: Int) {
            owners[id] = owners[id] == unused || owners[id] == owner ? owner : shared
        }
        for (index, outcome) in outcomes.enumerated() {
            claim(Int(outcome.condition.id), for: shared)
            for channel in outcome.color { claim(Int(channel.id), for: index) }
        }
        // A formula is younger than its inputs.
        for id in nodes.indices.reversed() where owners[id] != unused {
            for input in nodes[id].inputs { claim(input, for: owners[id]) }
        }
        var isReady: [Bool] = Array(repeating: false, count: nodes.count)
        for outcome in outcomes {
            let wanted: [Int] = ([outcome.condition] + outcome.color).map { Int($0.id) }
            var (pending, needed): ([Int], [Int]) = (wanted, [])
            while let id = pending.popLast() {
                guard !isReady[id] else { continue }
                isReady[id] = true
                needed.append(id)
                pending += nodes[id].inputs
            }
            needed.sort()
            steps += needed.filter { owners[$0] == shared }.map(Step.formula) + [.check(condition: wanted[0])]
            steps += needed.filter { owners[$0] != shared }.map(Step.formula) + [.paint(wanted)]
        }
    }

    /// The formulas whose registers a step reads.
    func inputs(of step: Step) -> [Int] {
        switch step {
        case .formula(let id): if case .part = nodes[id] { [] } else { nodes[id].inputs }
        case .check(let condition): [condition]
        case .paint(let inputs): inputs
        }
    }
}

extension LaneGraph.Node {
    fileprivate var inputs: [Int] {
        switch self {
        case .column, .row, .constant: []
        case .operation(_, let inputs, _): (0..<3).map { Int(inputs[$0]) }
        case .call(_, let inputs): (0..<4).map { Int(inputs[$0]) }
        case .part(_, let call): [Int(call)]
        }
    }
}
