internal import CLaneKernels

/// The formulas of the column alone or of the row alone, worked out once for each column or row.
struct AxisTables {
    struct Table {
        let isOfRows: Bool
        /// Padded to a whole group.
        let numbers: [Double]
    }

    /// For a shorter side, the tables would save too little.
    private static let shortestSide: Int = 16
    private static let mostBytes: Int = 8 << 20

    /// By node. The column and the row themselves always have one.
    private(set) var tables: [Int: Table] = [:]
    private(set) var price: Int = 0

    /// Formulas for which there is no room are left to the batches.
    init(of nodes: [LaneGraph.Node], width: Int, height: Int, room: Int) {
        var room: Int = min(width, height) < AxisTables.shortestSide ? 0 : min(room, AxisTables.mostBytes)
        for (id, node) in nodes.enumerated() {
            switch node {
            case .column, .row:
                let count: Int = ((node == .row ? height : width) + laneGroup - 1) / laneGroup * laneGroup
                tables[id] = Table(isOfRows: node == .row, numbers: (0..<count).map(Double.init))
            case .operation(let operation, let ids, let hash):
                guard let (isOfRows, inputs) = inputs(ids, of: nodes, room: room) else { continue }
                var result: [Double] = inputs[0]
                LaneGraph.kernels.apply(operation, &result, inputs[0], inputs[1], inputs[2], hash, result.count)
                tables[id] = Table(isOfRows: isOfRows, numbers: result)
                room -= 8 * result.count
                price += (Cost.price(of: operation) + Cost.tabling) * result.count
            case .constant, .call, .part: break
            }
        }
    }

    /// Nil unless each is a constant or has a table, and all the tables run the same way.
    private func inputs(_ ids: SIMD3<Int32>, of nodes: [LaneGraph.Node], room: Int) -> (isOfRows: Bool, [[Double]])? {
        let ids: [Int] = (0..<3).map { Int(ids[$0]) }
        guard let model = ids.compactMap({ tables[$0] }).first, 8 * model.numbers.count <= room,
            ids.allSatisfy({ tables[$0]?.isOfRows == model.isOfRows || nodes[$0].constant != nil })
        else { return nil }
        let numbers: [[Double]] = ids.map {
            tables[$0]?.numbers ?? Array(repeating: nodes[$0].constant ?? 0, count: model.numbers.count)
        }
        return (model.isOfRows, numbers)
    }
}
