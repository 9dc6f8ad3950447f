import ShapeSystem

extension Machine {
    /// A deeper list is copied, which finds the part's own depth.
    private static let deepestShared: Int16 = 16

    /// So few are copied, so that the whole list stays cheap to change.
    private static let mostCopied: Int = 16

    /// Some items of a list, with no copy. Nil if they have to be copied.
    package func slice(of list: Value, _ range: Range<Int>) throws -> Value? {
        guard list.kind == .list, list.listHeader.pointee.depth <= Machine.deepestShared else { return nil }
        let isShort: Bool = range.count <= Machine.mostCopied
        if range.lowerBound == 0, !isShort || list.count <= 2 * Machine.mostCopied {
            return Value(.list, address: list.address, count: range.count)
        }
        if isShort { return nil }
        var header: ListHeader = ListHeader(
            items: list.firstItem + range.lowerBound, used: range.count, capacity: range.count, epoch: arena.epoch)
        header.depth = list.listHeader.pointee.depth
        header.maySeeOtherStorage = true
        // The room at the end passes to a slice that is likely to take the list's place, so a queue appends in place.
        if !list.listHeader.pointee.isOwned, 2 * range.count >= list.count,
            range.upperBound == list.listHeader.pointee.used, arena.mayGrow(list.listHeader.pointee.epoch)
        {
            header.capacity = list.listHeader.pointee.capacity - range.lowerBound
            list.listHeader.pointee.capacity = range.upperBound
        }
        return Value(.list, address: try arena.make(header), count: range.count)
    }
}
