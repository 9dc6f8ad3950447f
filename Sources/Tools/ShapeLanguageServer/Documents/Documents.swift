import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// A text that the editor has open.
final class Document {
    let uri: String
    /// With no links. It is the URI for a text that is no file.
    let path: String
    var version: Int?
    /// With `\n` line ends.
    fileprivate(set) var text: String = ""
    var usesReturns: Bool = false
    /// Nil after an edit of it or of an import.
    fileprivate(set) var analysed: (script: AnalysedScript, positions: Positions)?
    /// Freeing a long script's analysis takes milliseconds, so that waits for the next check.
    var outdated: AnalysedScript?
    /// Whether the editor has yet to hear its diagnostics.
    var needsChecking: Bool = true
    /// For a long one, whose syntax is checked first.
    var needsParsing: Bool = true
    var hadSyntaxErrors: Bool = false

    fileprivate init(uri: String, path: String) {
        self.uri = uri
        self.path = path
    }
}

/// The editor's texts and folders, and the names that it has for them.
final class Documents {
    let catalog: Catalog = Catalog()
    private(set) var workspace: Workspace = Workspace()
    /// By the path as it is written, links and all, since editors escape one URI in several ways.
    private(set) var open: [String: Document] = [:]
    /// By real path, each folder as the editor knows it.
    private var folders: [String: String] = [:]

    func document(_ identifier: DataValue) throws(RequestError) -> Document {
        guard let document = open[try path(of: identifier)] else {
            throw RequestError(.invalidParams, "the document is not open")
        }
        return document
    }

    func analysis(of document: Document) throws(EngineError) -> (script: AnalysedScript, positions: Positions) {
        if let known = document.analysed { return known }
        let script: AnalysedScript = try AnalysedScript(source(of: document), catalog: catalog)
        let made: (AnalysedScript, Positions) = (script, Positions(script.tree.file))
        document.analysed = made
        return made
    }

    func source(of document: Document) -> ScriptText {
        workspace.script(document.text, at: document.path)
    }

    func emptyReport(for document: Document) -> Report {
        Report(uri: document.uri, path: document.path, version: document.version, uriOfFile: uriMaker)
    }

    /// A file as the editor would name it.
    var uriMaker: @Sendable (String) -> String {
        let (uris, folders): ([String: String], [String: String]) = (
            Dictionary(open.values.map { ($0.path, $0.uri) }, uniquingKeysWith: min), folders
        )
        return { (name: String) in
            let path: String = FilePath.isAbsolute(name) ? FileSystem.futurePath(name) : name
            if let known = uris[path] { return known }
            guard let (real, given) = folders.first(where: { FilePath.isInside(path, folder: $0.key) }) else {
                return FileURI.uri(of: path)
            }
            return FileURI.uri(
                of: FilePath.components(of: path).dropFirst(FilePath.components(of: real).count).reduce(
                    given, FilePath.join))
        }
    }

    func changeFolders(adding added: [DataValue], removing removed: [DataValue]) {
        for path in removed.compactMap(\.string).compactMap(FileURI.path) { folders[FileSystem.futurePath(path)] = nil }
        for path in added.compactMap(\.string).compactMap(FileURI.path) { folders[FileSystem.futurePath(path)] = path }
        workspace.roots = folders.keys.sorted()
        forgetAnalyses()
    }

    func add(_ item: DataValue) throws(RequestError) {
        guard let uri = item["uri"].string, let text = item["text"].string else {
            throw RequestError(.invalidParams, "a document needs a uri and a text")
        }
        let document: Document = Document(uri: uri, path: FileURI.path(of: uri).map(FileSystem.futurePath) ?? uri)
        open[try path(of: item)] = document
        document.version = item["version"].number.flatMap { Int(exactly: $0) }
        set(text, of: document)
        forgetAnalyses()
    }

    func change(_ identifier: DataValue, by changes: [DataValue]) throws(RequestError) {
        let document: Document = try document(identifier)
        document.version = identifier["version"].number.flatMap { Int(exactly: $0) }
        document.needsParsing = true
        defer {
            workspace.texts[document.path] = document.text
            // An import that failed may be of this very file.
            forgetAnalyses { !$0.hasAllImports || $0.files.contains { $0.path == document.path } }
        }
        for change in changes {
            guard let text = change["text"].string else { throw RequestError(.invalidParams, "a change needs a text") }
            guard change["range"] != .null else {
                set(text, of: document)
                continue
            }
            let positions: Positions = Positions(SourceFile(name: "", text: document.text))
            let start: UInt32 = positions.offset(at: try Position(change["range"]["start"]))
            let end: UInt32 = positions.offset(at: try Position(change["range"]["end"]))
            document.text = positions.file.text(applying: [
                TextEdit(Span(start, max(start, end)), text.withPlainLineEnds)
            ])
        }
    }

    func remove(_ document: Document) {
        open = open.filter { $0.value !== document }
        workspace.texts[document.path] = open.values.first { $0.path == document.path }?.text
        forgetAnalyses()
    }

    func forgetAnalyses(where isStale: (AnalysedScript) -> Bool = { _ in true }) {
        for document in open.values where document.analysed.map({ isStale($0.script) }) ?? true {
            document.outdated = document.analysed?.script ?? document.outdated
            document.analysed = nil
            document.needsChecking = true
        }
    }

    private func set(_ text: String, of document: Document) {
        document.usesReturns = text.utf8.contains(UInt8(ascii: "\r"))
        document.text = document.usesReturns ? text.withPlainLineEnds : text
        workspace.texts[document.path] = document.text
    }

    private func path(of identifier: DataValue) throws(RequestError) -> String {
        guard let uri = identifier["uri"].string else {
            throw RequestError(.invalidParams, "the request names no document")
        }
        return FileURI.path(of: uri) ?? uri
    }
}
