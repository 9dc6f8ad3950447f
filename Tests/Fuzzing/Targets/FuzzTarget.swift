import ShapeAnalysis
import ShapeData
import ShapeEditing
import ShapeGeometry
import ShapeInterpreter
import ShapeLibrary
import ShapeStrings
import ShapeSyntax

/// What libFuzzer and the seeded property tests feed bytes to. A trap, a hang or a thrown error is a fault.
package enum FuzzTarget: String, CaseIterable, Sendable {
    case parser, evaluator, builtins, scenes, programs, paths, csv, json, svg, cells, fonts, pictures

    package struct Violation: Error {
        package let description: String
    }

    /// Runs `scenes`, and gives whether the scene was drawn and compared, instead of meeting a limit.
    package static func drawsScene(_ bytes: [UInt8]) throws -> Bool {
        var choices = Choices(bytes)
        return try Pipeline.run(choices.scene(), mustBeValid: true)
    }

    /// Needs a deep stack.
    package func run(_ bytes: [UInt8]) throws {
        var choices = Choices(bytes)
        switch self {
        case .parser: try parse(bytes)
        case .evaluator: try Pipeline.run((try? DecodedText(bytes: bytes).text) ?? "", mustBeValid: false)
        case .builtins: try Pipeline.run(choices.builtinCalls(), mustBeValid: false)
        case .scenes: try Pipeline.run(choices.scene(), mustBeValid: true)
        case .programs: try Pipeline.run(choices.program(), mustBeValid: true)
        case .paths: try readPath(bytes)
        case .csv: try readCSV(bytes)
        case .json: _ = try? Rows(json: bytes, memoryLimit: 1 << 24)
        case .svg: try SVGImport.run(bytes)
        case .cells: readCell(bytes)
        case .fonts: MediaFiles.setText(in: bytes)
        case .pictures: MediaFiles.readPicture(bytes)
        }
    }

    private func parse(_ bytes: [UInt8]) throws {
        let text = (try? DecodedText(bytes: bytes).text) ?? String(decoding: bytes, as: UTF8.self)
        var sources = SourceMap()
        let tree = Parser.parse(sources.add(name: "input", text: text))
        guard tree.root.text.utf8.elementsEqual(text.utf8) else {
            throw Violation(description: "the tree does not print back as \(text.debugDescription)")
        }
        let faults = tree.faults + Analysis([Module(tree)], vocabulary: Library.table).faults
        if !faults.isEmpty { try Pipeline.requirePlaces(faults, in: sources) }
        for fault in faults { _ = tree.file.text(applying: fault.edits) }
        if tree.faults.isEmpty { _ = try? Formatter.edits(for: tree) }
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

    /// The first line is an amount or a date, and the second a pattern.
    private func readCell(_ bytes: [UInt8]) {
        let lines = bytes.split(separator: 10, maxSplits: 1).map { String(decoding: $0, as: UTF8.self) } + ["", ""]
        for mark: Character in [".", ","] { _ = Amount(lines[0])?.value(decimal: mark) }
        let date = Dates.date(iso: lines[0]) ?? (try? DatePattern(lines[1], for: .reading))?.date(from: lines[0])
        _ = (try? DatePattern(lines[1], for: .writing))?.string(from: date ?? 0)
    }

    private func readCSV(_ bytes: [UInt8]) throws {
        let all = [
            CSVOptions(), CSVOptions(separator: ";", decimal: ",", header: .line(2)), CSVOptions(header: .absent),
            CSVOptions(types: .auto),
        ]
        _ = try? Rows(csv: bytes, memoryLimit: 1 << 24)
        for options in all {
            guard let table = try? CSV.parse(bytes, options: options, memoryLimit: 1 << 24) else { continue }
            guard Set(table.columns).count == table.columns.count else {
                throw Violation(description: "two columns of one name")
            }
            for row in 0..<table.rowCount {
                for column in table.columns.indices { _ = table[row, column] }
            }
        }
    }
}
