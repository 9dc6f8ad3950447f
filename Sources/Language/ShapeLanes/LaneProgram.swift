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
        /// If no pixel that is left has this condition, the batch goes on after the next `paint`.
        case check(condition: Int)
        case paint(condition: Int, color: SIMD4<Int>)
    }

    private(set) var instructions: [Instruction] = []
    private(set) var constants: [(register: Int, number: Double)] = []
    private(set) var tables: [(register: Int, table: AxisTables.Table)] = []
    private(set) var registerCount: Int = 0
    /// What making it took, besides the tracing.
    package let steps: Int
    let functions: [(steps: Int, body: LaneGraph.Function)]

    /// A batch ends as soon as all its pixels have a colour, so the quickest outcomes should come first.
    package init(_ outcomes: [LaneOutcome], of graph: LaneGraph, for grid: PixelGrid, room: Int) {
        functions = graph.functions
        let axes: AxisTables = AxisTables(
            of: graph.nodes, width: grid.width, height: grid.count / grid.width, room: room)
        steps = axes.price / Cost.pricePerStep
        // To the schedule, a formula with a table needs no other, like the column itself.
        let nodes: [LaneGraph.Node] = graph.nodes.indices.map { axes.tables[$0] == nil ? graph.nodes[$0] : .column }
        let schedule: LaneSchedule = LaneSchedule(outcomes, of: nodes)
        var lastUses: [Int] = Array(repeating: -1, count: nodes.count)
        for (index, step) in schedule.steps.enumerated() {
            for input in schedule.inputs(of: step) { lastUses[input] = index }
        }
        var parts: [Int: [(part: Int, node: Int)]] = [:]
        var registers: [Int] = Array(repeating: -1, count: nodes.count)
        for (id, node) in nodes.enumerated() where lastUses[id] >= 0 {
            switch node {
            case .column, .row:
                registers[id] = newRegister()
                if let table = axes.tables[id] { tables.append((registers[id], table)) }
            case .constant(let bits):
                registers[id] = newRegister()
                constants.append((registers[id], Double(bitPattern: bits)))
            case .part(let part, let call): parts[Int(call), default: []].append((part, id))
            case .operation, .call: break
            }
        }
        let firstShared: Int = registerCount
        var free: [Int] = []
        for (index, step) in schedule.steps.enumerated() {
            let read: [Int] = schedule.inputs(of: step)
            let inputs: [Int] = read.map { registers[$0] }
            free += Set(read.filter { lastUses[$0] == index && registers[$0] >= firstShared }).sorted().map {
                registers[$0]
            }
            switch step {
            case .check: instructions.append(.check(condition: inputs[0]))
            case .paint: instructions.append(.paint(condition: inputs[0], color: SIMD4(inputs.dropFirst())))
            case .formula(let id):
                switch nodes[id] {
                case .column, .row, .constant, .part: break
                case .operation(let operation, _, let hash):
                    registers[id] = free.popLast() ?? newRegister()
                    instructions.append(.operation(operation, result: registers[id], inputs: SIMD3(inputs), hash: hash))
                case .call(let function, _):
                    let results: [Int] = (0..<4).map { _ in free.popLast() ?? newRegister() }
                    for (part, node) in parts[id] ?? [] { registers[node] = results[part] }
                    free += (0..<4).filter { (part: Int) in parts[id]?.contains { $0.part == part } != true }.map {
                        results[$0]
                    }
                    instructions.append(.call(function, results: SIMD4(results), inputs: SIMD4(inputs)))
                }
            }
        }
    }

    private mutating func newRegister() -> Int {
        registerCount += 1
        return registerCount - 1
    }
}
