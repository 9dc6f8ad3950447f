import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeLibrary
import ShapeSyntax

/// Handles one editor's messages in order, on one thread with a deep stack.
final class Session {
    enum Stage {
        case new, running, shutDown
    }

    /// In bytes. Checking one of these would hold up the typing, so it waits for a pause.
    static let longScripts: ClosedRange<Int> = (16 << 10)...Sandbox.largestScript
    /// In milliseconds.
    private static let pause: Int = 40
    /// Editors ask for completions right behind an edit. Waiting so many milliseconds lets that go first.
    private static let grace: Int = 3

    private(set) var stage: Stage = .new
    let documents: Documents = Documents()
    let checker: Checker
    /// What the editor can show.
    private(set) var client: DataValue = .null
    private let connection: Connection
    private let version: String

    init(_ connection: Connection, checker: Checker, version: String) {
        self.connection = connection
        self.checker = checker
        self.version = version
    }

    func run() {
        while let message = connection.next() {
            if let id = message.id {
                connection.respond(to: id, with: outcome(of: message, id: id))
            } else {
                notice(message)
            }
            if stage == .running { checkWhileIdle() }
        }
    }

    /// Requests and newer edits go first. A long script gets its syntax errors at once, and the rest after a pause in
    /// the typing.
    private func checkWhileIdle() {
        while connection.staysIdle(milliseconds: 0), let document = documents.open.values.first(where: \.needsChecking)
        {
            if Session.longScripts.contains(document.text.utf8.count) {
                guard connection.staysIdle(milliseconds: Session.grace) else { return }
                if document.needsParsing { checkSyntax(of: document) }
                guard connection.staysIdle(milliseconds: Session.pause) else { return }
            }
            check(document)
        }
    }

    private func checkSyntax(of document: Document) {
        var sources: SourceMap = SourceMap()
        let faults: [Fault] = Faults(Parser.parse(sources.add(name: document.path, text: document.text)).faults).all
        var report: Report = documents.emptyReport(for: document)
        report.diagnostics = faults.map { SourceDiagnostic($0, in: sources) }
        if document.hadSyntaxErrors || !faults.isEmpty { checker.publish(report, thenRun: nil) }
        (document.needsParsing, document.hadSyntaxErrors) = (false, !faults.isEmpty)
    }

    private func outcome(of message: Incoming, id: DataValue) -> Result<JSONValue, RequestError> {
        let cancelled: RequestError = RequestError(.requestCancelled, "the request was cancelled")
        guard !connection.isCancelled(id) else { return .failure(cancelled) }
        do {
            let result: JSONValue = try answer(
                Request(message.parameters) { [connection] in connection.isCancelled(id) }, to: message.method)
            return connection.isCancelled(id) && message.method.hasPrefix("textDocument/")
                ? .failure(cancelled) : .success(result)
        } catch {
            let reason: String = (error as? EngineError)?.diagnostics.first?.message ?? "\(error)"
            return .failure(error as? RequestError ?? RequestError(.requestFailed, reason))
        }
    }

    private func answer(_ request: Request, to method: String) throws -> JSONValue {
        switch (stage, method) {
        case (.new, "initialize"): return initialize(request.parameters)
        case (.new, _): throw RequestError(.serverNotInitialized, "the first request must be 'initialize'")
        case (.shutDown, _): throw RequestError(.invalidRequest, "the server has shut down")
        case (.running, "initialize"): throw RequestError(.invalidRequest, "the server is initialized already")
        case (.running, "shutdown"):
            stage = .shutDown
            checker.end()
            return .null
        case (.running, _):
            guard let feature = Feature.all.first(where: { "textDocument/" + $0.method == method }) else {
                throw RequestError(.methodNotFound, "there is no method \(String(method.prefix(200)).source)")
            }
            return try feature.answer(self)(documents.document(request.parameters["textDocument"]), request)
        }
    }

    private func initialize(_ parameters: DataValue) -> JSONValue {
        stage = .running
        client = parameters["capabilities"]
        documents.changeFolders(
            adding: parameters["workspaceFolders"].items.map { $0["uri"] } + [parameters["rootUri"]], removing: [])
        let folders: JSONValue = .object(["supported": .boolean(true), "changeNotifications": .boolean(true)])
        let basics: [(String, JSONValue?)] = [
            ("positionEncoding", .string("utf-16")),
            // Whole texts, so that after a lost message the next edit puts the server right again.
            ("textDocumentSync", .object(["openClose": .boolean(true), "change": .count(1), "save": .boolean(true)])),
            ("workspace", .object(["workspaceFolders": folders])),
        ]
        return .object([
            "capabilities": .object(
                JSONValue.Fields(basics + Feature.all.compactMap(\.capability).map { ($0.name, $0.options) })),
            "serverInfo": .object(["name": .string("shape"), "version": .string(version)]),
        ])
    }

    private func notice(_ message: Incoming) {
        guard stage == .running else { return }
        let parameters: DataValue = message.parameters
        do throws(RequestError) {
            switch message.method {
            case "initialized": watchFiles()
            case "textDocument/didOpen": try documents.add(parameters["textDocument"])
            case "textDocument/didChange":
                try documents.change(parameters["textDocument"], by: parameters["contentChanges"].items)
            case "textDocument/didClose": close(try documents.document(parameters["textDocument"]))
            case "textDocument/didSave", "workspace/didChangeWatchedFiles": documents.forgetAnalyses()
            case "workspace/didChangeWorkspaceFolders":
                let uris: (String) -> [DataValue] = { parameters["event"][$0].items.map { $0["uri"] } }
                documents.changeFolders(adding: uris("added"), removing: uris("removed"))
            default: break
            }
        } catch {
            connection.send(
                "window/logMessage", ["type": .count(1), "message": .string("\(message.method): \(error.message)")])
        }
        for document in documents.open.values where document.needsChecking { checker.stopRun(of: document.uri) }
    }

    private func watchFiles() {
        guard client["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"].isTrue else { return }
        let watcher: JSONValue = .object(["globPattern": .string("**/*.{shape,csv,tsv,json,svg}")])
        let registration: JSONValue = .object([
            "id": .string("files"), "method": .string("workspace/didChangeWatchedFiles"),
            "registerOptions": .object(["watchers": .array([watcher])]),
        ])
        connection.send("client/registerCapability", ["registrations": .array([registration])], id: .string("files"))
    }

    private func close(_ document: Document) {
        checker.forget(document.uri)
        documents.remove(document)
        connection.send("textDocument/publishDiagnostics", ["uri": .string(document.uri), "diagnostics": .array([])])
    }

    func check(_ document: Document) {
        document.needsChecking = false
        document.outdated = nil
        var report: Report = documents.emptyReport(for: document)
        do {
            let script: AnalysedScript = try documents.analysis(of: document).script
            report.diagnostics = script.diagnostics
            for file in script.files {
                report.entries[file.tree.file.name] = file.entry.map {
                    SourceDiagnostic.Location(script.tree.file.location(of: $0))
                }
            }
            checker.publish(report, thenRun: script.hasAllImports && script.tree.faults.isEmpty ? script.source : nil)
        } catch {
            report.diagnostics = error.diagnostics
            checker.publish(report, thenRun: nil)
        }
    }
}
