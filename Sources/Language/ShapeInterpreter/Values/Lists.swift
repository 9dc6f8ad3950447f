import ShapeSyntax
import ShapeSystem

/// Leads to the items of a list or the values of a record.
///
/// Lists are values, yet nothing counts references. Two rules keep changes O(1):
/// - A list's length is in the `Value`, not here. A list whose length is `used` may append in place, since no other
///   holder looks that far.
/// - Items change in place only while `isOwned`, which holds from a copy until a second holder may keep the list.
@usableFromInline
struct ListHeader: BitwiseCopyable {
    /// They lie in the block that the header starts, except in a slice, which is never owned.
    @usableFromInline var items: UnsafeMutablePointer<Value>
    @usableFromInline var used: Int
    @usableFromInline var capacity: Int
    /// For a record, the list of its names. For a long list of names, its `FieldIndex`.
    var companion: UnsafeMutableRawPointer?
    /// At least the depth of nesting. It is bounded when a list is made, so walks over values need no guard.
    var depth: Int16 = 1
    var isOwned: Bool = false
    /// It is a slice, or holds a slice or what may have captured a list.
    var maySeeOtherStorage: Bool = false
    @usableFromInline var epoch: UInt32
}

extension Value {
    @inlinable var listHeader: UnsafeMutablePointer<ListHeader> { address.assumingMemoryBound(to: ListHeader.self) }

    @inlinable var firstItem: UnsafeMutablePointer<Value> { listHeader.pointee.items }

    /// Whether it is a container, or may hold a block.
    @inlinable var holdsValues: Bool { rank >= Value(.closure).rank }

    /// Whether a list other than itself could still be seen through it. For graphics, see `Machine.noteKeptBlock`.
    var maySeeOtherStorage: Bool {
        isContainer ? listHeader.pointee.maySeeOtherStorage : kind == .closure || kind == .key || kind == .segment
    }

    /// Notes that a second holder may now see this value.
    func disown() {
        if isContainer { listHeader.pointee.isOwned = false }
    }

    /// The items of a list. See `Machine.items(of:)` for ranges too.
    @inlinable package var list: Items? { kind == .list ? Items(first: firstItem, count: count) : nil }
}

/// The items of a list, or the numbers of a range.
@usableFromInline
package struct Items: RandomAccessCollection {
    @usableFromInline let stored: UnsafeMutablePointer<Value>?
    @usableFromInline let low: Double
    @usableFromInline package let count: Int

    @inlinable init(first: UnsafeMutablePointer<Value>?, low: Double = 0, count: Int) {
        stored = first
        self.low = low
        self.count = count
    }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { count }

    @inlinable package subscript(index: Int) -> Value {
        precondition(index >= 0 && index < count)
        guard let stored else { return Value(low + Double(index)) }
        return stored[index]
    }
}

extension Arena {
    @usableFromInline package func emptyList(capacity: Int) throws -> Value {
        guard capacity <= limit else { throw ArenaFull() }
        let block: UnsafeMutableRawPointer = try allocate(
            bytes: MemoryLayout<ListHeader>.stride + capacity * MemoryLayout<Value>.stride)
        let items: UnsafeMutablePointer<Value> = (block + MemoryLayout<ListHeader>.stride).bindMemory(
            to: Value.self, capacity: capacity)
        block.initializeMemory(
            as: ListHeader.self, to: ListHeader(items: items, used: 0, capacity: capacity, epoch: epoch))
        return Value(.list, address: block)
    }

    @inlinable package func list(count: Int, _ item: (Int) throws -> Value) throws -> Value {
        var list: Value = try emptyList(capacity: count)
        for index in 0..<count { try append(try item(index), to: &list) }
        return list
    }

    package func list(_ items: [Value]) throws -> Value { try list(count: items.count) { items[$0] } }

    @inlinable @inline(__always) package func append(_ item: Value, to list: inout Value) throws {
        let count: Int = list.count
        if count != list.listHeader.pointee.used || count == list.listHeader.pointee.capacity
            || !mayGrow(list.listHeader.pointee.epoch)
        {
            list = try copy(list, capacity: max(4, count &* 2))
        }
        if item.holdsValues { try adopt(item, into: list) }
        list.firstItem[count] = item
        list.listHeader.pointee.used = count &+ 1
        list.number = Double(bitPattern: UInt64(truncatingIfNeeded: count &+ 1))
    }

    /// A list or a record with storage of its own. What it holds is now held twice.
    @usableFromInline func copy(_ original: Value, capacity: Int) throws -> Value {
        let copy: Value = Value(
            original.kind, address: try emptyList(capacity: capacity).address, count: original.count)
        copy.firstItem.initialize(from: original.firstItem, count: original.count)
        copy.listHeader.pointee.used = original.count
        if original.kind == .record {
            copy.listHeader.pointee.companion = original.listHeader.pointee.companion
            original.fieldNames.disown()
        }
        copy.listHeader.pointee.isOwned = original.listHeader.pointee.isOwned
        guard original.listHeader.pointee.depth > 1 || original.maySeeOtherStorage else { return copy }
        for index in 0..<copy.count where copy.firstItem[index].holdsValues {
            try adopt(copy.firstItem[index], into: copy)
        }
        return copy
    }

    @usableFromInline func adopt(_ item: Value, into container: Value) throws {
        item.disown()
        try deepen(container, toHold: item)
    }

    func deepen(_ container: Value, toHold item: Value) throws {
        if item.maySeeOtherStorage { container.listHeader.pointee.maySeeOtherStorage = true }
        guard item.isContainer, item.listHeader.pointee.depth >= container.listHeader.pointee.depth else { return }
        guard item.listHeader.pointee.depth < Parser.deepestNesting else {
            throw Fault("this list or record is nested more than \(Parser.deepestNesting) deep, which is the limit")
        }
        container.listHeader.pointee.depth = item.listHeader.pointee.depth + 1
    }
}

extension Machine {
    /// The items of a list, the numbers of a range or the characters of a string. Nil for any other value.
    package func items(of value: Value) throws -> Items? {
        if let range = value.range { return try items(of: range) }
        return value.kind == .string ? try characters(of: value) : value.list
    }

    private func items(of range: Interval) throws -> Items {
        guard !range.isOfAngles else {
            throw Fault("a range of angles has no items", hint: "step through it with stride(from, to, by)")
        }
        for end in [range.low, range.high] {
            guard end == end.rounded(.down) else { throw Problems.notWhole("the ends of this range", end) }
            guard abs(end) <= 0x1p53 else {
                throw Fault("this range is too long to count: the limit for its ends is ±9e15")
            }
        }
        return Items(
            first: nil, low: range.low, count: max(0, Int(range.high) - Int(range.low) + (range.isClosed ? 1 : 0)))
    }
}
