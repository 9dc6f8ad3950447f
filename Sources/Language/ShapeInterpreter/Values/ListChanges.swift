import ShapeSystem

/// Changes to a list inside a variable. Each moves the shorter side, so both ends take constant time.
extension Machine {
    /// Copies a list or a record, unless nothing else can see it.
    @inline(__always) func own(_ container: inout Value) throws {
        guard !container.listHeader.pointee.isOwned else { return }
        try spend(Cost.copying(items: container.count))
        container = try arena.copy(container, capacity: container.count)
        container.listHeader.pointee.isOwned = true
    }

    /// The index is in 0...count.
    package func insert(_ item: Value, at index: Int, in list: inout Value) throws {
        try own(&list)
        let count: Int = list.count
        try spend(Cost.copying(items: min(index, count - index)))
        if 2 * index >= count {
            try arena.append(item, to: &list)
            (list.firstItem + index + 1).update(from: list.firstItem + index, count: count - index)
        } else {
            if list.roomAtFront == 0 { list = try withRoomAtBothEnds(list) }
            if item.holdsValues { try arena.adopt(item, into: list) }
            list = list.resized(to: -1..<count)
            list.firstItem.update(from: list.firstItem + 1, count: index)
        }
        list.firstItem[index] = item
    }

    /// The index is in 0..<count.
    package func remove(at index: Int, from list: inout Value) throws -> Value {
        try own(&list)
        let item: Value = list.firstItem[index]
        let later: Int = list.count - index - 1
        try spend(Cost.copying(items: min(index, later)))
        if index < later {
            (list.firstItem + 1).update(from: list.firstItem, count: index)
            list = list.resized(to: 1..<list.count)
        } else {
            (list.firstItem + index).update(from: list.firstItem + index + 1, count: later)
            list = list.resized(to: 0..<list.count - 1)
        }
        return item
    }

    package func swap(_ first: Int, _ second: Int, in list: inout Value) throws {
        try own(&list)
        UnsafeMutableBufferPointer(start: list.firstItem, count: list.count).swapAt(first, second)
    }

    package func removeAll(from list: inout Value, where isUnwanted: (Value) throws -> Bool) throws {
        try own(&list)
        var kept: Int = 0
        for index in 0..<list.count where try !isUnwanted(list.firstItem[index]) {
            list.firstItem[kept] = list.firstItem[index]
            kept += 1
        }
        list = list.resized(to: 0..<kept)
    }

    private func withRoomAtBothEnds(_ list: Value) throws -> Value {
        let count: Int = list.count
        let room: Int = max(4, count / 2)
        let roomy: Value = try arena.copy(list, capacity: room + count + room)
        (roomy.firstItem + room).update(from: roomy.firstItem, count: count)
        return roomy.resized(to: room..<room + count)
    }
}

/// For an owned list.
extension Value {
    fileprivate var roomAtFront: Int {
        firstItem - (address + MemoryLayout<ListHeader>.stride).assumingMemoryBound(to: Value.self)
    }

    /// Moves its ends within its storage. The range counts from its present first item.
    func resized(to range: Range<Int>) -> Value {
        listHeader.pointee.items += range.lowerBound
        listHeader.pointee.capacity -= range.lowerBound
        listHeader.pointee.used = range.count
        return Value(kind, address: address, count: range.count)
    }
}
