/// A growable list of plain values for hot loops. Unlike an array it is never shared, so a write checks nothing.
///
/// Elements must hold no references. Indices are checked in debug builds only.
@usableFromInline
package struct Buffer<Element>: ~Copyable {
    /// Valid until the buffer grows.
    @usableFromInline package var start: UnsafeMutablePointer<Element>
    @usableFromInline package var count: Int = 0
    @usableFromInline var capacity: Int = 16

    @inlinable package init() { start = .allocate(capacity: 16) }

    @inlinable deinit { start.deallocate() }

    @inlinable package var isEmpty: Bool { count == 0 }
    @inlinable package var byteCount: Int { count &* MemoryLayout<Element>.stride }

    @inlinable package subscript(index: Int) -> Element {
        @inline(__always) unsafeAddress {
            assert(index >= 0 && index < count)
            return UnsafePointer(start + index)
        }
        @inline(__always) unsafeMutableAddress {
            assert(index >= 0 && index < count)
            return start + index
        }
    }

    @inlinable @inline(__always) package mutating func append(_ element: Element) {
        if count == capacity { grow(toHold: count + 1) }
        (start + count).initialize(to: element)
        count &+= 1
    }

    /// Adds elements that the caller is about to set, and gives the first of them.
    @discardableResult
    @inlinable @inline(__always) package mutating func extend(by added: Int) -> UnsafeMutablePointer<Element> {
        if count + added > capacity { grow(toHold: count + added) }
        count &+= added
        return start + (count &- added)
    }

    /// Adds copies of `element` until there are at least `wanted` elements.
    @inlinable package mutating func pad(to wanted: Int, with element: Element) {
        let added: Int = wanted - count
        if added > 0 { extend(by: added).initialize(repeating: element, count: added) }
    }

    @inlinable package mutating func removeLast() -> Element {
        assert(count > 0)
        count -= 1
        return start[count]
    }

    @inlinable package mutating func removeAll() { count = 0 }

    @inlinable @inline(never) mutating func grow(toHold wanted: Int) {
        capacity = max(wanted, capacity * 2)
        let larger: UnsafeMutablePointer<Element> = .allocate(capacity: capacity)
        larger.moveInitialize(from: start, count: count)
        start.deallocate()
        start = larger
    }
}
