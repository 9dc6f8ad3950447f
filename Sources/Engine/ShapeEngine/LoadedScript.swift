import ShapeAnalysis
import ShapeGeometry
import ShapeInterpreter
import ShapeLibrary
import ShapeScene
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// A loaded `.shape` script, with its parameters set. Any number of threads may ask it for frames.
package final class LoadedScript: Sendable {
    package let name: String
    package let options: Options
    package let header: SceneHeader
    let loaded: LoadedProgram
    /// Workers between two requests. They keep their buffers and their cached constants.
    let idleWorkers: Monitor<[Worker]>

    /// Reads and checks the script at a path, with all that it imports.
    package convenience init(contentsOf path: String, options: Options = Options()) throws(EngineError) {
        options.dependencies.add(path)
        try self.init(source: LoadedScript.read(path), name: path, folder: FilePath.folder(of: path), options: options)
    }

    /// Checks a script. The files that it names are relative to the current folder, and `name` is for messages.
    package convenience init(source: String, name: String = "script", options: Options = Options()) throws(EngineError)
    {
        try self.init(
            source: LoadedScript.decode(Array(source.utf8), name: name).text, name: name, folder: ".", options: options)
    }

    /// With `givesValue`, the last expression is the script's value, as in `shape eval`.
    package convenience init(source: String, name: String, folder: String, options: Options, givesValue: Bool = false)
        throws(EngineError)
    {
        try self.init(name: name, options: options) { () throws(EngineError) in
            try LoadedProgram(source: source, name: name, folder: folder, options: options, givesValue: givesValue)
        }
    }

    /// Another script with more parameters set. The two share the files and the fonts that they read.
    package convenience init(_ other: LoadedScript, setting settings: [String: ParameterSetting], options: Options)
        throws(EngineError)
    {
        try self.init(name: other.name, options: options) {
            var loaded: LoadedProgram = other.loaded
            loaded.set(settings)
            return loaded
        }
    }

    private init(name: String, options: Options, load: () throws(EngineError) -> LoadedProgram) throws(EngineError) {
        let started: (loaded: LoadedProgram, worker: Worker, header: SceneHeader) = try Threads.withDeepStack {
            () throws(EngineError) in
            let loaded: LoadedProgram = try load()
            let worker: Worker = try Worker(loaded, options: options, header: nil)
            return (loaded, worker, try worker.readHeader())
        }
        self.name = name
        self.options = options
        loaded = started.loaded
        header = started.header
        idleWorkers = Monitor([started.worker])
    }

    package var width: Double { header.settings.size.width }
    package var height: Double { header.settings.size.height }
    package var unit: CanvasUnit { header.settings.unit }
    /// In seconds. It is 0 for a still.
    package var duration: Double { header.settings.duration }
    package var fps: Double { header.settings.fps }
    package var loops: Bool { header.settings.loops }
    package var title: String? { header.settings.title }

    package var parameters: [ParameterDescription] { header.parameters }
    /// With those of its imports.
    package var settableNames: [String] { loaded.program.settableNames }
    package var importedNames: [String] { settableNames.filter { $0.contains(".") } }

    /// Whether the last statement has a value worth showing, even if that is nil.
    package var endsInValue: Bool {
        guard case .expression(let last) = loaded.program.statements.last?.kind else { return false }
        return !last.isPlainChange && !last.isCalledForEffect
    }

    /// The text of a script file, or of standard input for `-`.
    package static func read(_ path: String, allowsStandardInput: Bool = false) throws(EngineError) -> String {
        try decode(bytes(at: path, allowsStandardInput: allowsStandardInput), name: path).text
    }

    package static func bytes(at path: String, allowsStandardInput: Bool) throws(EngineError) -> [UInt8] {
        do {
            return try allowsStandardInput && path == "-"
                ? FileDescriptor.standardInput.readAll(limit: Sandbox.largestScript)
                : FileSystem.read(path, limit: Sandbox.largestScript)
        } catch {
            let neighbours: [String] =
                error.isMissing ? (try? FileSystem.names(in: FilePath.folder(of: path))) ?? [] : []
            let name: String = FilePath.name(of: path)
            throw EngineError(
                "cannot read '\(path)': \(Sandbox.reason(for: error, limit: Sandbox.largestScript))",
                hint: neighbours.contains(name + ".shape")
                    ? "did you mean '\(name).shape'?" : Spelling.suggestion(for: name, among: neighbours),
                cause: error.isTooLarge ? .script : .system)
        }
    }

    package static func decode(_ bytes: [UInt8], name: String) throws(EngineError) -> DecodedText {
        guard bytes.count <= Sandbox.largestScript else {
            throw EngineError(
                "cannot read '\(name)': \(Sandbox.reason(for: SystemError.tooLarge, limit: Sandbox.largestScript))",
                cause: .script)
        }
        do {
            return try DecodedText(bytes: bytes)
        } catch {
            throw EngineError("'\(name)' is not a Shape script: \(error.message)", cause: .script)
        }
    }
}
