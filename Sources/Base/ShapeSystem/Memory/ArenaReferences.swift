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
