import ShapeEditing
import ShapeEngine
import ShapeInterpreter
import ShapeJSON
import ShapeLibrary
import ShapeScene
import ShapeStrings
import ShapeSyntax

extension Command {
    static var info: Command {
        Command(
            name: "info", operands: ["SCRIPT"], summary: "Shows a scene's size, timeline, markers and parameters.",
            flags: [.json, .fps, .duration] + Flag.evaluation,
            examples: ["shape info rings.shape", "shape info rings.shape --json | jq .frames"]
        ) { (arguments: Arguments, console: Console) in
            let script: LoadedScript = try arguments.loadScript(options: arguments.scriptOptions(console: console))
            try console.output(arguments.has(.json) ? script.json.text : script.summary)
            return .done
        }
    }
}

extension LoadedScript {

    fileprivate var summary: String {
        var lines: [String] = [
            "width: \(width.source)", "height: \(height.source)", "duration: \(duration.source)", "fps: \(fps.source)",
            "frames: \(frameCount)", "loop: \(loops)",
        ]
        if unit != .px { lines.insert("unit: \(unit.rawValue)", at: 2) }
        if let title { lines.append("title: \(title)") }
        if !header.markers.isEmpty { lines += ["markers:"] + header.markers.map { "  \($0.name) = \($0.time.source)" } }
        lines.append(parameters.isEmpty ? "params: none" : "params:")
        for parameter in parameters { lines.append("  " + parameter.listing) }
        if !importedNames.isEmpty { lines.append("params of imports: " + importedNames.joined(separator: ", ")) }
        return lines.map(\.onOneLine).joined(separator: "\n")
    }

    fileprivate var json: JSONValue {
        let described: [JSONValue] = parameters.map { (parameter: ParameterDescription) in
            func typed(_ text: String) -> JSONValue {
                parameter.type == "number"
                    ? .number(Double(text)) : parameter.type == "boolean" ? .boolean(text == "true") : .string(text)
            }
            return .object([
                "name": .string(parameter.name), "type": .string(parameter.type),
                "default": typed(parameter.defaultValue), "value": typed(parameter.value),
                "allowed": .string(parameter.allowed), "help": .string(parameter.help),
            ])
        }
        return .object([
            "width": .number(width), "height": .number(height), "duration": .number(duration), "fps": .number(fps),
            "frames": .count(frameCount),
            "loop": .boolean(loops), "title": .string(title), "params": .array(described),
            "markers": .array(header.markers.map { .object(["name": .string($0.name), "time": .number($0.time)]) }),
            "unit": .string(unit.rawValue), "importedParams": .array(importedNames.map { .string($0) }),
        ])
    }
}
