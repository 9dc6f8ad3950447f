import Libc

extension UnsafeRawBufferPointer {
    /// As `elementsEqual`, but many bytes at a time.
    package func hasSameBytes(as other: UnsafeRawBufferPointer) -> Bool {
        guard count == other.count, let own = baseAddress, let theirs = other.baseAddress else {
            return isEmpty && other.isEmpty
        }
        return memcmp(own, theirs, count) == 0
    }
}
