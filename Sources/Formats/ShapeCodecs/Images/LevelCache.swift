import ShapeScene
import ShapeSystem

/// Keeps what was made of images, for all frames and workers. Whatever it drops can be made again, just the same.
package final class LevelCache: Sendable {
    struct Key: Hashable {
        var image: Int
        var reduction: Bitmap.Reduction
        /// Whether the bytes are a file for embedding, and not pixels.
        var isEncoded: Bool = false
    }

    private struct Entry {
        var level: Bitmap.Level
        var lastUse: Int
    }

    private struct State {
        var entries: [Key: Entry] = [:]
        /// How often each was shown, whether or not it is still kept.
        var showings: [Key: Int] = [:]
        var bytes: Int = 0
        var clock: Int = 0

        mutating func drop(downTo limit: Int, sparing isSpared: (Int) -> Bool) {
            guard bytes > limit else { return }
            for (key, entry) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) where bytes > limit {
                guard entry.lastUse != clock, !isSpared(showings[key] ?? 0) else { continue }
                entries[key] = nil
                bytes -= entry.level.pixels.count + LevelCache.entryBytes
            }
        }
    }

    /// Past this, only what was shown more than once stays, so a scene with a new file in each frame keeps little.
    private static let easyBytes: Int = 128 << 20
    /// Counted for each entry, so that there are never too many to sort.
    private static let entryBytes: Int = 16 << 10

    private let state: Monitor<State> = Monitor(State())

    package init() {}

    func newImage() -> Int {
        state.update { (state: inout State) in
            state.clock += 1
            return state.clock
        }
    }

    func level(for key: Key, isShown: Bool) -> Bitmap.Level? {
        state.update { (state: inout State) in
            state.clock += 1
            let now: Int = state.clock
            if isShown { state.showings[key, default: 0] += 1 }
            state.entries[key]?.lastUse = now
            return state.entries[key]?.level
        }
    }

    /// With the memory limit as `limit`, all that one frame may show fits.
    func store(_ level: Bitmap.Level, for key: Key, limit: Int) {
        state.update { (state: inout State) in
            state.clock += 1
            state.entries[key] = Entry(level: level, lastUse: state.clock)
            state.bytes += level.pixels.count + LevelCache.entryBytes
            state.drop(downTo: min(LevelCache.easyBytes, limit)) { $0 > 1 }
            state.drop(downTo: limit) { _ in false }
        }
    }
}
