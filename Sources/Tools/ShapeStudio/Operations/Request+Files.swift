import ShapeData
import ShapeEngine
import ShapeExport
import ShapeJSON
import ShapeLibrary
import ShapeSystem

extension Request {
    /// The page then asks again, so a watch that nobody waits for does not last.
    private static let longestWatch: Double = 20

    func start() -> Response {
        let parameters: [(String, JSONValue?)] = studio.settings.options.parameters.map { ($0.key, .string($0.value)) }
        return Response([
            "script": .string(studio.start.script), "folder": .string(studio.start.gallery),
            "title": .string(FilePath.name(of: FilePath.join(folder.root, studio.start.gallery))),
            "time": .number(studio.settings.time), "values": .object(JSONValue.Fields(parameters)),
            "formats": .array(OutputFormat.allCases.map { .string($0.rawValue) }),
        ])
    }

    func close() -> Response {
        studio.tabs.close(tabName)
        return Response([:])
    }

    func list() -> Response {
        let (names, isWhole): ([String], Bool) = folder.scripts(in: studio.start.gallery)
        return Response(["paths": .array(names.map { .string($0) }), "isWhole": .boolean(isWhole)])
    }

    func read() throws -> Response {
        let path: String = try folder.resolve(string("path"))
        let file: (text: String, version: String)? = try folder.read(path)
        return Response([
            "path": .string(folder.name(of: path)), "text": .string(file?.text), "version": .string(file?.version),
        ])
    }

    func save() throws -> Response {
        let path: String = try folder.resolve(string("path"))
        return Response(["version": .string(try folder.save(string("text"), at: path, over: fields["version"].string))])
    }

    /// Waits until a file is at another version than the page has, or until something that the scene read has changed.
    func watch() throws -> Response {
        let tab: Tab = tab
        let files: [(name: String, path: String?, version: String?)] = fields["files"].items.prefix(256).map {
            let name: String = $0["path"].string ?? ""
            return (name, try? folder.resolve(name), $0["version"].string)
        }
        func statuses() -> [FileStatus?] { files.map { $0.path.flatMap { FileStatus($0) } } }
        return try tab.watching.run {
            let deadline: Double = monotonicSeconds() + Request.longestWatch
            var seen: [FileStatus?]?
            var (changed, hasNewInput): ([String], Bool) = ([], false)
            var nextLookAtInputs: Double = 0
            while changed.isEmpty, !hasNewInput, monotonicSeconds() < deadline, !tab.watching.isInterrupted() {
                pause(milliseconds: 10)
                if statuses() != seen {
                    seen = Request.settled(statuses, from: seen)
                    changed = files.filter { file in
                        file.path.map { (try? folder.version(at: $0)) != file.version } ?? false
                    }.map(\.name)
                }
                guard case let now = monotonicSeconds(), now >= nextLookAtInputs else { continue }
                hasNewInput = tab.inputs.update { (inputs: inout Dependencies?) in
                    guard inputs?.haveChanged == true else { return false }
                    inputs = nil
                    return true
                }
                // A scene may read thousands of files.
                nextLookAtInputs = now + 100 * (monotonicSeconds() - now)
            }
            return Response(["changed": .array(changed.map { .string($0) }), "hasNewInput": .boolean(hasNewInput)])
        }
    }

    /// An editor may save in steps, between which the file is missing or empty.
    private static func settled(_ statuses: () -> [FileStatus?], from old: [FileStatus?]?) -> [FileStatus?] {
        var latest: [FileStatus?] = statuses()
        for _ in 0..<50 {
            let earlier: [FileStatus?] = latest
            pause(milliseconds: 4)
            latest = statuses()
            let isHalfway: Bool = latest.indices.contains { latest[$0]?.size ?? 0 == 0 && latest[$0] != old?[$0] }
            if latest == earlier, !isHalfway { break }
        }
        return latest
    }
}
