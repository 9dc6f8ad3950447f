internal import CLaneKernels
import ShapeSystem

/// Formulas in a pixel's column and row. Each is stored once, and one of constants alone is worked out at once.
package final class LaneGraph {
    /// A function with no kernel, which is called for one pixel at a time, on any thread. It is given only finite numbers.
    package typealias Function = @Sendable (SIMD4<Double>) -> SIMD4<Double>

    enum Node: Hashable {
        case column, row
        case constant(bits: UInt64)
        case operation(LaneOperation, SIMD3<Int32>, hash: UInt64)
        /// By its index in `functions`. Its four results are parts.
        case call(Int, SIMD4<Int32>)
        case part(Int, of: Int32)

        var constant: Double? { if case .constant(let bits) = self { Double(bitPattern: bits) } else { nil } }
    }

    static var kernels: LaneKernels { (usesSIMD ? fastestLaneKernels() : portableLaneKernels()).pointee }
    private static let usesSIMD: Bool = environmentVariable("SHAPE_SIMD") != "off"

    private(set) var nodes: [Node] = []
    private(set) var functions: [(steps: Int, body: Function)] = []
    private var ids: [Node: Int32] = [:]
    private var functionIDs: [String: Int] = [:]
    /// How many formulas have been asked for, new or not.
    package private(set) var uses: Int = 0

    package init() {}

    package var count: Int { nodes.count }
    package var column: Lane { lane(.column) }
    package var row: Lane { lane(.row) }

    package func constant(_ number: Double) -> Lane { lane(.constant(bits: number.bitPattern)) }

    /// One to four inputs. The name stands for the function, and `steps` is its price for one pixel, in sixteenths.
    package func call(_ name: String, _ inputs: [Lane], steps: Int = 4, _ function: @escaping Function) -> [Lane] {
        let all: [Lane] = inputs + repeatElement(inputs[0], count: 4 - inputs.count)
        if case let known = all.compactMap(\.constant), known.count == 4 {
            let results: SIMD4<Double> = known.allSatisfy(\.isFinite) ? function(SIMD4(known)) : SIMD4(repeating: .nan)
            return (0..<4).map { constant(results[$0]) }
        }
        let index: Int = functionIDs[name] ?? functions.count
        if index == functions.count { functions.append((steps, function)) }
        functionIDs[name] = index
        let call: Lane = lane(.call(index, SIMD4(all.map(\.id))))
        return (0..<4).map { lane(.part($0, of: call.id)) }
    }

    func apply(_ operation: LaneOperation, _ a: Lane, _ b: Lane? = nil, _ c: Lane? = nil, hash: UInt64 = 0) -> Lane {
        let (b, c): (Lane, Lane) = (b ?? a, c ?? a)
        guard let x = a.constant, let y = b.constant, let z = c.constant else {
            return lane(.operation(operation, SIMD3(a.id, b.id, c.id), hash: hash))
        }
        func group(_ number: Double) -> [Double] { Array(repeating: number, count: laneGroup) }
        var result: [Double] = group(0)
        LaneGraph.kernels.apply(operation, &result, group(x), group(y), group(z), hash, laneGroup)
        return constant(result[0])
    }

    package func lane(id: Int32) -> Lane { Lane(graph: self, id: id) }

    private func lane(_ node: Node) -> Lane {
        uses += 1
        if let id = ids[node] { return lane(id: id) }
        ids[node] = Int32(nodes.count)
        nodes.append(node)
        return lane(id: Int32(nodes.count - 1))
    }
}
