import ShapeEngine
import ShapeGeometry
import ShapeJSON
import ShapeStrings

extension Command {
    static var pick: Command {
        Command(
            name: "pick", operands: ["SCRIPT", "X,Y"], summary: "Lists the shapes under a point, topmost first.",
            details:
                "Each line holds the shape's id, or - if it has none, and the place in the script that made it. The point is in the scene's own units.",
            flags: [.json] + Flag.evaluation, examples: ["shape pick progress-ring.shape 80,20 --time 1s"]
        ) { (arguments: Arguments, console: Console) in
            let point: Point = try Picking.point(arguments.operands[1])
            let script: LoadedScript = try arguments.loadScript(options: arguments.scriptOptions(console: console))
            let lines: [String] = try Picking.lines(
                in: script, at: point, time: arguments.time(in: script) ?? 0, asJSON: arguments.has(.json))
            if !lines.isEmpty { try console.output(lines.joined(separator: "\n")) }
            return .done
        }
    }
}

enum Picking {
    static func point(_ text: String) throws -> Point {
        let parts: [Double?] = text.split(separator: ",", omittingEmptySubsequences: false).map {
            let words: [Substring] = $0.split { " ()".contains($0) }
            return words.count == 1 ? Arguments.number(words[0]) : nil
        }
        guard parts.count == 2, let x = parts[0], let y = parts[1] else {
            throw EngineError(usage: "the point must be X,Y, such as 80,20, but is '\(text)'")
        }
        return Point(x, y)
    }

    static func lines(in script: LoadedScript, at point: Point, time: Double, asJSON: Bool) throws -> [String] {
        if asJSON { return [JSONValue.array(try script.pickInDetail(at: point, time: time).map(json)).text] }
        let hits: [(id: String?, location: SourceDiagnostic.Location)] = try script.withFrame(at: time) {
            try $0.pick(at: point)
        }
        return hits.map { "\($0.id ?? "-") \($0.location)".onOneLine }
    }

    private static func json(for shape: PickedShape) -> JSONValue {
        let calls: [JSONValue] = shape.calls.map {
            .object(["file": .string($0.file), "line": .count($0.line), "column": .count($0.column)])
        }
        let bounds: JSONValue = .object([
            "x": length(shape.bounds.minX), "y": length(shape.bounds.minY), "width": length(shape.bounds.width),
            "height": length(shape.bounds.height),
        ])
        return .object([
            "id": .string(shape.id), "file": .string(shape.location.file), "line": .count(shape.location.line),
            "column": .count(shape.location.column), "calls": .array(calls), "occurrence": .count(shape.occurrence),
            "bounds": bounds,
        ])
    }

    /// In hundredths, since curves are measured no finer. Adding 0 turns -0 into 0.
    private static func length(_ value: Double) -> JSONValue {
        .number(abs(value) < 1e12 ? (value * 100).rounded() / 100 + 0 : value)
    }
}
