import ShapeScene

/// The pixels of the images in one frame, at the sizes at which they are shown.
struct ShownImages {
    private struct Key: Hashable {
        var bitmap: ObjectIdentifier
        var reduction: Bitmap.Reduction
    }

    private(set) var levels: [Bitmap.Level] = []
    private var indices: [Key: Int] = [:]
    /// What each image may still be charged. No image costs more than its whole pixels and their halves.
    private var unpaid: [ObjectIdentifier: Int] = [:]
    private var bytes: Int = 0

    /// The memory is counted before the pixels are made, and whether or not a cache has them.
    mutating func index(of reduction: Bitmap.Reduction, of bitmap: Bitmap, limits: WorkLimits, at origin: SourceMark)
        throws(LimitError) -> Int
    {
        let key: Key = Key(bitmap: ObjectIdentifier(bitmap), reduction: reduction)
        if let known = indices[key] { return known }
        let most: Int = unpaid[key.bitmap] ?? max(bitmap.width * bitmap.height * 16 / 3 - bitmap.heldBytes, 0)
        let price: Int = min(4 * bitmap.pixelCount(at: reduction), most)
        unpaid[key.bitmap] = most - price
        try reserve(bytes: price, limits: limits, at: origin)
        do {
            levels.append(try bitmap.source.level(reduction))
        } catch {
            throw LimitError(error, at: origin)
        }
        indices[key] = levels.count - 1
        return levels.count - 1
    }

    mutating func reserve(bytes count: Int, limits: WorkLimits, at origin: SourceMark) throws(LimitError) {
        bytes += count
        guard bytes <= limits.bytes else { throw LimitError(.memory, at: origin) }
        guard !limits.isInterrupted() else { throw LimitError(.interrupted, at: origin) }
    }

    /// For pixels whose memory is reserved. Gives their index.
    mutating func add(_ level: Bitmap.Level) -> Int {
        levels.append(level)
        return levels.count - 1
    }
}
