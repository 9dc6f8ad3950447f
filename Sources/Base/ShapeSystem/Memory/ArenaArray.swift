/// A fixed array in an arena, with checked subscripts.
@usableFromInline
package struct ArenaArray<Element: BitwiseCopyable>: RandomAccessCollection, BitwiseCopyable {
    @usableFromInline let start: UnsafePointer<Element>?
    @usableFromInline package let count: Int

    @inlinable package init() {
        start = nil
        count = 0
    }

    @inlinable init(start: UnsafePointer<Element>, count: Int) {
        self.start = start
        self.count = count
    }

    @inlinable package var startIndex: Int { 0 }
    @inlinable package var endIndex: Int { count }

    @inlinable package subscript(index: Int) -> Element {
        precondition(index >= 0 && index < count)
        return start.unsafelyUnwrapped[index]
    }
}

/// An object that an arena keeps alive.
package struct Kept<Object: AnyObject>: BitwiseCopyable {
    let reference: Unmanaged<Object>

    package var object: Object { reference.takeUnretainedValue() }
}

/// One unchanging value in an arena.
@usableFromInline
package struct Stored<Item: BitwiseCopyable>: BitwiseCopyable, Equatable {
    @usableFromInline package let address: UnsafePointer<Item>

    @inlinable package init(_ item: Item, in arena: Arena) throws { address = UnsafePointer(try arena.make(item)) }

    @inlinable package init(address: UnsafePointer<Item>) { self.address = address }

    @inlinable package var value: Item { unsafeAddress { address } }
}
