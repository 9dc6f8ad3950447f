import ShapeAnalysis
import ShapeEngine
import ShapeLibrary
import ShapeSyntax

/// A script and its imports, with their names resolved, however broken they are. Nothing in it has run.
///
/// The script's own spans are offsets into its text. All that uses it needs a deep stack.
package final class AnalysedScript {
    package let source: ScriptText
    let catalog: Catalog
    let loader: ModuleLoader
    private(set) var analysis: Analysis
    /// By the index of a declaration, since finding them reads the whole block.
    var blockParameters: [Int: [FunctionSyntax.Parameter]?] = [:]

    /// With a `probe`, it notes what is in scope there, and passes over the rest.
    package init(_ source: ScriptText, catalog: Catalog, probe: UInt32? = nil) throws(EngineError) {
        guard source.text.utf8.count <= Sandbox.largestScript else {
            throw EngineError(
                "the script is larger than \(Sandbox.largestScript >> 20) MiB, which is the limit", cause: .script)
        }
        let loader: ModuleLoader = try ModuleLoader(
            source: source.text, name: source.name, folder: source.folder, options: source.options,
            focus: probe.map { [Span($0, $0)] })
        self.source = source
        self.catalog = catalog
        self.loader = loader
        analysis =
            probe.map { Analysis(loader.modules, vocabulary: catalog.table, probe: $0) }
            ?? Analysis(loader.modules, vocabulary: catalog.table)
    }

    /// Resolves the names in some spans, or in all, in place of those at the probe.
    func refocus(on spans: [Span]?) {
        analysis = Analysis(loader.modules(focus: spans), vocabulary: catalog.table, probe: nil)
        blockParameters = [:]
    }

    package var tree: SyntaxTree { loader.files[0].tree }
    package var files: [ModuleLoader.File] { loader.files }
    package var hasAllImports: Bool { loader.failures.count == files.count { !$0.tree.faults.isEmpty } }

    func file(holding span: Span) -> ModuleLoader.File { files.last { $0.tree.file.base <= span.start } ?? files[0] }

    func text(in span: Span) -> String { file(holding: span).tree.file.text(in: span) }

    /// Those around the start of a span, in whichever file, outermost first.
    func nodes(holding span: Span) -> [SyntaxNode] {
        let tree: SyntaxTree = file(holding: span).tree
        return tree.nodes(holdingToken: tree.tokenIndex(at: span.start))
    }

    /// What the analysis finds wrong. In a broken file, it leaves out what may only follow from the syntax errors.
    package var diagnostics: [SourceDiagnostic] {
        let failures: [Fault] = loader.failures.flatMap(\.all)
        let errors: [Fault] = failures + (failures.isEmpty ? analysis.faults : independentFaults)
        return Faults(errors).all.map { SourceDiagnostic($0, in: loader.sources) }
            + analysis.warnings.map { SourceDiagnostic($0, in: loader.sources, severity: .warning) }
    }

    private var independentFaults: [Fault] {
        // An import that fails could have declared any name.
        guard loader.failures.count == 1, !tree.faults.isEmpty, !analysis.faults.isEmpty else { return [] }
        let lines: [Span] = tree.faults.compactMap(\.span).map { tree.file.span(ofLine: tree.file.line(at: $0.start)) }
        var doubtful: Set<String> = []
        var end: UInt32 = 0
        for span in (lines + tree.allNodes.lazy.filter { $0.kind == .error }.map(\.span)).sorted(by: {
            $0.start < $1.start
        }) {
            let tokens: ArraySlice<Token> = tree.tokens[tree.tokenIndex(at: max(span.start, end))...]
            for token in tokens.prefix(while: { $0.span.start < span.end }) { doubtful.insert(text(in: token.span)) }
            end = max(end, span.end)
        }
        return analysis.faults.filter { (fault: Fault) in
            fault.span.map { !doubtful.contains(text(in: $0)) && !lines.contains(where: $0.overlaps) } ?? false
        }
    }
}
