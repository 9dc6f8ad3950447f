import ShapeData
import ShapeEngine
import ShapeJSON
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// Serves the studio's page, and carries out its requests.
package final class Studio: Sendable {
    package struct Settings: Sendable {
        /// A script or a folder.
        package let path: String
        package let options: LoadedScript.Options
        /// Where a script that is given starts, paused.
        package let time: Double?
        /// The flags that `shape render` needs to draw the same, besides `-D`.
        package let flags: [String]

        package init(path: String, options: LoadedScript.Options, time: Double?, flags: [String]) {
            self.path = path
            self.options = options
            self.time = time
            self.flags = flags
        }
    }

    private static let largestRequest: Int = 40 << 20

    let settings: Settings
    let folder: ScriptFolder
    /// The script to open, and the folder of the gallery, from the root.
    let start: (script: String?, gallery: String)
    let tabs: Tabs = Tabs()
    private let gate: Gate = Gate()
    private let page: PageFiles

    package init(_ settings: Settings) throws(EngineError) {
        let path: String = settings.path
        let isFolder: Bool = FileStatus(path)?.kind == .folder
        guard isFolder || FileStatus(path) == nil || FilePath.extension(of: path) == "shape" else {
            throw EngineError("'\(path)' is neither a .shape file nor a folder", cause: .options)
        }
        if !isFolder, FileStatus(path) == nil { _ = try LoadedScript.read(path) }
        let written: String = isFolder ? path : FilePath.folder(of: path)
        let home: String = (try? FileSystem.realPath(written)) ?? written
        let root: String = try ModuleLoader.sandbox(root: settings.options.root, folder: home).root
        guard [home, isFolder ? home : path].allSatisfy({ FilePath.isInside(FileSystem.futurePath($0), folder: root) })
        else {
            throw EngineError(
                "'\(path)' is outside the root folder", hint: "name a folder that holds it with --root", cause: .options
            )
        }
        self.settings = settings
        folder = ScriptFolder(root: root)
        let gallery: String = folder.name(of: home)
        start = (isFolder ? nil : FilePath.join(gallery.isEmpty ? "." : gallery, FilePath.name(of: path)), gallery)
        page = try PageFiles()
    }

    /// Gives its URL. It serves until the process ends.
    package func listen(port: Int) throws(EngineError) -> String {
        let server: HTTPServer = HTTPServer { [self] (exchange: Exchange) in answer(exchange).send(in: exchange) }
        return "http://127.0.0.1:\(try server.start(port: port))/\(gate.secret)/"
    }

    private func answer(_ exchange: Exchange) -> Response {
        do {
            let path: String = try gate.admit(exchange)
            let parts: [String] = FilePath.components(of: path)
            switch exchange.method {
            case "POST": return try perform(path, in: exchange)
            case "GET" where parts.count == 3 && parts[0] == "download":
                guard let file = tabs[parts[1]].export.update({ $0.file }) else {
                    throw Refusal(.missing, "nothing has been exported")
                }
                return try file.download()
            case "GET": return try page.response(for: path)
            default: throw Refusal(.bad, "the studio takes only GET and POST")
            }
        } catch let error as EngineError {
            let message: String = error.diagnostics.map(\.message).joined(separator: "\n")
            return error.cause == .interruption
                ? Response(["isInterrupted": .boolean(true)]) : Response(Refusal(.failed, message))
        } catch {
            return Response(error as? Refusal ?? Refusal(.failed, "\(error)"))
        }
    }

    private func perform(_ name: String, in exchange: Exchange) throws -> Response {
        guard let operation = Operation(rawValue: name) else { throw Refusal(.missing, "there is no such operation") }
        let body: [UInt8] = try exchange.body(limit: Studio.largestRequest)
        guard let fields = try? JSON.parse(body, memoryLimit: 4 * Studio.largestRequest) else {
            throw Refusal(.bad, "the request is not JSON, or holds half of a surrogate pair")
        }
        return try operation.perform(Request(fields, to: self))
    }
}
