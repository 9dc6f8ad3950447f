import ShapeEditing
import ShapeEngine
import ShapeLibrary
import ShapeStrings
import ShapeSystem

/// The scripts under the root. The page names them by their paths from there, and can reach no other file.
final class ScriptFolder: Sendable {
    static let mostListed: Int = 1_000
    private static let mostEntries: Int = 100_000

    /// With no links.
    let root: String
    private let saving: Lock = Lock()

    init(root: String) { self.root = root }

    /// The real path of a script, which need not exist yet.
    func resolve(_ name: String) throws(Refusal) -> String {
        let parts: [String] = FilePath.components(of: name)
        let path: String = FileSystem.futurePath(FilePath.join(root, name))
        // A link is still there if it leads nowhere, and writing would follow it.
        guard !FilePath.isAbsolute(name), !parts.contains(".."), !name.utf8.contains(0), name.utf8.count < 2_048,
            FilePath.isInside(path, folder: root), FileStatus(path, followsLinks: false)?.kind != .link
        else { throw Refusal(.forbidden, "'\(name.prefix(200))' is outside the root folder") }
        guard FilePath.extension(of: path) == "shape", FileStatus(path)?.kind ?? .file == .file else {
            throw Refusal(.forbidden, "'\(name)' is not a .shape file")
        }
        return path
    }

    /// As the page knows it. A source such as `-D x` is no file, and keeps its name.
    func name(of path: String) -> String {
        guard path.contains("/") || FileStatus(path) != nil else { return path }
        let real: String = FileSystem.futurePath(path)
        guard FilePath.isInside(real, folder: root) else { return path }
        return FilePath.components(of: real).dropFirst(FilePath.components(of: root).count).joined(separator: "/")
    }

    /// It differs if the content does. Nil if there is no file.
    func version(at path: String) throws(EngineError) -> String? { try bytes(at: path).map(ScriptFolder.version) }

    func read(_ path: String) throws(EngineError) -> (text: String, version: String)? {
        guard let bytes = try bytes(at: path) else { return nil }
        return (try LoadedScript.decode(bytes, name: self.name(of: path)).text, ScriptFolder.version(of: bytes))
    }

    /// Replaces a file only if it is still at that version, and gives the new one.
    func save(_ text: String, at path: String, over version: String?) throws -> String {
        try saving.holding {
            let old: [UInt8]? = try bytes(at: path)
            let problem: String = version == nil ? "exists already" : "has changed on disk"
            let conflict: Refusal = Refusal(.conflict, "'\(name(of: path))' \(problem)")
            guard old.map(ScriptFolder.version) == version else { throw conflict }
            let stored: StoredScript = try StoredScript(old ?? [], name: name(of: path))
            let new: [UInt8] = stored.bytes(holding: (stored.hasByteOrderMark ? "\u{FEFF}" : "") + text)
            // What could not be opened again is not written.
            _ = try LoadedScript.decode(new, name: name(of: path))
            do {
                let file: OutputFile = try OutputFile(path: path)
                try file.descriptor.write(new)
                // Another editor may have saved in the meantime.
                guard try bytes(at: path) == old else { throw conflict }
                try file.commit()
            } catch let error as SystemError {
                throw Refusal(.failed, "cannot write '\(name(of: path))': \(error)")
            }
            return ScriptFolder.version(of: new)
        }
    }

    /// The nearest first. Hidden and linked folders are passed over.
    func scripts(in top: String) -> (names: [String], isWhole: Bool) {
        var (found, folders): ([String], ArraySlice<String>) = ([], [top])
        var entries: Int = 0
        while let folder = folders.popFirst() {
            let names: [String] = (try? FileSystem.names(in: FilePath.join(root, folder))) ?? []
            for name in names where !name.hasPrefix(".") && name != "node_modules" {
                let entry: String = folder.isEmpty ? name : FilePath.join(folder, name)
                entries += 1
                guard entries <= ScriptFolder.mostEntries else { return (found, false) }
                if FileStatus(FilePath.join(root, entry), followsLinks: false)?.kind == .folder {
                    folders.append(entry)
                } else if FilePath.extension(of: name) == "shape", (try? resolve(entry)) != nil {
                    guard found.count < ScriptFolder.mostListed else { return (found, false) }
                    found.append(entry)
                }
            }
        }
        return (found, true)
    }

    private func bytes(at path: String) throws(EngineError) -> [UInt8]? {
        FileStatus(path)?.kind == .file ? try LoadedScript.bytes(at: path, allowsStandardInput: false) : nil
    }

    private static func version(of bytes: [UInt8]) -> String {
        var hasher: Hasher = Hasher()
        bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
        return "\(bytes.count)-\(String(UInt(bitPattern: hasher.finalize()), radix: 16))"
    }
}
