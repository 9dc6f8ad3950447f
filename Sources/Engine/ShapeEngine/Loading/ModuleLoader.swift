import ShapeAnalysis
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Parses a script and follows its imports, reading each file once. It goes on after errors, for the sake of editors.
package struct ModuleLoader {
    package struct File: Sendable {
        package let tree: SyntaxTree
        package let folder: String
        /// With no links. Nil for a script that is no file.
        package let path: String?
        /// The script's own `import` that led here.
        package let entry: Span?
    }

    private struct Open {
        let path: String?
        let name: String
        /// The `import` that is being followed out of this file.
        var statement: Span?
    }

    package var sources: SourceMap = SourceMap()
    /// Each after those that it imports.
    package private(set) var modules: [Module] = []
    /// The script itself comes first.
    package private(set) var files: [File] = []
    /// Of each file that does not parse, and of each import that cannot be followed.
    package private(set) var failures: [Faults] = []
    package let sandbox: Sandbox
    private let options: LoadedScript.Options
    private let focus: [Span]?
    private var indexes: [String: Int] = [:]
    /// In the order of the modules.
    private var trees: [SyntaxTree] = []
    private var chain: [Open] = []
    private var bytes: Int = 0

    /// It throws only if there is no root folder. The `focus` is as for `Module`.
    package init(source: String, name: String, folder: String, options: LoadedScript.Options, focus: [Span]? = nil)
        throws(EngineError)
    {
        self.focus = focus
        sandbox = try ModuleLoader.sandbox(root: options.root, folder: folder)
        self.options = options
        let isUnsaved: Bool = options.unsavedFiles[name] != nil
        load(source, name: name, folder: folder, path: isUnsaved ? name : try? FileSystem.realPath(name))
    }

    /// As they would be with another focus.
    package func modules(focus: [Span]?) -> [Module] {
        zip(modules, trees).map { (loaded: Module, tree: SyntaxTree) in
            var module: Module = Module(tree, focus: focus)
            module.imports = loaded.imports
            return module
        }
    }

    private mutating func load(_ text: String, name: String, folder: String, path: String?) {
        let tree: SyntaxTree = Parser.parse(sources.add(name: name, text: text))
        files.append(File(tree: tree, folder: folder, path: path, entry: chain.first?.statement))
        bytes += tree.file.bytes.count
        if !tree.faults.isEmpty { failures.append(Faults(tree.faults)) }
        var module: Module = Module(tree, focus: focus)
        module.name = FilePath.stem(of: name)
        chain.append(Open(path: path, name: name))
        for statement in module.statements where failures.count < Faults.most {
            guard case .import(let written, _) = statement.kind else { continue }
            chain[chain.count - 1].statement = statement.span
            do throws(Fault) {
                module.imports[written] = try follow(written, from: folder)
            } catch {
                failures.append(
                    Faults([Fault(error.message, at: statement.span, hint: error.hint, notes: error.notes)]))
            }
        }
        chain.removeLast()
        modules.append(module)
        trees.append(tree)
    }

    private mutating func follow(_ written: String, from folder: String) throws(Fault) -> Int {
        let name: String = FilePath.join(folder, written)
        options.dependencies.add(name)
        let path: String =
            if let new = neverSavedPath(of: name) { new } else { try sandbox.resolve(written, from: folder) }
        if let known = indexes[path] { return known }
        load(try read(path, written: written), name: name, folder: FilePath.folder(of: name), path: path)
        indexes[path] = modules.count - 1
        return modules.count - 1
    }

    private func neverSavedPath(of name: String) -> String? {
        guard !options.unsavedFiles.isEmpty, FileStatus(name) == nil else { return nil }
        let path: String = FileSystem.futurePath(name)
        return options.unsavedFiles[path] == nil ? nil : path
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
        let content: [UInt8] =
            if let text = options.unsavedFiles[path] { Array(text.utf8) } else {
                try sandbox.read(path, named: written, limit: Sandbox.largestScript)
            }
        guard bytes + content.count <= Sandbox.largestScript else {
            throw Fault(
                "the script and its imports are larger than \(Sandbox.largestScript >> 20) MiB, which is the limit")
        }
        if let text = options.unsavedFiles[path] { return text }
        do {
            return try DecodedText(bytes: content).text
        } catch {
            throw Fault("\(written.source) is not a Shape script: \(error.message)")
        }
    }

    /// Without a `root`, it is the current folder if that holds the script's, and otherwise the script's own.
    package static func sandbox(root: String?, folder: String) throws(EngineError) -> Sandbox {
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
