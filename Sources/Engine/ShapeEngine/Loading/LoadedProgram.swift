import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// A script and its imports, analysed, with the files that they may read.
struct LoadedProgram: Sendable {
    let program: Program
    let sources: SourceMap
    let files: ScriptFiles

    init(source: String, name: String, folder: String, options: LoadedScript.Options, givesValue: Bool)
        throws(EngineError)
    {
        let sandbox: Sandbox = try LoadedProgram.sandbox(root: options.root, folder: folder)
        var loader: ModuleLoader = ModuleLoader(sandbox: sandbox, dependencies: options.dependencies)
        do {
            try loader.load(source, name: name, folder: folder, path: try? FileSystem.realPath(name))
        } catch {
            throw EngineError(error.all, in: loader.sources)
        }
        let builtins: BuiltinTable = Library.table
        var program: Program = Program(modules: loader.modules, builtins: builtins, givesValue: givesValue)
        let declared: [String] = program.parameterNames
        for (parameter, text) in options.parameters.sorted(by: { $0.key < $1.key }) {
            guard declared.contains(parameter) || options.ignoresUnknownParameters else {
                throw EngineError(
                    "'\(name)' has no parameter '\(parameter)'",
                    hint: declared.isEmpty
                        ? "it declares none" : Spelling.choices(for: parameter, among: declared),
                    cause: .options)
            }
            program.override(parameter, with: text, builtins: builtins, sources: &loader.sources)
        }
        self.program = program
        sources = loader.sources
        files = ScriptFiles(sandbox: sandbox, folders: loader.folders, dependencies: options.dependencies)
    }

    private static func sandbox(root: String?, folder: String) throws(EngineError) -> Sandbox {
        var chosen: String = root ?? folder
        if root == nil, let current = try? FileSystem.realPath("."), let own = try? FileSystem.realPath(folder),
            FilePath.isInside(own, folder: current)
        {
            chosen = current
        }
        do {
            return try Sandbox(root: chosen)
        } catch {
            throw EngineError(
                "cannot use '\(chosen)' as the root folder: \(error)", cause: root == nil ? .system : .options)
        }
    }
}
