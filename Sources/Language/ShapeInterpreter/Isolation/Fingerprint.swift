import ShapeGeometry
import ShapeScene
import ShapeSystem

/// 128 bits that stand for some values, with all that their functions have captured. That of plain data is the same in
/// every run of the program.
package struct Fingerprint: Hashable {
    package private(set) var bits: UInt64 = 0
    private var other: UInt64 = 1

    package init() {}

    @inline(__always) package mutating func add(_ word: UInt64) {
        bits = bits.mixed(with: word)
        other = other.mixed(with: word.byteSwapped &+ bits)
    }

    @inline(__always) package mutating func add(_ number: Double) { add(number.bitPattern) }
}

/// Reads values into a fingerprint. It takes away their ownership, so that they cost the same to use whoever reads them.
package struct Fingerprinter {
    private var print: Fingerprint = Fingerprint()
    /// False once it has met a graphic or the like, which it cannot look into, or has read too much.
    private var isComplete: Bool = true
    private var closures: [Value] = []
    private var closureIndexes: [UInt: Int] = [:]
    private let limit: Int
    /// How many values and words it has read.
    package private(set) var work: Int = 0

    /// A list that holds one list twice, many times over, is small to make and endless to read.
    package init(for machine: Machine) { limit = machine.limits.bytes / MemoryLayout<Value>.stride }

    package var result: Fingerprint? { isComplete ? print : nil }

    package mutating func add(_ value: Value) {
        var next: Int = closures.count
        read(value)
        // A chain of closures may be deeper than the stack.
        while next < closures.count {
            let closure: Value = closures[next]
            print.add(UInt64(UInt(bitPattern: closure.function)))
            for index in 0..<closure.function.pointee.captureCount { read(closure.captures[index]) }
            next += 1
        }
    }

    private mutating func read(_ value: Value) {
        work += 1
        guard work <= limit else {
            isComplete = false
            return
        }
        if !value.isNumber { print.add(0xFFF8_0000_0000_0000 | UInt64(value.rank)) }
        switch value.kind {
        case .number, .angle, .boolean, .symbol, .nothing, .unset: print.add(value.number)
        case .point: add(value.address, words: 2)
        case .box: add(value.address, words: 4)
        case .color: add(value.address, words: MemoryLayout<Color>.size / 8)
        case .range:
            add(value.address, words: 2)
            print.add(UInt64(value.range?.isClosed == true ? 1 : 0) + (value.range?.isOfAngles == true ? 2 : 0))
        case .string:
            work += value.count / 8
            print.add(UInt64(value.count))
            for byte in value.bytes { print.add(UInt64(byte)) }
        case .list, .record: readItems(of: value)
        case .builtin: print.add(UInt64(value.word))
        case .closure:
            if closureIndexes[value.word] == nil {
                closureIndexes[value.word] = closures.count
                closures.append(value)
            }
            print.add(UInt64(closureIndexes[value.word] ?? 0))
        default: isComplete = false
        }
    }

    private mutating func readItems(of container: Value) {
        container.disown()
        print.add(UInt64(container.count))
        if container.kind == .record { readItems(of: container.fieldNames) }
        for index in 0..<container.count where work <= limit { read(container.firstItem[index]) }
        if work > limit { isComplete = false }
    }

    private mutating func add(_ address: UnsafeRawPointer, words: Int) {
        for index in 0..<words { print.add(address.load(fromByteOffset: 8 * index, as: UInt64.self)) }
    }
}
