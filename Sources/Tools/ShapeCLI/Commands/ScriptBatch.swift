import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// The scripts that the paths of `check`, `test` and `format` lead to.
struct ScriptBatch {
    let paths: [String]
    private var options: LoadedScript.Options
    /// A `-D` name must be declared by at least one script of the batch.
    private var unusedParameters: Set<String>

    init(_ arguments: Arguments, console: Console) throws {
        options = try arguments.scriptOptions(console: console)
        // `check` reports them with its other findings.
        options.remark = nil
        paths = try ScriptBatch.scripts(among: arguments.operands)
        options.ignoresUnknownParameters = paths.count > 1
        unusedParameters = Set(options.parameters.keys)
    }

    /// Folders are searched. There is at least one.
    static func scripts(among operands: [String]) throws -> [String] {
        var seen: Set<String> = []
        let paths: [String] = try operands.flatMap { FileStatus($0)?.kind == .folder ? try search($0, top: $0) : [$0] }
        guard !paths.isEmpty else {
            throw EngineError(
                "there is no .shape script in \(Spelling.list(operands.map { "'\($0)'" }))", cause: .script)
        }
        return paths.filter { seen.insert($0).inserted }
    }

    mutating func load(_ path: String) throws -> LoadedScript {
        do {
            let script: LoadedScript = try Arguments.loadScript(at: path, options: options)
            unusedParameters.subtract(script.settableNames)
            return script
        } catch {
            // A script that does not load may be the one that declares them.
            unusedParameters = []
            throw error
        }
    }

    func requireParametersUsed() throws {
        if let name = unusedParameters.min() {
            throw EngineError(usage: "none of the scripts has a parameter '\(name)'")
        }
    }

    /// Passes over hidden entries, linked folders, and links that lead out of the folder that was named.
    private static func search(_ folder: String, top: String) throws -> [String] {
        let names: [String]
        do {
            names = try FileSystem.names(in: folder)
        } catch {
            throw EngineError("cannot read the folder '\(folder)': \(error)", cause: .system)
        }
        if let path = FileSystem.unnamableFile(in: folder, ending: ".shape") {
            throw EngineError("cannot read '\(path)': its path is not valid UTF-8", hint: "rename it", cause: .system)
        }
        return try names.filter { !$0.hasPrefix(".") }.map { FilePath.join(folder, $0) }.flatMap {
            (path: String) -> [String] in
            if FileStatus(path, followsLinks: false)?.kind == .folder { return try search(path, top: top) }
            guard FilePath.extension(of: path) == "shape", FileStatus(path)?.kind == .file,
                let real = try? FileSystem.realPath(path)
            else { return [] }
            return FilePath.isInside(real, folder: try FileSystem.realPath(top)) ? [path] : []
        }
    }
}

extension LoadedScript {
    /// A file with neither a `scene` nor a drawing is there to be imported.
    func isLibrary() throws -> Bool {
        try header.sceneCall == nil && withFrame(at: 0, prints: false) { !$0.frames.hasCollected }
    }
}
