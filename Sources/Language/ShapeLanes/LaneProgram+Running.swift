internal import CLaneKernels
import ShapeSystem
import Synchronization

/// Premultiplied pixels, row by row, of which some may have no colour yet.
package struct PixelGrid {
    package let width: Int
    package let count: Int
    package var bytes: [UInt8]
    /// 1 for each pixel that has its colour.
    package var isDone: [UInt8]
    package fileprivate(set) var missing: Int

    package init(width: Int, height: Int) {
        self.width = width
        count = width * height
        missing = count
        bytes = Array(repeating: 0, count: 4 * count)
        isDone = Array(repeating: 0, count: count)
    }
}

extension LaneProgram {
    /// A few dozen registers of this many numbers fit in the first-level cache.
    fileprivate static let batchSize: Int = 128
    private static let batchesPerTurn: Int = 32

    /// What each thread needs.
    package var scratchBytes: Int { max(registerCount, 1) * LaneProgram.batchSize * 8 }

    /// Gives the steps taken, which are the same for any `threads` unless it was stopped or they pass `mostSteps`.
    package func paint(_ grid: inout PixelGrid, threads: Int, mostSteps: Int, isInterrupted: () -> Bool) -> Int {
        guard !instructions.isEmpty else { return 0 }
        let (width, count, turnSize): (Int, Int, Int) = (
            grid.width, grid.count, LaneProgram.batchSize * LaneProgram.batchesPerTurn
        )
        let next: Atomic<Int> = Atomic(0)
        let steps: Atomic<Int> = Atomic(0)
        let missing: Atomic<Int> = Atomic(0)
        grid.bytes.withUnsafeMutableBytes { (bytes: UnsafeMutableRawBufferPointer) in
            let bytes: UnsafeMutableRawBufferPointer = bytes
            grid.isDone.withUnsafeMutableBytes { (isDone: UnsafeMutableRawBufferPointer) in
                func work(_: Int) {
                    let batch: Batch = Batch(self)
                    while case let start = next.add(turnSize, ordering: .relaxed).oldValue, start < count,
                        steps.load(ordering: .relaxed) <= mostSteps, !isInterrupted()
                    {
                        var (price, left): (Int, Int) = (0, 0)
                        for first in stride(from: start, to: min(start + turnSize, count), by: LaneProgram.batchSize) {
                            let pixels: Range<Int> = first..<min(first + LaneProgram.batchSize, count)
                            let result: (price: Int, missing: Int) = batch.run(
                                pixels, width: width, into: bytes, isDone: isDone)
                            (price, left) = (price + result.price, left + result.missing)
                        }
                        steps.add(price / Cost.pricePerStep, ordering: .relaxed)
                        missing.add(left, ordering: .relaxed)
                    }
                }
                let useful: Int = min(threads, count / (4 * turnSize))
                if useful > 1 { Threads.run(useful, work) } else { work(0) }
            }
        }
        grid.missing = missing.load(ordering: .relaxed)
        return steps.load(ordering: .relaxed)
    }
}

/// One thread's registers.
private struct Batch: ~Copyable {
    private static var size: Int { LaneProgram.batchSize }

    private let program: LaneProgram
    private let kernels: LaneKernels = LaneGraph.kernels
    private let numbers: UnsafeMutablePointer<Double>
    private let colors: UnsafeMutablePointer<UInt32> = .allocate(capacity: size)
    private let marks: UnsafeMutablePointer<UInt8> = .allocate(capacity: size)

    init(_ program: LaneProgram) {
        self.program = program
        let count: Int = program.registerCount * Batch.size
        numbers = UnsafeMutableRawPointer.allocate(byteCount: program.scratchBytes, alignment: 64).initializeMemory(
            as: Double.self, repeating: 0, count: count)
        colors.initialize(repeating: 0, count: Batch.size)
        for (register, number) in program.constants { self[register].update(repeating: number, count: Batch.size) }
    }

    deinit {
        numbers.deallocate()
        colors.deallocate()
        marks.deallocate()
    }

