import ShapeScene

/// The pixels of one plan's sheets and blurs. Those that the next plan has too are kept, and the memory of the rest is used again.
final class SheetStore {
    typealias Pixels = UnsafeMutablePointer<UInt32>

    private struct Block {
        let pixels: Pixels
        let capacity: Int
    }

    private var blocks: [Stamp: Block] = [:]

    deinit { removeAll() }

    /// Needed if the pixels were left unfinished.
    func removeAll() {
        for block in blocks.values { block.pixels.deallocate() }
        blocks = [:]
    }

    /// Gives room for each, and whether it still has to be painted. Of two with one stamp, only the first has.
    func arrange(_ wanted: [(stamp: Stamp, count: Int)]) -> [(pixels: Pixels, isNew: Bool)] {
        var old: [Stamp: Block] = blocks
        blocks = Dictionary(minimumCapacity: wanted.count)
        for (stamp, _) in wanted { if let block = old.removeValue(forKey: stamp) { blocks[stamp] = block } }
        var spare: [Int: [Block]] = Dictionary(grouping: old.values, by: \.capacity)
        var recycled: [Stamp: Block] = [:]
        for (stamp, count) in wanted where blocks[stamp] == nil && recycled[stamp] == nil {
            recycled[stamp] = spare[SheetStore.capacity(for: count)]?.popLast()
        }
        // Freeing comes first, so that no more is held than one plan was charged for.
        for block in spare.values.joined() { block.pixels.deallocate() }
        return wanted.map { (stamp: Stamp, count: Int) in
            if let block = blocks[stamp] { return (block.pixels, false) }
            let capacity: Int = SheetStore.capacity(for: count)
            let block: Block = recycled[stamp] ?? Block(pixels: .allocate(capacity: capacity), capacity: capacity)
            blocks[stamp] = block
            return (block.pixels, true)
        }
    }

    /// In eight steps an octave, so that a sheet which grows a little keeps its memory.
    private static func capacity(for count: Int) -> Int {
        let step: Int = 1 << max(Int.bitWidth - count.leadingZeroBitCount - 4, 4)
        return (count + step - 1) / step * step
    }
}
