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