    private subscript(register: Int) -> UnsafeMutablePointer<Double> { numbers + register &* Batch.size }

    func run(
        _ pixels: Range<Int>, width: Int, into bytes: UnsafeMutableRawBufferPointer,
        isDone: UnsafeMutableRawBufferPointer
    )
        -> (price: Int, missing: Int)
    {
        place(pixels, width: width)
        marks.initialize(repeating: 1, count: Batch.size)
        marks.update(repeating: 0, count: pixels.count)
        let result: (price: Int, missing: Int) = runInstructions(pixels: pixels.count)
        UnsafeMutableRawBufferPointer(rebasing: bytes[(4 * pixels.lowerBound)...]).copyMemory(
            from: UnsafeRawBufferPointer(start: colors, count: 4 * pixels.count))
        UnsafeMutableRawBufferPointer(rebasing: isDone[pixels.lowerBound...]).copyMemory(
            from: UnsafeRawBufferPointer(start: marks, count: pixels.count))
        return result
    }

    private func place(_ pixels: Range<Int>, width: Int) {
        var done: Int = 0
        while done < pixels.count {
            let (row, column): (Int, Int) = (pixels.lowerBound + done).quotientAndRemainder(dividingBy: width)
            let run: Int = min(width - column, pixels.count - done)
            for (register, table) in program.tables {
                if table.isOfRows {
                    (self[register] + done).update(repeating: table.numbers[row], count: run)
                } else {
                    _ = UnsafeMutableBufferPointer(start: self[register] + done, count: run)
                        .update(fromContentsOf: table.numbers[column..<column + run])
                }
            }
            done += run
        }
    }

    /// The price is that of all the pixels.
    private func runInstructions(pixels: Int) -> (price: Int, missing: Int) {
        var (price, missing): (Int, Int) = (program.tables.count * Batch.size, pixels)
        // After a check: its condition, and whether any pixel has it.
        var chosen: (condition: Int, isMet: Bool)?
        for instruction in program.instructions {
            price &+= Cost.instruction
            if chosen?.isMet == false {
                if case .paint = instruction { chosen = nil }
                continue
            }
            switch instruction {
            case .operation(let operation, let register, let inputs, let hash):
                kernels.apply(
                    operation, self[register], self[inputs.x], self[inputs.y], self[inputs.z], hash, Batch.size)
                price &+= Cost.price(of: operation) * Batch.size
            case .call(let function, let results, let inputs):
                let calls: Int = call(program.functions[function].body, inputs, into: results, where: chosen?.condition)
                price &+=
                    Cost.price(of: .divide) * Batch.size + calls * program.functions[function].steps * Cost.pricePerStep
                    / 16
            case .check(let condition):
                chosen = (condition, (0..<Batch.size).contains { self[condition][$0] == 1 && marks[$0] == 0 })
                price &+= Cost.price(of: .divide) * Batch.size
            case .paint(let condition, let color):
                missing = kernels.paint(
                    self[condition], self[color.x], self[color.y], self[color.z], self[color.w], colors, marks,
                    Batch.size)
                (price, chosen) = (price &+ Cost.painting * Batch.size, nil)
                if missing == 0 { return (price, 0) }
            }
        }
        return (price, missing)
    }

    /// Gives how many pixels needed it.
    private func call(
        _ function: LaneGraph.Function, _ inputs: SIMD4<Int>, into results: SIMD4<Int>, where condition: Int?
    ) -> Int {
        var calls: Int = 0
        for lane in 0..<Batch.size where marks[lane] == 0 && condition.map({ self[$0][lane] == 1 }) != false {
            let given: SIMD4<Double> = SIMD4(
                self[inputs.x][lane], self[inputs.y][lane], self[inputs.z][lane], self[inputs.w][lane])
            let made: SIMD4<Double> = given * 0 == .zero ? function(given) : SIMD4(repeating: .nan)
            for part in 0..<4 { self[results[part]][lane] = made[part] }
            calls &+= 1
        }
        return calls
    }
}
