import ShapeEngine
import ShapeSyntax
import ShapeSystem

/// The folders that an editor has open, and its texts, which hide the files that they came from. Paths have no links.
package struct Workspace: Sendable {
    private static let mostEntries: Int = 200_000

    package var roots: [String] = []
    /// By path, or by any other name for a text that is no file.
    package var texts: [String: String] = [:]

    package init() {}

    /// Nil if it is not open, and cannot be read.
    package func script(at path: String) -> ScriptText? {
        (texts[path] ?? (try? LoadedScript.read(path))).map { script($0, at: path) }
    }

    package func script(_ text: String, at path: String) -> ScriptText {
        var options: LoadedScript.Options = LoadedScript.Options(root: root(of: path))
        options.unsavedFiles = texts
        let folder: String = FilePath.isAbsolute(path) ? FilePath.folder(of: path) : root(of: path)
        return ScriptText(text, name: path, folder: folder, options: options)
    }

    /// As for a command that is run in the open folder: a script outside it may read only below its own.
    private func root(of path: String) -> String {
        guard FilePath.isAbsolute(path) else { return roots.first ?? "." }
        let own: String = roots.first { FilePath.isInside(path, folder: $0) } ?? FilePath.folder(of: path)
        return sequence(first: own, next: FilePath.folder).first { $0 == "/" || FileStatus($0)?.kind == .folder } ?? "/"
    }

    /// Those that could import a file. Hidden and linked folders are passed over.
    func scripts(around path: String, isCancelled: () -> Bool) throws(EngineError) -> Set<String> {
        var found: Set<String> = Set(texts.keys)
        var folders: [String] = Array(Set(roots + [root(of: path)]))
        var entries: Int = 0
        while !isCancelled(), let folder = folders.popLast() {
            for name in (try? FileSystem.names(in: folder)) ?? [] where !name.hasPrefix(".") && name != "node_modules" {
                let entry: String = FilePath.join(folder, name)
                let kind: FileStatus.Kind? = FileStatus(entry, followsLinks: false)?.kind
                if kind == .folder { folders.append(entry) }
                if kind == .file, FilePath.extension(of: name) == "shape" { found.insert(entry) }
                entries += 1
            }
            guard entries <= Workspace.mostEntries else {
                throw EngineError(
                    "the open folders hold too many files to search", hint: "open the folder that has the scripts",
                    cause: .system)
            }
        }
        return found
    }
}
