import ShapeAnalysis
import ShapeSyntax

/// An analysed script with all that it imports. Threads share it, and each lowers it to nodes of its own.
package struct Program: Sendable {
    struct Override: Sendable {
        let setting: ParameterSetting
        /// Nil if the setting does not read as one.
        let expression: LoneExpression?
    }

    /// The script itself comes last.
    let modules: [Module]
    let analysis: Analysis
    private(set) var overrides: [String: Override] = [:]
    /// Whether the last expression is the script's value instead of an unused one.
    let givesValue: Bool

    package init(modules: [Module], builtins: BuiltinTable, givesValue: Bool) {
        self.modules = modules
        self.givesValue = givesValue
        analysis = Analysis(modules, vocabulary: builtins)
    }

    /// The script's own.
    package var statements: Block { modules.last?.statements ?? [] }
    package var warnings: [Fault] { analysis.warnings }
    package var parameterNames: [String] { modules.last?.parameterNames ?? [] }

    /// Those of the imports too, each after its file's name, as in `theme.dark`.
    package var settableNames: [String] {
        parameterNames
            + modules.dropLast().flatMap { (module: Module) in module.parameterNames.map { "\(module.name).\($0)" } }
    }

    package mutating func override(
        _ parameter: String, with setting: ParameterSetting, builtins: BuiltinTable, sources: inout SourceMap
    ) {
        // The parentheses let a point be written as 3,4.
        let file: SourceFile? = setting.source.map { sources.add(name: "-D \(parameter)", text: "(\($0))") }
        overrides[parameter] = Override(
            setting: setting, expression: file.flatMap { LoneExpression($0, vocabulary: builtins) })
    }
}
