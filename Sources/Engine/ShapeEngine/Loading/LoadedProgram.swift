import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax

/// A script and its imports, analysed, with the files that they may read.
struct LoadedProgram: Sendable {
    let program: Program
    let sources: SourceMap
    let files: ScriptFiles

    init(source: String, name: String, folder: String, options: LoadedScript.Options, givesValue: Bool)
        throws(EngineError)
    {
        var loader: ModuleLoader = try ModuleLoader(source: source, name: name, folder: folder, options: options)
        if let first = loader.failures.first { throw EngineError(first.all, in: loader.sources) }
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
        files = ScriptFiles(
            sandbox: loader.sandbox, folders: loader.files.map { ($0.tree.file.base, $0.folder) },
            dependencies: options.dependencies)
    }
}
