import ShapeEditing
import ShapeEngine
import ShapeInterpreter
import ShapeJSON
import ShapeLibrary
import ShapeStrings
import ShapeSystem
import Synchronization

private let scenesLoaded: Atomic<Int> = Atomic(0)

extension Request {
    func load() throws -> Response {
        let tab: Tab = tab
        var source: ScriptText = try source()
        source.options.isInterrupted = tab.loading.isInterrupted
        return try reportingProblems {
            try tab.loading.run {
                tab.inputs.update { $0 = source.options.dependencies }
                let scene: Tab.Scene = Tab.Scene(
                    id: scenesLoaded.add(1, ordering: .relaxed).newValue, source: source, script: try source.load())
                tab.keep(scene)
                return Response(["scene": try describe(scene), "problems": .array([])])
            }
        } otherwise: {
            Response(["scene": .null, "problems": $0])
        }
    }

    private func describe(_ scene: Tab.Scene) throws -> JSONValue {
        let script: LoadedScript = scene.script
        let markers: [JSONValue] = script.header.markers.map {
            .object(["name": .string($0.name), "time": .number($0.time)])
        }
        return .object([
            "id": .count(scene.id), "pixelsPerUnit": .number(script.pixelsPerUnit), "width": .number(script.width),
            "height": .number(script.height),
            "duration": .number(script.duration), "fps": .number(script.fps), "frames": .count(script.frameCount),
            "loops": .boolean(script.loops), "markers": .array(markers),
            "parameters": .array(script.parameters.map(describe)), "command": .string(try renderLine(for: script)),
        ])
    }

    private func describe(_ parameter: ParameterDescription) -> JSONValue {
        let range: JSONValue? = parameter.range.map {
            .object(["low": .number($0.low), "high": .number($0.high), "isClosed": .boolean($0.isClosed)])
        }
        return .object([
            "name": .string(parameter.name), "type": .string(parameter.type), "help": .string(parameter.help),
            "default": .string(parameter.defaultValue), "value": .string(parameter.value), "range": range ?? .null,
            "choices": parameter.choices.map { .array($0.map { .string($0) }) } ?? .null,
            "isChanged": .boolean(parameter.isChanged),
        ])
    }

    /// For the folder in which the studio was started.
    private func renderLine(for script: LoadedScript) throws -> String {
        let name: String = try string("path")
        let isAtRoot: Bool = (try? FileSystem.realPath(".")) == folder.root
        let path: String = isAtRoot ? (name.hasPrefix("-") ? "./" + name : name) : FilePath.join(folder.root, name)
        let values: [String] = script.parameters.filter(\.isChanged).flatMap {
            ["-D", "\($0.name)=\(script.options.parameters[$0.name] ?? $0.value)"]
        }
        let imported: [String] = script.importedNames.flatMap { (name: String) in
            script.options.parameters[name].map { ["-D", "\(name)=\($0)"] } ?? []
        }
        let root: [String] = isAtRoot ? [] : ["--root", folder.root]
        return (["shape", "render", path] + values + imported + root + studio.settings.flags).map(\.asShellWord).joined(
            separator: " ")
    }
}
