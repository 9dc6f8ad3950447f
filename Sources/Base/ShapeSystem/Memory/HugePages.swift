import Libc

/// For a large block that is about to be filled. Its first touch otherwise takes a fault for every 4 KiB.
package func preferHugePages(_ block: UnsafeMutableRawBufferPointer) {
    #if os(Linux)
        let page: UInt = 2 << 20
        let start: UInt = (UInt(bitPattern: block.baseAddress) + page - 1) / page * page
        let end: UInt = (UInt(bitPattern: block.baseAddress) + UInt(block.count)) / page * page
        if end > start { madvise(UnsafeMutableRawPointer(bitPattern: start), Int(end - start), MADV_HUGEPAGE) }
    #endif
}
