import ShapeData
import ShapeEditing
import ShapeEngine
import ShapeJSON
import ShapeLibrary
import ShapeSyntax
import ShapeSystem

/// The fields that the page has posted, checked as they are read.
struct Request {
    let fields: DataValue
    let studio: Studio

    init(_ fields: DataValue, to studio: Studio) {
        self.fields = fields
        self.studio = studio
    }

    var tabName: String { String((fields["tab"].string ?? "").prefix(64)) }
    var tab: Tab { studio.tabs[tabName] }
    var folder: ScriptFolder { studio.folder }

    func string(_ name: String) throws(Refusal) -> String {
        guard let text = fields[name].string else { throw Refusal(.bad, "'\(name)' must be a string") }
        return text
    }

    func number(_ name: String, in range: ClosedRange<Double> = -1e15...1e15) throws(Refusal) -> Double {
        guard let number = fields[name].number, range.contains(number) else {
            throw Refusal(.bad, "'\(name)' must be a number in \(range)")
        }
        return number
    }

    func count(_ name: String, in range: ClosedRange<Int>) throws(Refusal) -> Int {
        guard let count = fields[name].count, range.contains(count) else {
            throw Refusal(.bad, "'\(name)' must be a whole number in \(range)")
        }
        return count
    }

    func strings(_ name: String) -> [String: String] {
        guard case .record(let entries) = fields[name] else { return [:] }
        return entries.reduce(into: [:]) { $0[$1.name] = $1.value.string }
    }

    func scene() throws(Refusal) -> Tab.Scene { try tab.scene(id: fields["scene"].count) }

    /// The script at `path`, as the editor holds it and its imports.
    func source() throws -> ScriptText {
        let name: String = try string("path")
        let path: String = try folder.resolve(name)
        var options: LoadedScript.Options = studio.settings.options
        options.root = folder.root
        options.parameters = strings("values")
        options.ignoresUnknownParameters = true
        options.dependencies = Dependencies()
        options.remark = nil
        options.progress = { _, _ in }
        for (other, text) in strings("texts") {
            guard text.utf8.count <= Sandbox.largestScript else {
                throw Refusal(
                    .failed, "'\(other)' is larger than \(Sandbox.largestScript >> 20) MiB, which is the limit")
            }
            options.unsavedFiles[try folder.resolve(other)] = text
        }
        guard let text = try options.unsavedFiles[path] ?? folder.read(path)?.text else {
            throw Refusal(.missing, "there is no script '\(name)'")
        }
        // As for `shape render`, a linked script's paths start from the link.
        return ScriptText(
            text, name: path, folder: FilePath.folder(of: FilePath.join(folder.root, name)), options: options)
    }

    /// A script's errors are an answer, and not a failure of the request.
    func reportingProblems(_ body: () throws -> Response, otherwise answer: (JSONValue) -> Response) throws -> Response
    {
        do {
            return try body()
        } catch let error as EngineError where error.cause != .interruption {
            return answer(problems(error.diagnostics))
        }
    }
}
