import ShapeCodecs
import ShapeInterpreter
import ShapeSVGImport
import ShapeScene
import ShapeSyntax
import ShapeSystem
import ShapeText

/// The images, data and fonts of one script. All frames and workers share them.
package final class ScriptFiles: Sendable {
    private struct Key: Hashable {
        let path: String
        let reading: AnyHashable
    }

    private struct Cache {
        var contents: [Key: any Sendable] = [:]
        var bytes: Int = 0
    }

    private struct LiveImage {
        weak var bitmap: Bitmap?
    }

    /// Past this the cache starts afresh, so a scene that shows a new file in each frame does not grow without end.
    static let mostCachedBytes: Int = 512 << 20

    let fonts: FontLibrary = FontLibrary()
    let sandbox: Sandbox
    /// The folder of each source file, by the offset where its text starts.
    private let folders: [(base: UInt32, folder: String)]
    private let cache: Monitor<Cache> = Monitor(Cache())
    /// By real path. A file that is in use stays one image when the cache drops it, so no frame pays for it twice.
    private let liveImages: Monitor<[String: LiveImage]> = Monitor([:])
    let levels: LevelCache = LevelCache()
    /// By real path, those that are asked for by id.
    let parsedSVGs: Monitor<[String: SVGFile]> = Monitor([:])
    package let dependencies: Dependencies

    package init(sandbox: Sandbox, folders: [(base: UInt32, folder: String)], dependencies: Dependencies) {
        self.sandbox = sandbox
        self.folders = folders
        self.dependencies = dependencies
    }

    /// The content of the file that an argument names. `reading` tells apart two ways of decoding one file, and
    /// `decode` also gives the memory that its result holds.
    func load<Content: Sendable>(
        _ argument: Argument, path: String? = nil, reading: some Hashable, in call: Call,
        _ decode: ([UInt8]) throws -> (Content, bytes: Int)
    ) throws -> Content {
        try open(argument, path: path, reading: reading, in: call) { (real: String, name: String) in
            try decode(sandbox.read(real, named: name, limit: Sandbox.largestFile))
        }
    }

    func loadImage(_ argument: Argument, in call: Call) throws -> Bitmap {
        try open(argument, reading: "image", in: call) { (real: String, name: String) -> (Bitmap, bytes: Int) in
            if let live = liveImages.update({ $0[real]?.bitmap }) { return (live, live.heldBytes) }
            let file: [UInt8] = try sandbox.read(real, named: name, limit: Sandbox.largestFile)
            do throws(ImageError) {
                let bitmap: Bitmap = try Bitmap(file: file, named: name, memoryLimit: call.arena.limit, cache: levels) {
                    [sandbox] in
                    try? sandbox.read(real, named: name, limit: Sandbox.largestFile)
                }
                liveImages.update { $0[real] = LiveImage(bitmap: bitmap) }
                return (bitmap, bitmap.heldBytes)
            } catch {
                throw Fault("cannot read \(name.source): \(error.message)")
            }
        }
    }

    /// `make` is given the file's real path, and its name in the script. `path` is for an argument that holds more.
    func open<Content: Sendable>(
        _ argument: Argument, path: String? = nil, reading: some Hashable, in call: Call,
        _ make: (String, String) throws -> (Content, bytes: Int)
    ) throws -> Content {
        let name: String = try path ?? argument.string()
        let place: Span = argument.value.stringOrigin ?? call.span
        let folder: String = folders.last { $0.base <= place.start }?.folder ?? "."
        let key: Key = Key(path: FilePath.join(folder, name), reading: reading)
        try call.machine.spend(Cost.fileLookup + name.utf8.count * Cost.nameByte)
        do {
            return try cache.update { (cache: inout Cache) in
                if let known = cache.contents[key] as? Content { return known }
                dependencies.add(key.path)
                let real: String = try sandbox.resolve(name, from: folder)
                // Many spellings of one path must not each decode it again.
                let realKey: Key = Key(path: real, reading: reading)
                if cache.contents[realKey] == nil {
                    let (content, bytes): (Content, Int) = try make(real, name)
                    if cache.bytes + bytes > ScriptFiles.mostCachedBytes { cache = Cache() }
                    cache.contents[realKey] = content
                    cache.bytes += bytes
                }
                cache.contents[key] = cache.contents[realKey]
                guard let content = cache.contents[key] as? Content else { throw Fault("cannot read \(name.source)") }
                return content
            }
        } catch {
            throw call.machine.locate(error, at: argument.span ?? call.span)
        }
    }
}
