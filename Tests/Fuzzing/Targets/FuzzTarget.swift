import ShapeData
import ShapeGeometry
import ShapeStrings
import ShapeSyntax

/// What libFuzzer and the seeded property tests feed bytes to. A trap, a hang or a thrown error is a fault.
package enum FuzzTarget: String, CaseIterable, Sendable {
    case parser, evaluator, builtins, scenes, paths, csv, json

    package struct Violation: Error {
        package let description: String
    }

    /// Needs a deep stack.
    package func run(_ bytes: [UInt8]) throws {
        var choices = Choices(bytes)
        switch self {
        case .parser: try parse(bytes)
        case .evaluator: try Pipeline.run((try? DecodedText(bytes: bytes).text) ?? "", mustBeValid: false)
        case .builtins: try Pipeline.run(choices.builtinCalls(), mustBeValid: false)
        case .scenes: try Pipeline.run(choices.scene(), mustBeValid: true)
        case .paths: try readPath(bytes)
        case .csv: try readCSV(bytes)
        case .json: _ = try? JSON.parse(bytes, memoryLimit: 1 << 24)
        }
    }

    private func parse(_ bytes: [UInt8]) throws {
        guard let text = try? DecodedText(bytes: bytes).text else { return }
        var sources = SourceMap()
        let file = sources.add(name: "input", text: text)
        _ = Parser.isUnfinished(text)
        do {
            _ = try Parser.parse(file)
        } catch {
            try Pipeline.requirePlaces(error.all, in: sources)
        }
    }

    private func readPath(_ bytes: [UInt8]) throws {
        guard let path = try? Path(svgData: String(decoding: bytes, as: UTF8.self)) else { return }
        guard path.points.allSatisfy(\.isFinite), path.points.count == path.verbs.reduce(0, { $0 + $1.pointCount })
        else { throw Violation(description: "a malformed path") }
        _ = path.trimmed(Trim(from: 0.25, to: 0.8))
        var circle = Path()
        circle.addEllipse(in: Rect(size: Size(10, 10)))
        _ = Path.morph(from: path, to: circle, progress: 0.5)
    }

    private func readCSV(_ bytes: [UInt8]) throws {
        let all = [
            CSVOptions(), CSVOptions(separator: ";", decimal: ",", header: .line(2)), CSVOptions(header: .absent),
        ]
        for options in all {
            guard let table = try? CSV.parse(bytes, options: options, memoryLimit: 1 << 24) else { continue }
            guard Set(table.columns).count == table.columns.count,
                table.rows.allSatisfy({ $0.count == table.columns.count })
            else { throw Violation(description: "a ragged table") }
        }
    }
}
