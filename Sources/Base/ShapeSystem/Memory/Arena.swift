import Libc

@usableFromInline
package struct ArenaFull: Error {
    @inlinable package init() {}
}

/// Bump allocation for values that all die together, with no reference counting.
///
/// An arena is a handle: copies share one store, which its owner ends with `destroy`. It serves one thread.
@usableFromInline
package struct Arena {
    @usableFromInline
    struct State {
        @usableFromInline var cursor: UInt = 0
        @usableFromInline var end: UInt = 0
        /// Counts what was asked for, not what was mapped, so the limit falls at the same place in every run.
        @usableFromInline var remaining: Int
        @usableFromInline var epoch: UInt32 = 0
        @usableFromInline var openEpoch: UInt32 = 0
        let limit: Int
        let chunkSize: Int
        var chunks: [UnsafeMutableRawPointer] = []
        var chunksInUse: Int = 0
        var largeBlocks: [UnsafeMutableRawPointer] = []
        var objects: [AnyObject] = []
        var floor: Floor = Floor()
    }

    /// What `reset` keeps.
    struct Floor {
        var cursor: UInt = 0
        var end: UInt = 0
        var chunksInUse: Int = 0
        var largeBlocks: Int = 0
        var objects: Int = 0
    }

    package static let usualChunkSize: Int = 256 << 10

    private var largeSize: Int {
        #if CHECK_ARENA
            // Every block is its own allocation, so that AddressSanitizer sees its edges.
            0
        #else
            state.pointee.chunkSize / 4
        #endif
    }

    @usableFromInline let state: UnsafeMutablePointer<State>

    package init(limit: Int, chunkSize: Int = Arena.usualChunkSize) {
        state = .allocate(capacity: 1)
        state.initialize(to: State(remaining: limit, limit: limit, chunkSize: chunkSize))
    }

    package func destroy() {
        for block in state.pointee.chunks + state.pointee.largeBlocks { free(block) }
        state.deinitialize(count: 1)
        state.deallocate()
    }

    package var used: Int { state.pointee.limit - state.pointee.remaining }
    package var limit: Int { state.pointee.limit }

    /// Marks what is made from now on. Storage may be pinned, and may then grow in place only while its mark is current.
    /// A reset sets it to 0.
    @inlinable package var epoch: UInt32 {
        get { state.pointee.epoch }
        nonmutating set { state.pointee.epoch = newValue }
    }

    /// The mark of storage that nothing pinned can reach. A reset sets it to 0.
    @inlinable package var openEpoch: UInt32 {
        get { state.pointee.openEpoch }
        nonmutating set { state.pointee.openEpoch = newValue }
    }

    @inlinable package func mayGrow(_ mark: UInt32) -> Bool { mark == openEpoch || mark == epoch }

    /// Counts memory that is held elsewhere.
    @inlinable package func charge(_ bytes: Int) throws {
        guard bytes <= state.pointee.remaining else { throw ArenaFull() }
        state.pointee.remaining &-= bytes
    }

    @inlinable package func allocate(bytes: Int) throws -> UnsafeMutableRawPointer {
        let size: Int = (bytes &+ 7) & ~7
        try charge(size)
        let start: UInt = state.pointee.cursor
        let next: UInt = start &+ UInt(truncatingIfNeeded: size)
        guard next < state.pointee.end else { return try grow(size) }
        state.pointee.cursor = next
        return UnsafeMutableRawPointer(bitPattern: start).unsafelyUnwrapped
    }

    @inlinable package func make<Item: BitwiseCopyable>(_ item: Item) throws -> UnsafeMutablePointer<Item> {
        let pointer: UnsafeMutablePointer<Item> = try allocate(bytes: MemoryLayout<Item>.stride).bindMemory(
            to: Item.self, capacity: 1)
        pointer.initialize(to: item)
        return pointer
    }

    @inlinable package func array<Item: BitwiseCopyable>(count: Int, _ item: (Int) throws -> Item) throws -> ArenaArray<
        Item
    > {
        guard count <= state.pointee.remaining else { throw ArenaFull() }
        let start: UnsafeMutablePointer<Item> = try allocate(bytes: count * MemoryLayout<Item>.stride)
            .bindMemory(to: Item.self, capacity: count)
        for index in 0..<count { (start + index).initialize(to: try item(index)) }
        return ArenaArray(start: start, count: count)
    }

    @inlinable package func array<Item: BitwiseCopyable>(_ items: [Item]) throws -> ArenaArray<Item> {
        try array(count: items.count) { items[$0] }
    }

    /// Keeps an object alive for as long as the blocks made with it, counting `bytes` for it.
    package func keep<Object: AnyObject>(_ object: Object, bytes: Int) throws -> Kept<Object> {
        try charge(bytes + 64)
        state.pointee.objects.append(object)
        return Kept(reference: .passUnretained(object))
    }

    /// Makes all that was allocated so far outlive later resets.
    package func pin() {
        state.pointee.floor = Floor(
            cursor: state.pointee.cursor, end: state.pointee.end, chunksInUse: state.pointee.chunksInUse,
            largeBlocks: state.pointee.largeBlocks.count, objects: state.pointee.objects.count)
    }

    /// Drops all that is not pinned, and keeps the chunks for reuse.
    package func reset() {
        let floor: Floor = state.pointee.floor
        for block in state.pointee.largeBlocks[floor.largeBlocks...] { free(block) }
        state.pointee.largeBlocks.removeSubrange(floor.largeBlocks...)
        state.pointee.objects.removeSubrange(floor.objects...)
        state.pointee.cursor = floor.cursor
        state.pointee.end = floor.end
        state.pointee.chunksInUse = floor.chunksInUse
        state.pointee.remaining = state.pointee.limit
        state.pointee.epoch = 0
        state.pointee.openEpoch = 0
    }

    @usableFromInline func grow(_ size: Int) throws -> UnsafeMutableRawPointer {
        if size >= largeSize {
            guard let block = malloc(max(size, 1)) else { throw ArenaFull() }
            preferHugePages(UnsafeMutableRawBufferPointer(start: block, count: size))
            state.pointee.largeBlocks.append(block)
            return block
        }
        if state.pointee.chunksInUse == state.pointee.chunks.count {
            guard let chunk = malloc(state.pointee.chunkSize) else { throw ArenaFull() }
            state.pointee.chunks.append(chunk)
        }
        let chunk: UnsafeMutableRawPointer = state.pointee.chunks[state.pointee.chunksInUse]
        state.pointee.chunksInUse += 1
        state.pointee.cursor = UInt(bitPattern: chunk + size)
        state.pointee.end = UInt(bitPattern: chunk + state.pointee.chunkSize)
        return chunk
    }
}
