import Libc

/// Swift ends the process when an array cannot be allocated, so large work asks first.
package enum Headroom {
    /// Less is not worth a look: a process that cannot have this much cannot start its threads either.
    private static let small: Int = 32 << 20

    /// Whether the system would grant so many more bytes, besides the stack and the heap of a thread to work on them.
    package static func allows(bytes: Int) -> Bool {
        guard bytes >= small else { return true }
        let size: Int = bytes + 2 * Threads.stackSize
        let block: UnsafeMutableRawPointer? = mmap(nil, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0)
        guard block != MAP_FAILED else { return false }
        munmap(block, size)
        return true
    }
}
