internal import CLaneKernels

/// The colour of the pixels for which a condition holds.
package struct LaneOutcome {
    let condition: Lane
    /// Red, green, blue and alpha, each in 0...1.
    let color: [Lane]

    package init(condition: Lane, color: [Lane]) {
        self.condition = condition
        self.color = color
    }
}

/// The formulas that some outcomes need, in order, with a register for each while it is in use. Any thread can run it.
package struct LaneProgram: Sendable {
    enum Instruction {
        case operation(LaneOperation, result: Int, inputs: SIMD3<Int>, hash: UInt64)
        case call(Int, results: SIMD4<Int>, inputs: SIMD4<Int>)
        /// `price` is that of all the instructions so far.
        case paint(condition: Int, color: SIMD4<Int>, price: Int)
    }

    /// The first two registers.
    static let column: Int = 0
    static let row: Int = 1

    private(set) var instructions: [Instruction] = []
    private(set) var constants: [(register: Int, number: Double)] = []
    private(set) var registerCount: Int = 2
    let functions: [LaneGraph.Function]

    /// A batch ends as soon as all its pixels have a colour, so the quickest outcomes should come first.
    package init(_ outcomes: [LaneOutcome], of graph: LaneGraph) {
        functions = graph.functions.map(\.body)
        let nodes: [LaneGraph.Node] = graph.nodes
        let steps: [Step] = LaneProgram.steps(for: outcomes, of: nodes)
        var lastUses: [Int] = Array(repeating: -1, count: nodes.count)
        for (index, step) in steps.enumerated() {
            for input in step.inputs { lastUses[input] = index }
        }
        var parts: [Int: [(part: Int, node: Int)]] = [:]
        var registers: [Int] = Array(repeating: -1, count: nodes.count)
        for (id, node) in nodes.enumerated() where lastUses[id] >= 0 {
            switch node {
            case .column: registers[id] = LaneProgram.column
            case .row: registers[id] = LaneProgram.row
            case .constant(let bits):
                registers[id] = newRegister()
                constants.append((registers[id], Double(bitPattern: bits)))
            case .part(let part, let call): parts[Int(call), default: []].append((part, id))
            case .operation, .call: break
            }
        }
        let firstShared: Int = registerCount
        var (free, price): ([Int], Int) = ([], 0)
        for (index, step) in steps.enumerated() {
            let inputs: [Int] = step.inputs.map { registers[$0] }
            free += Set(step.inputs.filter { lastUses[$0] == index && registers[$0] >= firstShared }).sorted().map {
                registers[$0]
            }
            switch step.node.map({ ($0, nodes[$0]) }) {
            case (let id, .operation(let operation, _, let hash))?:
                registers[id] = free.popLast() ?? newRegister()
                instructions.append(.operation(operation, result: registers[id], inputs: SIMD3(inputs), hash: hash))
                price += Cost.price(of: operation)
            case (let id, .call(let function, _))?:
                let results: [Int] = (0..<4).map { _ in free.popLast() ?? newRegister() }
                for (part, node) in parts[id] ?? [] { registers[node] = results[part] }
                free += (0..<4).filter { (part: Int) in parts[id]?.contains { $0.part == part } != true }.map {
                    results[$0]
                }
                instructions.append(.call(function, results: SIMD4(results), inputs: SIMD4(inputs)))
                price += graph.functions[function].steps * Cost.pricePerStep / 16
            default:
                price += Cost.painting
                instructions.append(.paint(condition: inputs[0], color: SIMD4(inputs.dropFirst()), price: price))
            }
        }
    }

    /// With no node, it paints an outcome.
    private struct Step {
        let node: Int?
        let inputs: [Int]
    }

    private static func steps(for outcomes: [LaneOutcome], of nodes: [LaneGraph.Node]) -> [Step] {
        var isReady: [Bool] = Array(repeating: false, count: nodes.count)
        var steps: [Step] = []
        for outcome in outcomes {
            let wanted: [Int] = ([outcome.condition] + outcome.color).map { Int($0.id) }
            var (pending, needed): ([Int], [Step]) = (wanted, [])
            while let id = pending.popLast() {
                guard !isReady[id] else { continue }
                isReady[id] = true
                switch nodes[id] {
                case .column, .row, .constant: continue
                case .part(_, let call):
                    pending.append(Int(call))
                    continue
                case .operation(_, let inputs, _):
                    needed.append(Step(node: id, inputs: (0..<3).map { Int(inputs[$0]) }))
                case .call(_, let inputs): needed.append(Step(node: id, inputs: (0..<4).map { Int(inputs[$0]) }))
                }
                pending += needed[needed.count - 1].inputs
            }
            // A formula is younger than its inputs.
            steps += needed.sorted { $0.node ?? 0 < $1.node ?? 0 } + [Step(node: nil, inputs: wanted)]
        }
        return steps
    }

    private mutating func newRegister() -> Int {
        registerCount += 1
        return registerCount - 1
    }
}
