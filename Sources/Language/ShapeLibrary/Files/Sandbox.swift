import ShapeInterpreter
import ShapeSyntax
import ShapeSystem

/// The one folder whose files a script may read.
package struct Sandbox: Sendable {
    package static let largestScript: Int = 16 << 20
    package static let largestFile: Int = 256 << 20

    /// With no links.
    package let root: String

    package init(root: String) throws(SystemError) {
        self.root = try FileSystem.realPath(root)
        guard FileStatus(self.root)?.kind == .folder else { throw SystemError.notAFolder }
    }

    /// The real path of a file that a script names. What is outside the root gets the same error whether or not it
    /// exists, so a script learns nothing about it.
    package func resolve(_ path: String, from folder: String) throws(Fault) -> String {
        let joined: String = FilePath.join(folder, path)
        let outside: Fault = Fault(
            "\(path.abridged.source) is outside the root folder, so the script may not read it",
            hint: "move the file beside the script, or name a folder that holds both with --root")
        guard path.utf8.count < 4096 else { throw Fault("cannot read \(path.abridged.source): the path is too long") }
        guard !passesOutside(path, from: folder) else { throw outside }
        do {
            let real: String = try FileSystem.realPath(joined)
            guard FilePath.isInside(real, folder: root) else { throw outside }
            return real
        } catch let error as SystemError {
            var parent: String = joined
            while FileStatus(parent, followsLinks: false) == nil, FilePath.folder(of: parent) != parent {
                parent = FilePath.folder(of: parent)
            }
            guard let known = try? FileSystem.realPath(parent), FilePath.isInside(known, folder: root) else {
                throw outside
            }
            let neighbours: [String] = (try? FileSystem.names(in: known)) ?? []
            throw Fault(
                "cannot read \(path.abridged.source): \(error)",
                hint: Spelling.suggestion(for: FilePath.name(of: path), among: neighbours)
                    ?? "a path is relative to the file that names it")
        } catch {
            throw outside
        }
    }

    /// Whether a `..` comes back out of a folder that is neither inside the root nor on the way to it.
    private func passesOutside(_ path: String, from folder: String) -> Bool {
        var place: String = FilePath.isAbsolute(path) ? "/" : folder
        for component in FilePath.components(of: path) {
            if component == "..", let real = try? FileSystem.realPath(place) {
                guard FilePath.isInside(real, folder: root) || FilePath.isInside(root, folder: real) else {
                    return true
                }
                place = real
            }
            place = FilePath.join(place, component)
        }
        return false
    }

    /// `real` comes from `resolve`, and `name` is how the script wrote it.
    package func read(_ real: String, named name: String, limit: Int) throws(Fault) -> [UInt8] {
        // Opening a pipe or a device could block for ever.
        guard FileStatus(real, followsLinks: false)?.kind == .file else {
            throw Fault("cannot read \(name.source): it is not a plain file")
        }
        do {
            return try FileSystem.read(real, limit: limit)
        } catch {
            throw Fault("cannot read \(name.source): \(Sandbox.reason(for: error, limit: limit))")
        }
    }

    package static func reason(for error: SystemError, limit: Int) -> String {
        error.isTooLarge ? "it is larger than \(limit >> 20) MiB, which is the limit" : error.description
    }
}

extension String {
    /// Short enough for a message.
    var abridged: String { utf8.count > 200 ? prefix(200) + "…" : self }
}
