import ShapeInterpreter
import ShapeLibrary
import ShapeSyntax

/// A script and its imports, analysed, with the files that they may read.
struct LoadedProgram: Sendable {
    private(set) var program: Program
    private(set) var sources: SourceMap
    let files: ScriptFiles

    init(source: String, name: String, folder: String, options: LoadedScript.Options, givesValue: Bool)
        throws(EngineError)
    {
        let loader: ModuleLoader = try ModuleLoader(source: source, name: name, folder: folder, options: options)
        if let first = loader.failures.first { throw EngineError(first.all, in: loader.sources) }
        program = Program(modules: loader.modules, builtins: Library.table, givesValue: givesValue)
        sources = loader.sources
        files = ScriptFiles(
            sandbox: loader.sandbox, folders: loader.files.map { ($0.tree.file.base, $0.folder) },
            dependencies: options.dependencies)
        let declared: [String] = program.settableNames
        if !options.ignoresUnknownParameters,
            let unknown = options.parameters.keys.sorted().first(where: { !declared.contains($0) })
        {
            let imported: String? = declared.first { $0.hasSuffix("." + unknown) }
            throw EngineError(
                "'\(name)' has no parameter '\(unknown)'",
                hint: declared.isEmpty
                    ? "it declares none"
                    : imported.map { "an import has one, which is '\($0)'" }
                        ?? Spelling.choices(for: unknown, among: declared),
                cause: .options)
        }
        set(options.parameters.mapValues(ParameterSetting.init))
    }

    mutating func set(_ settings: [String: ParameterSetting]) {
        for (parameter, setting) in settings.sorted(by: { $0.key < $1.key }) {
            program.override(parameter, with: setting, builtins: Library.table, sources: &sources)
        }
    }
}
