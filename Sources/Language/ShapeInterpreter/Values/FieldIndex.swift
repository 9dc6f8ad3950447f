import ShapeSystem

/// A hash table over a long list of field names. It lies in the arena with the list, and grows only when that is copied.
///
/// Records with fewer fields may share the list, so a position counts only below a record's own count.
struct FieldIndex {
    /// Fewer names are as quick to search one by one.
    static let fewestNames: Int = 17

    private static let vacant: Int = -1

    /// The low bits of an entry are a position. The others come from the name's hash, so that a search seldom has to
    /// fetch a name that is not its own.
    private static let positionMask: Int = (1 << 40) - 1

    /// A power of two, and then that many entries.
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

    /// The name is not in the index yet.
    func add(_ position: Int, of names: Value) {
        let hash: Int = names.firstItem[position].keyHash
        words[place(from: hash) { _ in false }] = hash & ~FieldIndex.positionMask | position
    }

    /// Forgets a name that is still in the list, and counts the later ones from one place earlier.
    func remove(_ position: Int, of names: Value) {
        var place: Int = place(from: names.firstItem[position].keyHash) { $0 & FieldIndex.positionMask == position }
        words[place] = FieldIndex.vacant
        // The entries after the gap may have passed over it, so each finds its place anew.
        while true {
            place = 1 + place & (words[0] - 1)
            let entry: Int = words[place]
            if entry == FieldIndex.vacant { break }
            words[place] = FieldIndex.vacant
            add(entry & FieldIndex.positionMask, of: names)
        }
        for place in 1...words[0] {
            let entry: Int = words[place]
            words[place] = entry != FieldIndex.vacant && entry & FieldIndex.positionMask > position ? entry &- 1 : entry
        }
    }

    var size: Int { words[0] }

    func position(of name: Value, in names: Value) -> Int? {
        let hash: Int = name.keyHash
        let place: Int = place(from: hash) { (entry: Int) in
            (entry ^ hash) & ~FieldIndex.positionMask == 0
                && name.isSameKey(as: names.firstItem[entry & FieldIndex.positionMask])
        }
        let position: Int = words[place] & FieldIndex.positionMask
        return words[place] != FieldIndex.vacant && position < names.count ? position : nil
    }

    /// The first place on a hash's way that is vacant, or whose entry is wanted.
    @inline(__always) private func place(from hash: Int, isWanted: (Int) -> Bool) -> Int {
        var next: Int = hash
        while true {
            let place: Int = 1 + next & (words[0] - 1)
            if words[place] == FieldIndex.vacant || isWanted(words[place]) { return place }
            next &+= 1
        }
    }
}
