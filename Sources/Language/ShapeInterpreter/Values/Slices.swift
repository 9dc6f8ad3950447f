import ShapeSystem

extension Machine {
    /// A deeper list is copied, which finds the part's own depth.
    private static let deepestShared: Int16 = 16

    /// Some items of a list, with no copy. Nil if they have to be copied.
    package func slice(of list: Value, _ range: Range<Int>) throws -> Value? {
        guard list.kind == .list, list.listHeader.pointee.depth <= Machine.deepestShared else { return nil }
        if range.lowerBound == 0 { return Value(.list, address: list.address, count: range.count) }
        var header: ListHeader = ListHeader(
            items: list.firstItem + range.lowerBound, used: range.count, capacity: range.count, epoch: arena.epoch)
        header.depth = list.listHeader.pointee.depth
        header.maySeeOtherStorage = true
        // The room at the end passes to the slice, so that a queue appends in place.
        if range.upperBound == list.listHeader.pointee.used, arena.mayGrow(list.listHeader.pointee.epoch) {
            header.capacity = list.listHeader.pointee.capacity - range.lowerBound
            list.listHeader.pointee.capacity = range.upperBound
        }
        return Value(.list, address: try arena.make(header), count: range.count)
    }
}
