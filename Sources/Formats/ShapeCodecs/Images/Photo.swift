import CDeflate
import ShapeScene
import ShapeSystem

extension Bitmap {
    /// Reads a PNG, JPEG or WebP file, all of it, so that damage shows now. With `reread`, a large file is not kept.
    package convenience init(
        file bytes: [UInt8], named name: String = "", memoryLimit: Int, cache: LevelCache = LevelCache(),
        reread: (@Sendable () -> [UInt8]?)? = nil
    ) throws(ImageError) {
        let file: ImageFile = try ImageFile(bytes, memoryLimit: memoryLimit)
        let photo: Photo = try Photo(file, named: name, memoryLimit: memoryLimit, cache: cache, reread: reread)
        self.init(width: file.width, height: file.height, heldBytes: photo.heldBytes, source: photo)
    }
}

/// An image file that holds only a preview, and makes other sizes when they are asked for.
private final class Photo: BitmapSource {
    private static let mostPreviewPixels: Int = 1 << 17
    private static let mostKeptBytes: Int = 1 << 20

    let heldBytes: Int
    private let name: String
    private let format: ImageFormat
    private let freeHalvings: Int
    private let isPlain: Bool
    private let preview: Bitmap.Level
    private let previewHalvings: Int
    /// Nil if the file is no longer what it was.
    private let file: @Sendable () -> ImageFile?
    private let cache: LevelCache
    private let number: Int
    private let memoryLimit: Int
    /// Held while something is made, so that workers do not all make it at once.
    private let making: Lock = Lock()

    init(
        _ opened: ImageFile, named name: String, memoryLimit: Int, cache: LevelCache,
        reread: (@Sendable () -> [UInt8]?)?
    )
        throws(ImageError)
    {
        self.name = name
        format = opened.fittingFormat
        freeHalvings = opened.freeHalvings
        number = cache.newImage()
        self.cache = cache
        self.memoryLimit = memoryLimit
        var halvings: Int = opened.freeHalvings
        var (level, isPlain): (Bitmap.Level, Bool) = try opened.level(halvings: halvings)
        self.isPlain = isPlain
        while level.width * level.height > Photo.mostPreviewPixels {
            cache.store(
                level, for: LevelCache.Key(image: number, reduction: Bitmap.Reduction(halvings)), limit: memoryLimit)
            level = level.halved()
            halvings += 1
        }
        preview = level
        previewHalvings = halvings
        let bytes: [UInt8] = opened.bytes
        if let reread, bytes.count > Photo.mostKeptBytes {
            let checksum: UInt32 = libdeflate_crc32(0, bytes, bytes.count)
            heldBytes = level.pixels.count
            file = { @Sendable [width = opened.width, height = opened.height] in
                guard let bytes = reread(), libdeflate_crc32(0, bytes, bytes.count) == checksum,
                    let file = try? ImageFile(bytes, memoryLimit: memoryLimit)
                else { return nil }
                return file.width == width && file.height == height ? file : nil
            }
        } else {
            heldBytes = level.pixels.count + bytes.count
            file = { @Sendable in try? ImageFile(bytes, memoryLimit: memoryLimit) }
        }
    }

    func level(_ reduction: Bitmap.Reduction) throws(ChangedFile) -> Bitmap.Level {
        try making.holding { () throws(ChangedFile) in try level(reduction, isShown: true) }
    }

    func encoded(halvings: Int) throws(ChangedFile) -> [UInt8] {
        let key: LevelCache.Key = LevelCache.Key(image: number, reduction: Bitmap.Reduction(halvings), isEncoded: true)
        return try making.holding { () throws(ChangedFile) -> [UInt8] in
            if let known = cache.level(for: key, isShown: true) { return known.pixels }
            let made: [UInt8] = try encode(halvings: halvings)
            cache.store(Bitmap.Level(width: 0, height: 0, pixels: made), for: key, limit: memoryLimit)
            return made
        }
    }

    private func encode(halvings: Int) throws(ChangedFile) -> [UInt8] {
        guard halvings == 0 else {
            return Picture(straightening: try level(Bitmap.Reduction(halvings), isShown: false)).encoded(as: format)
        }
        return try readAgain { isPlain ? $0.withoutMetadata : try $0.picture(halvings: 0).picture.encoded(as: format) }
    }

    private func level(_ reduction: Bitmap.Reduction, isShown: Bool) throws(ChangedFile) -> Bitmap.Level {
        guard reduction != Bitmap.Reduction(previewHalvings) else { return preview }
        let key: LevelCache.Key = LevelCache.Key(image: number, reduction: reduction)
        if let known = cache.level(for: key, isShown: isShown) { return known }
        let made: Bitmap.Level = try make(reduction)
        cache.store(made, for: key, limit: memoryLimit)
        return made
    }

    /// Each size has one way to be made, so its pixels do not depend on what is cached.
    private func make(_ reduction: Bitmap.Reduction) throws(ChangedFile) -> Bitmap.Level {
        let across: Bool = reduction.across >= reduction.down
        let down: Bool = reduction.down >= reduction.across
        if across && down && reduction.across <= freeHalvings {
            return try readAgain { try $0.level(halvings: reduction.across).level }
        }
        let finer: Bitmap.Reduction = Bitmap.Reduction(
            across: reduction.across - (across ? 1 : 0), down: reduction.down - (down ? 1 : 0))
        return try level(finer, isShown: false).halved(across: across, down: down)
    }

    /// The file was decoded once before, so only a change can make that fail now.
    private func readAgain<Output>(_ decode: (ImageFile) throws -> Output) throws(ChangedFile) -> Output {
        guard let file = file(), let output = try? decode(file) else { throw ChangedFile(name: name) }
        return output
    }
}
