import ShapeAnalysis
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Parses a script and follows its imports, reading each file once.
struct ModuleLoader {
    private struct Open {
        let path: String?
        let name: String
        /// The `import` that is being followed out of this file.
        var statement: Span?
    }

    var sources: SourceMap = SourceMap()
    /// Each after those that it imports.
    private(set) var modules: [Module] = []
    private(set) var folders: [(base: UInt32, folder: String)] = []
    private let sandbox: Sandbox
    private let dependencies: Dependencies
    private var indexes: [String: Int] = [:]
    private var chain: [Open] = []
    private var bytes: Int = 0

    init(sandbox: Sandbox, dependencies: Dependencies) {
        self.sandbox = sandbox
        self.dependencies = dependencies
    }

    /// `path` is the file's real path, if it has one.
    mutating func load(_ text: String, name: String, folder: String, path: String?) throws(Faults) {
        let file: SourceFile = sources.add(name: name, text: text)
        folders.append((file.base, folder))
        bytes += file.bytes.count
        let tree: SyntaxTree = Parser.parse(file)
        guard tree.faults.isEmpty else { throw Faults(tree.faults) }
        var module: Module = Module(tree)
        chain.append(Open(path: path, name: name))
        for statement in module.statements {
            guard case .import(let written, _) = statement.kind else { continue }
            chain[chain.count - 1].statement = statement.span
            module.imports[written] = try follow(written, from: folder, at: statement.span)
        }
        chain.removeLast()
        modules.append(module)
    }

    private mutating func follow(_ written: String, from folder: String, at span: Span) throws(Faults) -> Int {
        let name: String = FilePath.join(folder, written)
        let (path, text): (String, String)
        dependencies.add(name)
        do throws(Fault) {
            path = try sandbox.resolve(written, from: folder)
            if let known = indexes[path] { return known }
            text = try read(path, written: written)
        } catch {
            throw Faults([Fault(error.message, at: span, hint: error.hint, notes: error.notes)])
        }
        try load(text, name: name, folder: FilePath.folder(of: name), path: path)
        indexes[path] = modules.count - 1
        return modules.count - 1
    }

    private func read(_ path: String, written: String) throws(Fault) -> String {
        if let first = chain.firstIndex(where: { $0.path == path }) {
            let cycle: ArraySlice<Open> = chain[first...]
            throw Fault(
                "these imports form a cycle: \((cycle.map(\.name) + [chain[first].name]).joined(separator: " → "))",
                hint: "move what the files share into another file",
                notes: cycle.dropLast().compactMap {
                    $0.statement.map { Fault.Note("the cycle passes through here", at: $0) }
                })
        }
        guard chain.count < Parser.deepestNesting else {
            throw Fault("imports are nested more than \(Parser.deepestNesting) deep, which is the limit")
        }
        let content: [UInt8] = try sandbox.read(path, named: written, limit: Sandbox.largestScript)
        guard bytes + content.count <= Sandbox.largestScript else {
            throw Fault(
                "the script and its imports are larger than \(Sandbox.largestScript >> 20) MiB, which is the limit")
        }
        do {
            return try DecodedText(bytes: content).text
        } catch {
            throw Fault("\(written.source) is not a Shape script: \(error.message)")
        }
    }
}
