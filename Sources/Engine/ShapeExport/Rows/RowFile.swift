import ShapeData
import ShapeEngine
import ShapeInterpreter
import ShapeLibrary
import ShapeStrings
import ShapeSyntax
import ShapeSystem

/// The file of `--each`.
struct RowFile {
    let path: String
    let table: Rows

    init(path: String, options: LoadedScript.Options) throws(EngineError) {
        self.path = path
        options.dependencies.add(path)
        let bytes: [UInt8]
        do {
            bytes = try FileSystem.read(path, limit: Sandbox.largestFile)
        } catch {
            throw EngineError(
                "cannot read '\(path)': \(Sandbox.reason(for: error, limit: Sandbox.largestFile))", cause: .system)
        }
        do {
            table =
                FilePath.extension(of: path) == "json"
                ? try Rows(json: bytes, memoryLimit: options.maxMemory)
                : try Rows(csv: bytes, memoryLimit: options.maxMemory)
        } catch {
            throw EngineError(
                "cannot read '\(path)', line \(error.line): \(error.message)", hint: RowFile.usable(error.hint),
                cause: .script)
        }
    }

    var notes: [SourceDiagnostic] {
        table.notes.map { SourceDiagnostic("'\(path)': \($0.message)", hint: RowFile.usable($0.hint), severity: .note) }
    }

    /// Some hints name the labels of `csv(…)`, which a flag does not have.
    private static func usable(_ hint: String?) -> String? {
        hint?.contains("`") == true
            ? "the first line must name the columns, and each other line must have a cell for each" : hint
    }
}

extension ParameterSetting {
    /// Nil for JSON's null, which leaves the parameter as it is.
    init?(_ cell: Rows.Cell) {
        switch cell.value {
        case .null: return nil
        case .bool, .number: self.init(text: cell.text, source: cell.value.source, isText: false)
        case .list, .record: self.init(text: cell.value.source, source: cell.value.source, isText: false)
        case .string(let text):
            let flag: Bool? = ["true": true, "yes": true, "false": false, "no": false][text.lowercased()]
            // A date or a telephone number is no sum.
            let isSum: Bool =
                text.first?.isNumber == true
                && zip(text, text.dropFirst()).contains { $0.isNumber && ($1 == "-" || $1 == "/") }
            self.init(text: text, source: text.isEmpty || isSum ? nil : flag.map(String.init) ?? text, isText: true)
        }
    }
}

extension DataValue {
    fileprivate var source: String {
        switch self {
        case .null: "nil"
        case .bool(let flag): String(flag)
        case .number(let number): number.source
        case .string(let text): text.source
        case .list(let items): "[\(items.map(\.source).joined(separator: ", "))]"
        case .record(let fields):
            "[\(fields.isEmpty ? ":" : fields.map { "\($0.name.source): \($0.value.source)" }.joined(separator: ", "))]"
        }
    }
}
