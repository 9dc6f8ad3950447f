import CDeflate
import ShapeScene
import ShapeSystem

extension Bitmap {
    /// Reads a PNG or JPEG file, all of it, so that damage shows now. With `reread`, a large file is not kept.
    package convenience init(
        file bytes: [UInt8], memoryLimit: Int, cache: LevelCache = LevelCache(),
        reread: (@Sendable () -> [UInt8]?)? = nil
    ) throws(ImageError) {
        let file: ImageFile = try ImageFile(bytes, memoryLimit: memoryLimit)
        let photo: Photo = try Photo(file, memoryLimit: memoryLimit, cache: cache, reread: reread)
        self.init(width: file.width, height: file.height, heldBytes: photo.heldBytes, source: photo)
    }
}

/// An image file that holds only a preview, and makes other sizes when they are asked for.
private final class Photo: BitmapSource {
    private static let mostPreviewPixels: Int = 1 << 17
    private static let mostKeptBytes: Int = 1 << 20

    let heldBytes: Int
    private let width: Int
    private let height: Int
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
    private let making: Monitor<Void> = Monitor(())

    init(_ opened: ImageFile, memoryLimit: Int, cache: LevelCache, reread: (@Sendable () -> [UInt8]?)?)
        throws(ImageError)
    {
        width = opened.width
        height = opened.height
        format = opened.format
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
            file = { [width, height] in
                guard let bytes = reread(), libdeflate_crc32(0, bytes, bytes.count) == checksum,
                    let file = try? ImageFile(bytes, memoryLimit: memoryLimit)
                else { return nil }
                return file.width == width && file.height == height ? file : nil
            }
        } else {
            heldBytes = level.pixels.count + bytes.count
            file = { try? ImageFile(bytes, memoryLimit: memoryLimit) }
        }
    }

    func level(_ reduction: Bitmap.Reduction) -> Bitmap.Level { making.update { _ in level(reduction, isShown: true) } }

    func encoded(halvings: Int) -> [UInt8] {
        let key: LevelCache.Key = LevelCache.Key(image: number, reduction: Bitmap.Reduction(halvings), isEncoded: true)
        return making.update { _ in
            cached(key, isShown: true) { Bitmap.Level(width: 0, height: 0, pixels: encode(halvings: halvings)) }.pixels
        }
    }

    private func encode(halvings: Int) -> [UInt8] {
        if halvings == 0, let file = file() {
            if isPlain { return file.withoutMetadata }
            if let decoded = try? file.picture(halvings: 0) { return decoded.picture.encoded(as: format) }
        }
        return Picture(straightening: level(Bitmap.Reduction(halvings), isShown: false)).encoded(as: format)
    }

    /// Each size has one way to be made, so its pixels do not depend on what is cached.
    private func level(_ reduction: Bitmap.Reduction, isShown: Bool) -> Bitmap.Level {
        guard reduction != Bitmap.Reduction(previewHalvings) else { return preview }
        return cached(LevelCache.Key(image: number, reduction: reduction), isShown: isShown) {
            let across: Bool = reduction.across >= reduction.down
            let down: Bool = reduction.down >= reduction.across
            if across && down && reduction.across <= freeHalvings {
                return (try? file()?.level(halvings: reduction.across))?.level ?? enlargedPreview(to: reduction.across)
            }
            let finer: Bitmap.Reduction = Bitmap.Reduction(
                across: reduction.across - (across ? 1 : 0), down: reduction.down - (down ? 1 : 0))
            return level(finer, isShown: false).halved(across: across, down: down)
        }
    }

    private func cached(_ key: LevelCache.Key, isShown: Bool, make: () -> Bitmap.Level) -> Bitmap.Level {
        if let known = cache.level(for: key, isShown: isShown) { return known }
        let made: Bitmap.Level = make()
        cache.store(made, for: key, limit: memoryLimit)
        return made
    }

    /// All that is left of a file that has changed or gone.
    private func enlargedPreview(to halvings: Int) -> Bitmap.Level {
        let columns: Int = (width - 1) >> halvings + 1
        let rows: Int = (height - 1) >> halvings + 1
        let shift: Int = previewHalvings - halvings
        let pixels: [UInt8] = (0..<columns * rows * 4).map { (index: Int) in
            let row: Int = (index / 4 / columns) >> shift
            let column: Int = (index / 4 % columns) >> shift
            return preview.pixels[4 * (row * preview.width + column) + index % 4]
        }
        return Bitmap.Level(width: columns, height: rows, pixels: pixels)
    }
}
