import ShapeSystem

/// A hash table over a long list of field names. It lies in the arena with the list, and grows only when that is copied.
///
/// Records with fewer fields may share the list, so a position counts only below a record's own count.
struct FieldIndex {
    /// Fewer names are as quick to search one by one.
    static let fewestNames: Int = 17

    private static let vacant: Int = -1

    /// A power of two, and then that many positions.
    private let words: UnsafeMutablePointer<Int>

    init?(of names: Value) {
        guard let address = names.listHeader.pointee.companion else { return nil }
        words = address.assumingMemoryBound(to: Int.self)
    }

    /// Gives the list an index that is at most half full when the list is.
    init(building names: Value, in arena: Arena) throws {
        let size: Int = 2 << (Int.bitWidth - (names.listHeader.pointee.capacity - 1).leadingZeroBitCount)
        let block: UnsafeMutableRawPointer = try arena.allocate(bytes: (1 + size) * MemoryLayout<Int>.stride)
        words = block.initializeMemory(as: Int.self, repeating: FieldIndex.vacant, count: 1 + size)
        words[0] = size
        names.listHeader.pointee.companion = block
        for position in 0..<names.count { add(position, of: names) }
    }

    func add(_ position: Int, of names: Value) { words[place(of: names.firstItem[position], in: names)] = position }

    func position(of name: Value, in names: Value) -> Int? {
        let position: Int = words[place(of: name, in: names)]
        return position != FieldIndex.vacant && position < names.count ? position : nil
    }

    /// Where the name is, or else where it would go.
    private func place(of name: Value, in names: Value) -> Int {
        var hash: Int = name.stringHash
        while true {
            let place: Int = 1 + hash & (words[0] - 1)
            if words[place] == FieldIndex.vacant || name.isSameString(as: names.firstItem[words[place]]) {
                return place
            }
            hash &+= 1
        }
    }
}
